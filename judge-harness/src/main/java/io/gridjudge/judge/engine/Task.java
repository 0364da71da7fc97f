package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.Timing;
import io.gridjudge.judge.program.Program;
import io.gridjudge.judge.run.Launch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solution on a case, with all programs built and the case's files clean.
 *
 * @param outputCopy if it is given, the output goes there unchecked
 */
record Task(
        Problem problem,
        Solution solution,
        Program program,
        List<Tool> validators,
        TestCase test,
        Path input,
        Path answer,
        @Nullable Path outputCopy) {
    Limits limits() {
        return problem.limitsFor(solution);
    }

    Launch.Caps caps(boolean patient) {
        return caps(problem, solution, patient);
    }

    /** A solution that has to time out runs on until it has shown the margin that its package asks for. */
    static Launch.Caps caps(Problem problem, Solution solution, boolean patient) {
        Limits limits = problem.limitsFor(solution);
        Timing timing = problem.timing();
        boolean boundsFromAbove = solution.bounds().stream().anyMatch(bound -> bound.side() == Timing.Side.UPPER);
        double overrun =
                timing != null && boundsFromAbove ? Math.max(timing.above(), Outcome.OVERRUN) : Outcome.OVERRUN;
        return new Launch.Caps(
                Duration.ofNanos(Math.round(limits.cpuTime().toNanos() * overrun)),
                limits.wallTime().plus(patient ? problem.checking().limits().cpuTime() : Duration.ZERO),
                limits.memoryKiB(),
                limits.outputBytes());
    }
}
