package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.run.Attempt.AttemptResult;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A solution on a case, with programs built and files clean. If there is a copy, the output goes there unchecked. */
record PreparedCase(
        Problem problem,
        Solution solution,
        Program program,
        List<BuiltAuxiliary> validators,
        TestCase test,
        @Nullable Path outputCopy,
        Instrumentation instrumentation) {

    // Longer than anyone waits, and short enough that no unit overflows.
    private static final Duration MAX_TIME = Duration.ofDays(365);

    List<Program> programs() {
        List<Program> programs = new ArrayList<>(List.of(program));
        validators.forEach(validator -> programs.add(validator.program()));
        return programs;
    }

    boolean isInstrumented() {
        return !instrumentation.equals(Instrumentation.NONE);
    }

    Limits limits() {
        return problem.limitsFor(solution);
    }

    /** A solution that has to time out runs on until it has shown the margin that its package asks for. */
    static ProcessSpec.Caps caps(Problem problem, Solution solution, boolean extraWallTime) {
        Limits limits = problem.limitsFor(solution);
        TimeLimitRules rules = problem.timing();
        boolean mustTimeOut =
                rules != null && solution.bounds(TimeLimitRules.Side.UPPER).count() > 0;
        double overrun = Math.max(rules != null && mustTimeOut ? rules.above() : 0, AttemptResult.OVERRUN);
        Duration cpuTime = Duration.ofNanos(
                Math.round(Math.min(limits.cpuTime().toNanos() * overrun, (double) MAX_TIME.toNanos())));
        Duration extra = extraWallTime ? problem.validation().limits().cpuTime() : Duration.ZERO;
        return new ProcessSpec.Caps(cpuTime, limits.wallTime().plus(extra), limits.memoryKiB(), limits.outputBytes());
    }
}
