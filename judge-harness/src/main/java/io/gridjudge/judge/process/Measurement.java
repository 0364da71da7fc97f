package io.gridjudge.judge.process;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * What happened in a run, all its threads and processes together.
 *
 * @param exitStatus meaningless if there is a signal
 * @param signal the signal that ended the program, or 0
 */
public record Measurement(
        Duration cpuTime, Duration wallTime, long peakKiB, long outputBytes, int exitStatus, int signal, Stop stop) {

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
}
