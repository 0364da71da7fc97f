package io.gridjudge.judge.supervisor;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.process.ProcessSpec;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** A started program and all that descends from it, as one {@link Meter} sees them. Safe for several threads. */
interface ProcessTree {
    interface Starter {
        ProcessTree start(ProcessSpec spec) throws IOException;
    }

    record Usage(Duration cpuTime, long peakKiB) {
        static final Usage NONE = new Usage(Duration.ZERO, 0);

        Usage atLeast(Usage other) {
            return new Usage(Collections.max(List.of(cpuTime, other.cpuTime)), Math.max(peakKiB, other.peakKiB));
        }
    }

    record End(Usage usage, int exitStatus, int signal) {}

    /** Returns the value of {@link System#nanoTime} just before the program was started. */
    long startNanos();

    Usage sample();

    /** Returns how long the program was ready to run while a busy machine ran something else; zero if unknown. */
    default Duration waitedForCpu() {
        return Duration.ZERO;
    }

    /** Waits for the program's first process only. */
    void awaitExit() throws InterruptedException;

    /** Ends every process that still runs. Later calls return the same. */
    End finish() throws IOException;
}
