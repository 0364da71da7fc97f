package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.CaseResult;
import java.time.Duration;

/** A solution, an input and limits. */
public record Job(
        ReadyProblem ready, Solution solution, TestCase test, Limits limits, Instrumentation instrumentation) {
    // Longer than anyone waits, and short enough that no unit overflows.
    private static final Duration MAX_TIME = Duration.ofDays(365);

    public Job withLimits(Limits other) {
        return new Job(ready, solution, test, other, instrumentation);
    }

    public Job withInstrumentation(Instrumentation other) {
        return new Job(ready, solution, test, limits, other);
    }

    /** Runs it as often as a fair verdict takes. It throws only if the call is cancelled. */
    public Run run() {
        return new Run(this);
    }

    /** Runs it, checks its output, and keeps that if it has failed. */
    public CaseResult judge() {
        try (Run run = run()) {
            return isInstrumented() ? run.check() : run.checkAndKeepOutput();
        }
    }

    Problem problem() {
        return ready.problem;
    }

    boolean isInstrumented() {
        return !instrumentation.equals(Instrumentation.NONE);
    }

    /** A solution that has to time out runs on until it has shown the margin that its package asks for. */
    ProcessSpec.Caps caps(boolean extraWallTime) {
        TimeLimitRules rules = problem().timing();
        boolean mustTimeOut = solution.bounds(TimeLimitRules.Side.UPPER).count() > 0;
        double overrun = Math.max(rules != null && mustTimeOut ? rules.above() : 0, CaseRunner.OVERRUN);
        Duration cpuTime = Duration.ofNanos(
                Math.round(Math.min(limits.cpuTime().toNanos() * overrun, (double) MAX_TIME.toNanos())));
        Duration extra = extraWallTime ? problem().validation().limits().cpuTime() : Duration.ZERO;
        return new ProcessSpec.Caps(cpuTime, limits.wallTime().plus(extra), limits.memoryKiB(), limits.outputBytes());
    }
}
