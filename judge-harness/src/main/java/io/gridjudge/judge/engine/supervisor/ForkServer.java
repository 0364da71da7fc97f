package io.gridjudge.judge.engine.supervisor;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A shell that forks the process for each program. A child spawned straight from a JVM would inherit that JVM's peak memory,
 * and a shell is small. It forks twice and the middle process is killed, so that this process adopts the fork, and can wait
 * for it. The fork then waits to be told which program to become.
 */
final class ForkServer {
    // Only ids go to standard output, and whatever the shell or the loader has to say goes nowhere.
    private static final String SCRIPT = """
            while read -r request; do
              (
                cd -P /proc/self && middle=${PWD##*/} && (
                  cd -P /proc/self && printf %s ${PWD##*/} && exec >&- && kill -9 $middle &&
                    read -r go <&3 && . /proc/self/fd/4
                )
                exit
              )
              echo
            done
            """;
    // Opened anew, so that no flag that a program sets on its streams reaches the next.
    private static final String OUTPUT_PIPE = "/proc/self/fd/5";
    private static final String ERROR_PIPE = "/proc/self/fd/6";
    private static final String SHELL = "/bin/sh";
    private static final byte[] LINE = {'\n'};
    // Above the numbers that the shell is to get them under.
    private static final int MIN_DESCRIPTOR = 10;

    /** The shell leads the process group of its forks. Until it is waited for, that id cannot pass to a stranger. */
    final int pid;

    final OutputPipes pipes;
    private final Pipe requests = Pipe.open();
    private final Pipe ids = Pipe.open();
    private final Pipe go = Pipe.open();
    private final int commands = movedUp(Libc.memfd_create("commands", Libc.MFD_CLOEXEC));
    private boolean isForking;
    private boolean isClosed;

    ForkServer(Pointer attributes) throws IOException {
        Pipe output = Pipe.open();
        Pipe errors = Pipe.open();
        int nowhere = movedUp(Libc.open("/dev/null", Libc.O_WRONLY | Libc.O_CLOEXEC));
        pid = spawn(
                attributes,
                requests.readEnd,
                ids.writeEnd,
                nowhere,
                go.readEnd,
                commands,
                output.writeEnd,
                errors.writeEnd);
        List.of(requests.readEnd, ids.writeEnd, nowhere, go.readEnd, output.writeEnd, errors.writeEnd)
                .forEach(Libc::close);
        pipes = new OutputPipes(output.readEnd, errors.readEnd);
    }

    /** The descriptors become the shell's first ones, in this order. */
    private static int spawn(Pointer attributes, int... descriptors) throws IOException {
        try (Memory actions = new Memory(Libc.STRUCT_BYTES);
                StringArray arguments = new StringArray(new String[] {SHELL, "-c", SCRIPT, "sh"});
                StringArray noVariables = new StringArray(new String[0])) {
            Libc.posix_spawn_file_actions_init(actions);
            for (int i = 0; i < descriptors.length; i++) {
                Libc.posix_spawn_file_actions_adddup2(actions, descriptors[i], i);
            }
            int[] pid = new int[1];
            int error = Libc.posix_spawn(pid, SHELL, actions, attributes, arguments, noVariables);
            Libc.posix_spawn_file_actions_destroy(actions);
            if (error != 0) {
                throw Libc.failure("starting " + SHELL, error);
            }
            return pid[0];
        }
    }

    /** Has the next fork made meanwhile. No program may be running. */
    synchronized void forkAhead() {
        if (!isForking && !isClosed) {
            Libc.writeFully(requests.writeEnd, LINE);
            isForking = true;
        }
    }

    /** Returns the id of a waiting fork, or 0 if this server is of no more use. */
    int takeFork() {
        forkAhead();
        isForking = false;
        String line = isClosed || Libc.exitOf(pid, Libc.WNOHANG) != Libc.RUNNING ? "" : readLine(ids.readEnd);
        int fork = NumberUtils.toInt(line.strip());
        // Only a child of this process is ever signalled, whatever the shell has said.
        return fork > 0 && line.endsWith("\n") && Libc.exitOf(fork, Libc.WNOHANG) == Libc.RUNNING ? fork : 0;
    }

    private static String readLine(int descriptor) {
        byte[] line = new byte[32];
        int length = 0;
        for (int count = 1; count > 0 && (length == 0 || line[length - 1] != '\n'); length += Math.max(count, 0)) {
            count = Libc.read(descriptor, line, length);
        }
        return new String(line, 0, length, StandardCharsets.US_ASCII);
    }

    /** If anything in these commands fails, the fork ends without having executed a program. */
    void becomeProgram(Run run) throws IOException {
        ProcessSpec spec = run.spec();
        StringBuilder text = new StringBuilder("{ exec 2>" + ERROR_PIPE + " && exec <");
        quote(spec.input().toString(), text).append('>');
        quote(run.peer().exists() ? spec.output().toString() : OUTPUT_PIPE, text)
                .append("3<&- 4<&- 5>&- 6>&- && cd -P ");
        quote(spec.directory().toString(), text).append("|| exit; unset OLDPWD request middle go; {");
        for (Map.Entry<String, String> variable : spec.environment().entrySet()) {
            // A shell refuses some names, and "command" makes it go on.
            quote(variable.getKey() + "=" + variable.getValue(), text.append(" command export "))
                    .append(';');
        }
        text.append(" :; } 2>/dev/null; exec ");
        spec.command().forEach(word -> quote(word, text));
        byte[] bytes = text.append("; }\n").toString().getBytes(Libc.FILE_NAME_ENCODING);
        if (Libc.ftruncate64(commands, 0) != 0 || Libc.pwrite64(commands, bytes, bytes.length, 0) != bytes.length) {
            throw Libc.failure("handing over the command", Native.getLastError());
        }
        Libc.writeFully(go.writeEnd, LINE);
    }

    private static StringBuilder quote(String word, StringBuilder text) {
        return text.append('\'').append(word.replace("'", "'\\''")).append("' ");
    }

    /** Kills the shell and all that is still in its process group, and waits for the shell. */
    synchronized void kill() {
        if (!isClosed) {
            isClosed = true;
            Libc.kill(-pid, Libc.SIGKILL);
            Libc.reap(pid, new int[1], 0, null);
        }
    }

    /** No program may be running. */
    void end() {
        kill();
        while (Libc.reap(-1, new int[1], 0, null) > 0) {}
    }

    void close() {
        end();
        List.of(requests.writeEnd, ids.readEnd, go.writeEnd, commands).forEach(Libc::close);
        pipes.close();
    }

    private static int movedUp(int descriptor) throws IOException {
        int moved = descriptor < 0 ? -1 : Libc.fcntl(descriptor, Libc.F_DUPFD_CLOEXEC, MIN_DESCRIPTOR);
        if (moved < 0) {
            throw Libc.failure("opening a file", Native.getLastError());
        }
        Libc.close(descriptor);
        return moved;
    }

    private record Pipe(int readEnd, int writeEnd) {
        static Pipe open() throws IOException {
            int[] ends = {-1, -1};
            Libc.pipe2(ends, Libc.O_CLOEXEC);
            return new Pipe(movedUp(ends[0]), movedUp(ends[1]));
        }
    }
}
