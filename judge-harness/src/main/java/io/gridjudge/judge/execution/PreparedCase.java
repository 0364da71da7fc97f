package io.gridjudge.judge.execution;

import io.gridjudge.judge.build.BuiltAuxiliaryProgram;
import io.gridjudge.judge.build.Program;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.process.ProcessSpec;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solution on a case, with all programs built and the case's files clean.
 *
 * @param outputCopy if it is given, the output goes there unchecked
 */
record PreparedCase(
        Problem problem,
        Solution solution,
        Program program,
        List<BuiltAuxiliaryProgram> validators,
        TestCase test,
        Path input,
        Path answer,
        @Nullable Path outputCopy) {
    Limits limits() {
        return problem.limitsFor(solution);
    }

    ProcessSpec.Caps caps(boolean patient) {
        return caps(problem, solution, patient);
    }

    /** A solution that has to time out runs on until it has shown the margin that its package asks for. */
    static ProcessSpec.Caps caps(Problem problem, Solution solution, boolean patient) {
        Limits limits = problem.limitsFor(solution);
        TimeLimitRules timing = problem.timeLimitRules();
        boolean boundsFromAbove =
                solution.bounds().stream().anyMatch(bound -> bound.side() == TimeLimitRules.Side.UPPER);
        double overrun = timing != null && boundsFromAbove
                ? Math.max(timing.above(), AttemptResult.OVERRUN)
                : AttemptResult.OVERRUN;
        return new ProcessSpec.Caps(
                Duration.ofNanos(Math.round(limits.cpuTime().toNanos() * overrun)),
                limits.wallTime().plus(patient ? problem.validation().limits().cpuTime() : Duration.ZERO),
                limits.memoryKiB(),
                limits.outputBytes());
    }
}
