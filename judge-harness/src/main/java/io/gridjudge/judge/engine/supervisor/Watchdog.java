package io.gridjudge.judge.engine.supervisor;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.Machine;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.Measurement.Stop;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Run;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Samples a process tree while it runs, and stops it at the first cap that it passes. */
final class Watchdog {
    private static final Duration INTERVAL = Duration.ofMillis(10);
    // Waiting for a processor is not held against a program, but even so a run ends at this many times its wall cap.
    private static final int MAX_WALL_CAPS = 100;

    private final ProcessTree tree;
    private final Run run;
    private final CapturedOutput output;
    private final Machine machine;
    private Duration sampledAt = Duration.ZERO;
    private Duration cpuTime = Duration.ZERO;
    // The time in which the program has neither run nor tried to. Unlike wall time, it does not grow with the load.
    private Duration idleTime = Duration.ZERO;
    private boolean wasIdle;

    Watchdog(ProcessTree tree, Run run, CapturedOutput output, Machine machine) {
        this.tree = tree;
        this.run = run;
        this.output = output;
        this.machine = machine;
    }

    /** Whatever happens, no process of the tree is left. */
    Measurement measure(BooleanSupplier stopIsAsked) throws IOException, InterruptedException {
        Stop stop = Stop.NONE;
        Duration wallTime;
        ProcessTree.End end;
        try {
            while (stop == Stop.NONE && !tree.awaitExit(INTERVAL) && !stopIsAsked.getAsBoolean()) {
                stop = passedCap();
            }
        } finally {
            wallTime = elapsed();
            end = tree.finish();
            tree.close();
        }
        ProcessTree.Usage used = end.usage();
        return new Measurement(
                end.cpuTimeIsIncomplete() ? longer(used.cpuTime(), wallTime) : used.cpuTime(),
                wallTime,
                used.peakKiB(),
                output.bytes(),
                end.exitStatus(),
                end.signal(),
                stop,
                end.cpuTimeIsIncomplete());
    }

    private Stop passedCap() {
        ProcessSpec.Caps caps = run.spec().caps();
        ProcessTree.Usage used = tree.sample();
        countIdleTime(tree.losesCpuTime() ? longer(used.cpuTime(), elapsed()) : used.cpuTime());
        if (output.bytes() > caps.outputBytes()) {
            return Stop.OUTPUT;
        }
        if (used.peakKiB() > Math.min(caps.memoryKiB(), machine.usableKiB())) {
            return Stop.MEMORY;
        }
        if (cpuTime.compareTo(caps.cpuTime()) > 0) {
            return Stop.CPU_TIME;
        }
        // A program that is mostly computing is left to its CPU cap, which may lie beyond the wall cap.
        if (idleTime.plus(cpuTime).compareTo(caps.wallTime()) > 0
                && idleTime.multipliedBy(3).compareTo(cpuTime) > 0) {
            return Stop.WALL_TIME;
        }
        if (sampledAt.compareTo(caps.wallTime().multipliedBy(MAX_WALL_CAPS)) > 0) {
            String got = Quantities.seconds(cpuTime) + " of CPU time in " + Quantities.seconds(sampledAt);
            throw new JudgeException(
                    "the machine is too busy: the program got only " + got, "judge it when the load is lower");
        }
        return Stop.NONE;
    }

    private void countIdleTime(Duration cpuTimeNow) {
        Duration now = elapsed();
        Duration interval = now.minus(sampledAt);
        Duration used = cpuTimeNow.minus(cpuTime);
        // Asking every thread is costly, and needless while the program computes.
        boolean isIdle = used.multipliedBy(2).compareTo(interval) < 0
                && !tree.isActive()
                && !run.peer().isActive();
        // After a long gap, as on a machine that was paused, one look says little.
        if (isIdle && (wasIdle || interval.compareTo(INTERVAL.multipliedBy(5)) < 0)) {
            idleTime = idleTime.plus(interval).minus(used);
        }
        wasIdle = isIdle;
        sampledAt = now;
        cpuTime = cpuTimeNow;
    }

    private static Duration longer(Duration one, Duration other) {
        return one.compareTo(other) > 0 ? one : other;
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - tree.startNanos());
    }
}
