package io.gridjudge.judge.sandbox;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The shell that is process 1 in the sandbox. The program cannot be, since that process ignores every signal that it does
 * not handle, even that of abort(). The shell writes to a report what its exit status cannot tell.
 */
record InitProcess(Path report) {
    static final Path REPORT = Path.of("/dev/.judge-report");

    private static final String STARTED = "started\n";
    private static final String NOT_EXECUTED = "not executed\n";
    private static final int SIGNAL_STATUS = 128;

    // In an interactive run the shell lets go of the pipes, so that the program can close them. Only there
    // does the program run in the background, where it ignores SIGINT. At the end the shell waits for what the program
    // has left behind, whose time the kernel would forget.
    private static final String SCRIPT = """
            [ $$ = 1 ] || exit
            %s
            [ ! -p /dev/fd/8 ] || exec <&7 >&8 7<&- 8>&-
            exec 5<&0 6>&2 2>>%s
            start() { trap 'echo not executed >&2' EXIT; { exec "$@"; } <&5 2>&6 5<&- 6>&-; }
            echo started >&2
            if [ -p /dev/stdin ]; then (start "$@") & exec <&- >&- 5<&-; wait $!; else (start "$@"); fi
            status=$? round=0
            exec 2>&-
            while left=; read -r left </proc/1/task/1/children; [ "$left" ] && [ $((round += 1)) -lt 100 ]; do
              kill -9 $left; sleep 0.002
            done
            exit $status
            """.formatted(limitingTasks(), REPORT);

    /** Before Linux 5.14 this limit counts all of the user's processes, and not just those in the sandbox. */
    private static String limitingTasks() {
        String[] version = System.getProperty("os.version").split("\\D+");
        boolean isByNamespace =
                100 * NumberUtils.toInt(version[0]) + NumberUtils.toInt(ArrayUtils.get(version, 1)) >= 514;
        // The flag is -p in dash, and -u in other shells.
        return isByNamespace ? "{ ulimit -u %1$d || ulimit -p %1$d; } 2>&-".formatted(2 * Quota.MAX_TASKS) : "";
    }

    static List<String> command(List<String> program) {
        return Stream.concat(Stream.of("/bin/sh", "-c", SCRIPT, "sh"), program.stream())
                .toList();
    }

    /** bwrap keeps its standard input and output open to the end, so the pipes of an interactive run go past it. */
    static List<String> launcher(ProcessSpec spec) {
        return Files.isRegularFile(spec.input())
                ? List.of()
                : List.of("/bin/sh", "-c", "exec \"$@\" 7<&0 8>&1 </dev/null >/dev/null", "sh");
    }

    /** Turns bwrap's end into the program's. Throws {@link JudgeException} if the program was never started. */
    Measurement ofProgram(Measurement run, ProcessSpec spec) throws IOException {
        if (run.stop() != Measurement.Stop.NONE || run.signal() != 0) {
            return run;
        }
        report.toFile().setReadable(true);
        String said = ProgramOutput.head(report);
        if (!said.startsWith(STARTED) && !run.wasKilled()) {
            throw failure(StringUtils.defaultIfBlank(firstError(spec), "bwrap: " + run.describeEnd()));
        }
        if (said.endsWith(NOT_EXECUTED)) {
            throw new JudgeException(
                    "cannot start " + spec.command().get(0) + " in the sandbox ("
                            + firstError(spec).replaceFirst(".*exec: ", "") + ")",
                    ui -> "check that its interpreter exists, and name that one's folder with "
                            + ui.flag(Option.SANDBOX_PATHS));
        }
        // A shell announces the signal that has ended its child, and gives it as a status that exit() could give too.
        return run.exitStatus() > SIGNAL_STATUS && said.length() > STARTED.length()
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
