package io.gridjudge.judge.process;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What happened in a run, all its threads and processes together. The exit status counts only if the signal is 0. */
public record Measurement(
        Duration cpuTime, Duration wallTime, long peakKiB, long outputBytes, int exitStatus, int signal, Stop stop) {

    public static final int SIGXFSZ = 25;
    // By their numbers on Linux.
    private static final Map<Integer, String> SIGNALS = Map.of(
            1,
            "SIGHUP",
            2,
            "SIGINT",
            4,
            "SIGILL (illegal instruction)",
            5,
            "SIGTRAP",
            6,
            "SIGABRT (aborted)",
            8,
            "SIGFPE (arithmetic error)",
            9,
            "SIGKILL",
            11,
            "SIGSEGV (invalid memory access)",
            13,
            "SIGPIPE",
            15,
            "SIGTERM");

    /** The cap at which the program was stopped. */
    public enum Stop {
        NONE,
        CPU_TIME,
        WALL_TIME,
        MEMORY,
        OUTPUT
    }

    public Measurement withMoreOutput(long bytes) {
        return new Measurement(cpuTime, wallTime, peakKiB, outputBytes + bytes, exitStatus, signal, stop);
    }

    /** Returns this run, with each figure raised to an earlier run's where that is higher. */
    public Measurement atLeast(Measurement earlier) {
        Duration cpu = Collections.max(List.of(cpuTime, earlier.cpuTime));
        Duration wall = Collections.max(List.of(wallTime, earlier.wallTime));
        return new Measurement(cpu, wall, Math.max(peakKiB, earlier.peakKiB), outputBytes, exitStatus, signal, stop);
    }

    public boolean succeeded() {
        return exitedWith(0);
    }

    public boolean exitedWith(int status) {
        return stop == Stop.NONE && signal == 0 && exitStatus == status;
    }

    public String describeEnd() {
        if (signal != 0) {
            return "ended by " + SIGNALS.getOrDefault(signal, "signal " + signal);
        }
        // The portable meter, like a shell, sees a signal as 128 plus its number.
        String name = SIGNALS.get(exitStatus - 128);
        return "exit status " + exitStatus + (name == null ? "" : ", which may stand for " + name);
    }
}
