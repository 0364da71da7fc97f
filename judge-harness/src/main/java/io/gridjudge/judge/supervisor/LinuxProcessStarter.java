package io.gridjudge.judge.supervisor;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.StringArray;
import io.gridjudge.judge.process.ProcessSpec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Starts programs so that the kernel's figures are theirs alone. A child spawned straight from a JVM inherits that JVM's
 * peak memory. So a shell, being small, forks it a second time; the shell is then killed, and this process adopts the
 * fork. The fork waits for that before it becomes the program, or the shell could collect its exit status first.
 */
final class LinuxProcessStarter implements ProcessTree.Starter {
    /**
     * Standard error carries the fork's process id, or a complaint; a line on standard input lets it go on. The ulimits
     * give deep recursion its stack, and hold even if the supervisor is killed.
     */
    private static final String SCRIPT = """
            (
              cd -P /proc/self && pid=${PWD##*/} && cd "$1" && exec 4<&0 <"$2" >"$3" 3>"$4" || exit
              { ulimit -c 0; ulimit -t $5; ulimit -f $6; ulimit -s $7 || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
              shift 7
              unset OLDPWD
              echo $pid >&2
              read -r go <&4 && exec "$@" 2>&3 3>&- 4<&-
            )
            exit
            """;

    private static final String SHELL = "/bin/sh";
    private static final Pattern PROCESS_ID = Pattern.compile("[1-9]\\d*");
    private static final int ULIMIT_BLOCK_BYTES = 512;

    private final Memory attributes = new Memory(Libc.STRUCT_BYTES);
    private final Memory actions = new Memory(Libc.STRUCT_BYTES);

    LinuxProcessStarter() throws IOException {
        // In the judge's process group, a signal to the group would end this process and leave the program running.
        Libc.setsid();
        if (Libc.prctl(Libc.PR_SET_CHILD_SUBREAPER, new NativeLong(1)) != 0) {
            throw failure("prctl", Native.getLastError());
        }
        for (int descriptor : Procfs.numberedEntries(Path.of("/proc/self/fd"))) {
            Libc.fcntl(descriptor, Libc.F_SETFD, Libc.FD_CLOEXEC);
        }
        Libc.posix_spawnattr_init(attributes);
        try (Memory signals = new Memory(Libc.STRUCT_BYTES)) {
            signals.clear();
            Libc.posix_spawnattr_setsigmask(attributes, signals);
            Libc.sigfillset(signals);
            Libc.posix_spawnattr_setsigdefault(attributes, signals);
        }
        int error = Libc.posix_spawnattr_setflags(attributes, (short)
                (Libc.POSIX_SPAWN_SETSID | Libc.POSIX_SPAWN_SETSIGDEF | Libc.POSIX_SPAWN_SETSIGMASK));
        if (error != 0) {
            throw failure("asking for a new session (glibc 2.26 or later)", error);
        }
    }

    @Override
    public ProcessTree start(ProcessSpec spec) throws IOException {
        int[] sockets = new int[2];
        if (Libc.socketpair(Libc.AF_UNIX, Libc.SOCK_STREAM | Libc.SOCK_CLOEXEC, 0, sockets) != 0) {
            throw failure("socketpair", Native.getLastError());
        }
        try {
            int shell = spawn(spec, sockets[1]);
            String said = readLine(sockets[0]);
            Libc.kill(shell, Libc.SIGKILL);
            LinuxProcessTree.awaitExitOf(shell);
            if (!PROCESS_ID.matcher(said).matches()) {
                // The next run must find neither the shell nor its fork.
                Libc.kill(-shell, Libc.SIGKILL);
                LinuxProcessTree.reapAll();
                throw new IOException("cannot start " + spec.command().get(0) + ": " + said);
            }
            ProcessTree tree = new LinuxProcessTree(shell, Integer.parseInt(said));
            Libc.write(sockets[0], new byte[] {'\n'}, new NativeLong(1));
            return tree;
        } finally {
            Libc.close(sockets[0]);
        }
    }

    private int spawn(ProcessSpec spec, int socket) throws IOException {
        StringArray arguments = new StringArray(arguments(spec).toArray(new String[0]));
        List<String> variables = new ArrayList<>();
        spec.environment().forEach((name, value) -> variables.add(name + "=" + value));
        StringArray environment = new StringArray(variables.toArray(new String[0]));
        Libc.posix_spawn_file_actions_init(actions);
        try {
            for (int stream = 0; stream <= 2; stream++) {
                Libc.posix_spawn_file_actions_adddup2(actions, socket, stream);
            }
            int[] pid = new int[1];
            int error = Libc.posix_spawn(pid, SHELL, actions, attributes, arguments, environment);
            if (error != 0) {
                throw failure("starting " + SHELL, error);
            }
            return pid[0];
        } finally {
            Reference.reachabilityFence(arguments);
            Reference.reachabilityFence(environment);
            Libc.posix_spawn_file_actions_destroy(actions);
            Libc.close(socket);
        }
    }

    private static List<String> arguments(ProcessSpec spec) {
        ProcessSpec.Caps caps = spec.caps();
        List<String> arguments = new ArrayList<>(List.of(SHELL, "-c", SCRIPT, "sh"));
        List.of(spec.directory(), spec.input(), spec.output(), spec.errors()).forEach(path -> arguments.add("" + path));
        arguments.add(Long.toString(caps.cpuTime().toSeconds() + 5));
        arguments.add(Long.toString(caps.outputBytes() / ULIMIT_BLOCK_BYTES + 1));
        arguments.add(Long.toString(2 * caps.memoryKiB()));
        arguments.addAll(spec.command());
        return arguments;
    }

    private static String readLine(int descriptor) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        byte[] buffer = new byte[256];
        NativeLong size = new NativeLong(buffer.length);
        int count;
        do {
            count = Libc.retried(() -> Libc.read(descriptor, buffer, size).intValue());
            said.write(buffer, 0, Math.max(count, 0));
        } while (count > 0 && buffer[count - 1] != '\n');
        return said.toString(StandardCharsets.UTF_8).strip();
    }

    private static IOException failure(String what, int error) {
        return new IOException(what + " failed: " + Libc.strerror(error));
    }
}
