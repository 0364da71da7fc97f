package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.language.JavaLauncher;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunObserver;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.CaseResult;
import java.time.Duration;
import java.util.Objects;

/**
 * A solution, an input and limits.
 *
 * @param isSearch whether a warm JVM may run it, whose result has to be confirmed before it is shown or saved
 */
public record Job(
        ReadyProblem ready,
        Solution solution,
        TestCase test,
        Limits limits,
        Instrumentation instrumentation,
        boolean isSearch) {
    /** Beyond this, time and memory matter, which only a fresh process shows. */
    public static final long MAX_WARM_INPUT_BYTES = 64 << 10;

    // Longer than anyone waits, and short enough that no unit overflows.
    private static final Duration MAX_TIME = Duration.ofDays(365);

    public Job withLimits(Limits other) {
        return new Job(ready, solution, test, other, instrumentation, isSearch);
    }

    public Job withInstrumentation(Instrumentation other) {
        return new Job(ready, solution, test, limits, other, isSearch);
    }

    public Job asSearch(boolean search) {
        return new Job(ready, solution, test, limits, instrumentation, search);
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
        return !Objects.equals(instrumentation, Instrumentation.NONE);
    }

    /** A warm JVM gives a program its streams and arguments, but no files. */
    boolean mayRunWarm(Program program) {
        Problem.IoFiles files = problem().ioFiles();
        return isSearch
                && program.launcher() instanceof JavaLauncher
                && program.files() == null
                && test.files() == null
                && files.inputFile() == null
                && files.outputFile() == null
                && instrumentation.observer().equals(RunObserver.NONE)
                && problem().validation().isBatch()
                && test.input().toFile().length() <= MAX_WARM_INPUT_BYTES;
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
