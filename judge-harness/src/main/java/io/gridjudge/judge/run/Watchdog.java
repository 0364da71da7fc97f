package io.gridjudge.judge.run;

import io.gridjudge.judge.run.Measurement.Stop;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Samples a job while it runs, and stops it at the first cap that it passes. */
final class Watchdog {
    private static final int SAMPLE_MILLIS = 10;
    /** Waiting for a CPU is not held against a program, but even so a run ends at this many times its wall cap. */
    private static final int MOST_WALL_CAPS = 10;

    private final Job job;
    private final Launch launch;
    private volatile Stop stop = Stop.NONE;

    private Watchdog(Job job, Launch launch) {
        this.job = job;
        this.launch = launch;
    }

    static Measurement measure(Job job, Launch launch, ScheduledExecutorService timer)
            throws IOException, InterruptedException {
        Watchdog watchdog = new Watchdog(job, launch);
        Future<?> sampling =
                timer.scheduleWithFixedDelay(watchdog::check, SAMPLE_MILLIS, SAMPLE_MILLIS, TimeUnit.MILLISECONDS);
        job.awaitExit();
        Duration wallTime = watchdog.elapsed();
        sampling.cancel(false);
        Stop stop = watchdog.stop;
        Job.End end = job.finish();
        return new Measurement(
                end.usage().cpuTime(),
                wallTime,
                end.usage().peakKiB(),
                launch.bytesWritten(),
                end.exitStatus(),
                end.signal(),
                stop);
    }

    private void check() {
        try {
            if (stop == Stop.NONE) {
                stop = passedCap();
            }
            if (stop != Stop.NONE) {
                job.finish();
            }
        } catch (Throwable e) {
            // A program must never run on unwatched. Exiting ends the job, and the judge reports this line.
            System.err.println(e);
            System.exit(1);
        }
    }

    private Stop passedCap() throws IOException {
        Launch.Caps caps = launch.caps();
        Job.Usage used = job.sample();
        if (launch.bytesWritten() > caps.outputBytes()) {
            return Stop.OUTPUT;
        }
        if (used.peakKiB() > caps.memoryKiB()) {
            return Stop.MEMORY;
        }
        if (used.cpuTime().compareTo(caps.cpuTime()) > 0) {
            return Stop.CPU_TIME;
        }
        return elapsed().compareTo(caps.wallTime()) >= 0 && isLate(used.cpuTime(), caps.wallTime())
                ? Stop.WALL_TIME
                : Stop.NONE;
    }

    private boolean isLate(Duration cpuTime, Duration wallCap) {
        Duration waited = job.waitedForCpu();
        Duration had = elapsed().minus(waited);
        // A program that is busy computing is left to its CPU cap, which may lie beyond the wall cap.
        boolean idles = cpuTime.compareTo(had.multipliedBy(3).dividedBy(4)) < 0;
        return (idles && had.compareTo(wallCap) > 0) || elapsed().compareTo(wallCap.multipliedBy(MOST_WALL_CAPS)) > 0;
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - job.startNanos());
    }
}
