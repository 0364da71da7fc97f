package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The shell that is process 1 in the sandbox. The program cannot be, since that process ignores every signal that it does
 * not handle, even that of abort(). The shell writes to a report what its exit status cannot tell.
 * The program can write there too, but it cannot know the token that the shell has erased before starting it.
 */
record InitProcess(Path report, String token) {
    static final Path REPORT = Path.of("/dev/.judge-report");

    private static final int SIGNAL_STATUS = 128;

    // The first line keeps the script from killing anything outside a sandbox. The shell's own errors go to the report,
    // while descriptor 6 holds the program's. At the end the shell waits for what
    // the program has left behind, whose time the kernel would forget.
    private static final String SCRIPT = """
            [ $$ = 1 ] || exit
            %s
            exec 6>&2 2>%s
            start() { exec "$@" 2>&6 6>&-; }
            %s
            status=$? round=0
            exec 2>&-
            while left=; read -r left </proc/1/task/1/children; [ "$left" ] && [ $((round += 1)) -lt 100 ]; do
              kill -9 $left; sleep 0.002
            done
            exit $status
            """;
    private static final String BATCH = SCRIPT.formatted(limitingTasks(), REPORT, "(start \"$@\")");

    // An interactive program has to be able to close its pipes. So they go past bwrap, which would keep them open, as
    // descriptors 7 and 8, and the shell lets go of them. For that the program runs in the background, where it ignores
    // SIGINT.
    private static final String PASSING_PIPES = "exec \"$@\" 7<&0 8>&1 </dev/null >/dev/null";
    private static final String INTERACTIVE = SCRIPT.formatted(
            limitingTasks(), REPORT, "(exec <&7 >&8 7<&- 8>&-; start \"$@\") & exec 7<&- 8>&-; wait $!");

    static InitProcess reportingTo(Path file) throws IOException {
        // Not a UUID, whose generator is slow to start.
        String token = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return new InitProcess(Files.writeString(file, token), token);
    }

    /** Before Linux 5.14 this limit counts all of the user's processes, and not just those in the sandbox. */
    private static String limitingTasks() {
        String[] version = System.getProperty("os.version").split("\\D+");
        boolean isByNamespace =
                100 * NumberUtils.toInt(version[0]) + NumberUtils.toInt(ArrayUtils.get(version, 1)) >= 514;
        // The flag is -p in dash, and -u in other shells.
        return isByNamespace ? "{ ulimit -u %1$d || ulimit -p %1$d; } 2>&-".formatted(2 * Quota.MAX_TASKS) : "";
    }

    /** Returns the whole command: bwrap with its arguments, this shell, and the program. */
    static List<String> command(List<String> bwrap, ProcessSpec spec) {
        boolean isBatch = Files.isRegularFile(spec.input());
        List<String> command = new ArrayList<>(isBatch ? List.of() : List.of("/bin/sh", "-c", PASSING_PIPES, "sh"));
        command.addAll(bwrap);
        command.addAll(List.of("--", "/bin/sh", "-c", isBatch ? BATCH : INTERACTIVE, "sh"));
        command.addAll(spec.command());
        return command;
    }

    /** Turns bwrap's end into the program's. Throws {@link JudgeException} if the program was never started. */
    Measurement ofProgram(Measurement run, ProcessSpec spec) throws IOException {
        if (run.stop() != Measurement.Stop.NONE || run.signal() != 0) {
            return run;
        }
        report.toFile().setReadable(true);
        String said = ProgramOutput.head(report);
        if (said.equals(token) && !run.wasKilled()) {
            throw failure(StringUtils.defaultIfBlank(firstError(spec), "bwrap: " + run.describeEnd()));
        }

        // A shell announces the signal that has ended its child, and gives it as a status that exit() could give too.
        boolean shellAnnouncedSignal = !said.isEmpty();
        return run.exitStatus() > SIGNAL_STATUS && shellAnnouncedSignal
                ? run.withSignal(run.exitStatus() - SIGNAL_STATUS)
                : run;
    }

    private static String firstError(ProcessSpec spec) throws IOException {
        return ProgramOutput.firstLine(ProgramOutput.head(spec.errors()));
    }

    private static JudgeException failure(String cause) {
        return new JudgeException("the sandbox cannot be set up (" + cause + ")", remedyFor(cause));
    }

    private static String remedyFor(String cause) {
        if (cause.contains("Unknown option")) {
            return "install bubblewrap 0.8 or later";
        }
        return cause.matches("(?i).*(namespace|uid map|loopback|permi).*")
                ? "allow user namespaces: on Ubuntu 24.04 with \"sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\", in a container through its security options"
                : "check that \"bwrap --unshare-all --ro-bind / / true\" works";
    }
}
