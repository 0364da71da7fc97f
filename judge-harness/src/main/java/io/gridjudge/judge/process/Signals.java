package io.gridjudge.judge.process;

import java.util.Map;

/** Names the signals that end programs, by their numbers on Linux. */
public final class Signals {
    public static final int FILE_TOO_LARGE = 25;

    private static final Map<Integer, String> NAMES = Map.of(
            1, "SIGHUP",
            2, "SIGINT",
            4, "SIGILL (illegal instruction)",
            5, "SIGTRAP",
            6, "SIGABRT (aborted)",
            8, "SIGFPE (arithmetic error)",
            9, "SIGKILL",
            11, "SIGSEGV (invalid memory access)",
            13, "SIGPIPE",
            15, "SIGTERM");

    private Signals() {}

    public static String describeEnd(Measurement run) {
        if (run.signal() != 0) {
            return "ended by " + NAMES.getOrDefault(run.signal(), "signal " + run.signal());
        }
        // The portable meter, like a shell, sees a signal as 128 plus its number.
        String signal = NAMES.get(run.exitStatus() - 128);
        return "exit status " + run.exitStatus() + (signal == null ? "" : ", which may stand for " + signal);
    }
}
