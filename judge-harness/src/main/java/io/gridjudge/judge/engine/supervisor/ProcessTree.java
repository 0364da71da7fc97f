package io.gridjudge.judge.engine.supervisor;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Run;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** A started program and all that descends from it, as one {@link Meter} sees them. Only {@link #finish} is for other threads. */
interface ProcessTree {
    interface Starter {
        /** Throws {@link JudgeException} if the program cannot be started; the tree may also do so when it is closed. */
        ProcessTree start(Run run, CapturedOutput output) throws IOException;

        /** Does ahead of time what can be done for the next start. */
        default void prepare() {}

        /** Ends what the starter itself has started. No tree may be unfinished. */
        default void close() {}
    }

    record Usage(Duration cpuTime, long peakKiB) {
        static final Usage NONE = new Usage(Duration.ZERO, 0);

        Usage atLeast(Usage other) {
            return new Usage(Collections.max(List.of(cpuTime, other.cpuTime)), Math.max(peakKiB, other.peakKiB));
        }
    }

    record End(Usage usage, int exitStatus, int signal, boolean cpuTimeIsIncomplete) {}

    /** Returns the value of {@link System#nanoTime} just before the program was started. */
    long startNanos();

    Usage sample();

    /** Tells whether the samples so far show that processes end whose time is lost. */
    boolean losesCpuTime();

    /** Tells whether a process of the last sample runs, or waits only for a processor or a disk; false if unknown. */
    boolean isActive();

    /** Takes the program's output meanwhile, and tells whether its first process has ended. */
    boolean awaitExit(Duration timeout) throws IOException, InterruptedException;

    /** Ends every process that still runs. Later calls return the same. */
    End finish() throws IOException;

    /** After {@link #finish}, takes the rest of the output. */
    void close() throws IOException, InterruptedException;
}
