package io.gridjudge.judge.result;

import io.gridjudge.judge.text.ControlChars;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one comparison found. This record and those inside it are the fields of {@code comparison.json}.
 *
 * @param baseline the revision that was run beside this one, if any
 * @param maxSlowdown the ratio to that revision above which a solution fails, if any
 */
public record Comparison(
        int formatVersion,
        String meter,
        @Nullable String baseline,
        @Nullable Double maxSlowdown,
        List<ComparedProblem> problems) {
    public static final int FORMAT_VERSION = 1;

    /** Returns the faults of problems and of the judge, one line each. */
    public List<String> errors() {
        return Stream.concat(problems.stream().map(ComparedProblem::error).filter(Objects::nonNull), headlines(true))
                .toList();
    }

    /** Returns the solutions that gave a wrong result or have surely slowed down, one line each. */
    public List<String> failures() {
        Stream<String> slower = problems.stream()
                .flatMap(problem -> problem.solutions().stream()
                        .filter(this::hasSlowedDown)
                        .map(solution -> ControlChars.escape(problem.name() + ", " + solution.name()) + ": takes "
                                + Objects.requireNonNull(solution.baseline()).describe() + " of its time at " + baseline
                                + "; judge.maxSlowdown is " + maxSlowdown));
        return Stream.concat(headlines(false), slower).toList();
    }

    public boolean hasSlowedDown(ComparedSolution solution) {
        Double low = solution.baseline() == null ? null : solution.baseline().ratioLow();
        return low != null && maxSlowdown != null && low > maxSlowdown;
    }

    private Stream<String> headlines(boolean judgeErrors) {
        return problems.stream()
                .flatMap(problem -> problem.solutions().stream()
                        .filter(solution -> solution.failure() != null
                                && (solution.failure().verdict() == Verdict.JE) == judgeErrors)
                        .map(solution -> ControlChars.escape(problem.name() + ", " + solution.name()) + ": "
                                + solution.describeFailure()));
    }
}
