package io.gridjudge.judge.engine.process;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;

/**
 * What happened in a run, all its threads and processes together. The exit status counts only if the signal is 0.
 *
 * @param cpuTimeIsIncomplete whether processes have ended whose time is unknown, so that the wall time stands for the CPU time
 */
public record Measurement(
        Duration cpuTime,
        Duration wallTime,
        long peakKiB,
        long outputBytes,
        int exitStatus,
        int signal,
        Stop stop,
        boolean cpuTimeIsIncomplete) {
    public static final Measurement NONE = new Measurement(Duration.ZERO, Duration.ZERO, 0, 0, 0, 0, Stop.NONE, false);

    // By their numbers on Linux.
    public static final int SIGABRT = 6;
    public static final int SIGKILL = 9;
    public static final int SIGSEGV = 11;
    public static final int SIGXCPU = 24;
    public static final int SIGXFSZ = 25;
    private static final int SIGHUP = 1;
    private static final int SIGINT = 2;
    private static final int SIGTERM = 15;
    private static final Map<Integer, String> SIGNALS = Map.of(
            SIGHUP,
            "SIGHUP",
            SIGINT,
            "SIGINT",
            4,
            "SIGILL (illegal instruction)",
            5,
            "SIGTRAP",
            SIGABRT,
            "SIGABRT (aborted)",
            8,
            "SIGFPE (arithmetic error)",
            SIGKILL,
            "SIGKILL",
            SIGSEGV,
            "SIGSEGV (invalid memory access)",
            13,
            "SIGPIPE",
            SIGTERM,
            "SIGTERM");

    /** The cap at which the program was stopped. */
    public enum Stop {
        NONE,
        CPU_TIME,
        WALL_TIME,
        MEMORY,
        OUTPUT,
        /** All the files in its folder together. */
        FILES,
        /** The number of its processes and threads. */
        PROCESSES
    }

    public Measurement stoppedAt(Stop cap) {
        return new Measurement(cpuTime, wallTime, peakKiB, outputBytes, exitStatus, signal, cap, false);
    }

    public Measurement withSignal(int number) {
        return new Measurement(cpuTime, wallTime, peakKiB, outputBytes, 0, number, stop, cpuTimeIsIncomplete);
    }

    public Measurement withMoreOutput(long bytes) {
        return new Measurement(
                cpuTime, wallTime, peakKiB, outputBytes + bytes, exitStatus, signal, stop, cpuTimeIsIncomplete);
    }

    /** Returns this run, with each figure raised to an earlier run's where that is higher. */
    public Measurement atLeast(Measurement earlier) {
        Duration cpu = Collections.max(List.of(cpuTime, earlier.cpuTime));
        Duration wall = Collections.max(List.of(wallTime, earlier.wallTime));
        boolean incomplete = cpuTimeIsIncomplete || earlier.cpuTimeIsIncomplete;
        return new Measurement(
                cpu, wall, Math.max(peakKiB, earlier.peakKiB), outputBytes, exitStatus, signal, stop, incomplete);
    }

    public boolean succeeded() {
        return exitedWith(0);
    }

    public boolean exitedWith(int status) {
        return stop == Stop.NONE && signal == 0 && exitStatus == status;
    }

    /** Tells whether one of these signals has ended it, and not at a cap. A shell, a JVM and the portable meter report 128 plus its number. */
    public boolean endedBy(int... signals) {
        return stop == Stop.NONE && ArrayUtils.contains(signals, signal != 0 ? signal : exitStatus - 128);
    }

    /** Tells whether it has ended by one of the signals that people and tools send to end a process. */
    public boolean wasKilled() {
        return endedBy(SIGHUP, SIGINT, SIGKILL, SIGTERM);
    }

    public String describeEnd() {
        if (stop == Stop.PROCESSES) {
            return "was stopped for running more processes and threads at once than the sandbox allows";
        }
        if (stop == Stop.FILES) {
            return "left more bytes or files in its working folder than the sandbox allows, or a folder that cannot be read";
        }
        if (signal != 0) {
            return "ended by " + SIGNALS.getOrDefault(signal, "signal " + signal);
        }
        String name = SIGNALS.get(exitStatus - 128);
        return "exit status " + exitStatus + (name == null ? "" : ", which may stand for " + name);
    }
}
