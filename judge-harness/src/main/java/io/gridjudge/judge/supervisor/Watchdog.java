package io.gridjudge.judge.supervisor;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.Measurement.Stop;
import io.gridjudge.judge.process.ProcessSpec;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;

/** Samples a process tree while it runs, and stops it at the first cap that it passes. */
final class Watchdog {
    private static final int SAMPLE_MILLIS = 10;
    // Waiting for a CPU is not held against a program, but even so a run ends at this many times its wall cap.
    private static final int MAX_WALL_CAPS = 10;

    private final ProcessTree tree;
    private final ProcessSpec spec;
    private volatile Stop stop = Stop.NONE;

    private Watchdog(ProcessTree tree, ProcessSpec spec) {
        this.tree = tree;
        this.spec = spec;
    }

    static Measurement measure(ProcessTree tree, ProcessSpec spec, ScheduledExecutorService timer)
            throws IOException, InterruptedException {
        Watchdog watchdog = new Watchdog(tree, spec);
        Future<?> sampling = timer.scheduleWithFixedDelay(watchdog::check, SAMPLE_MILLIS, SAMPLE_MILLIS, MILLISECONDS);
        tree.awaitExit();
        Duration wallTime = watchdog.elapsed();
        sampling.cancel(false);
        Stop stop = watchdog.stop;
        ProcessTree.End end = tree.finish();
        ProcessTree.Usage used = end.usage();
        return new Measurement(
                used.cpuTime(), wallTime, used.peakKiB(), spec.bytesWritten(), end.exitStatus(), end.signal(), stop);
    }

    private void check() {
        try {
            if (stop == Stop.NONE) {
                stop = passedCap();
            }
            if (stop != Stop.NONE) {
                tree.finish();
            }
        } catch (Throwable e) {
            // A program must never run on unwatched, and exiting ends it.
            RequestLoop.exitWith(e);
        }
    }

    private Stop passedCap() {
        ProcessSpec.Caps caps = spec.caps();
        ProcessTree.Usage used = tree.sample();
        if (spec.bytesWritten() > caps.outputBytes()) {
            return Stop.OUTPUT;
        }
        if (used.peakKiB() > caps.memoryKiB()) {
            return Stop.MEMORY;
        }
        if (used.cpuTime().compareTo(caps.cpuTime()) > 0) {
            return Stop.CPU_TIME;
        }
        boolean isLate = elapsed().compareTo(caps.wallTime()) >= 0 && isLate(used.cpuTime(), caps.wallTime());
        return isLate ? Stop.WALL_TIME : Stop.NONE;
    }

    private boolean isLate(Duration cpuTime, Duration wallCap) {
        Duration waited = tree.waitedForCpu();
        Duration had = elapsed().minus(waited);
        // A program that is busy computing is left to its CPU cap, which may lie beyond the wall cap.
        boolean idles = cpuTime.compareTo(had.multipliedBy(3).dividedBy(4)) < 0;
        return (idles && had.compareTo(wallCap) > 0) || elapsed().compareTo(wallCap.multipliedBy(MAX_WALL_CAPS)) > 0;
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - tree.startNanos());
    }
}
