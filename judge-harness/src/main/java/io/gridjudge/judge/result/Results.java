package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one judging found.
 *
 * @param shard as in {@code 2/4}; null for a whole run
 * @param meter {@code kernel} for exact figures, {@code portable} for sampled ones
 * @param warnings about what lies outside every problem
 */
public record Results(@Nullable String shard, String meter, List<Diagnostic> warnings, List<ProblemResult> problems)
        implements Outcome {
    /** Returns the solutions of all problems. */
    public Stream<SolutionResult> solutions() {
        return problems.stream().flatMap(problem -> problem.solutions().stream());
    }

    @Override
    public List<Diagnostic> errors() {
        List<Diagnostic> errors = diagnose(Status.ERROR);
        boolean onlyCompiled = solutions().anyMatch(SolutionResult::onlyCompiled)
                && solutions().allMatch(solution -> solution.cases().isEmpty());
        return errors.isEmpty() && onlyCompiled
                ? List.of(Diagnostic.error("no source has a case to be judged on", "give a problem its cases"))
                : errors;
    }

    @Override
    public List<Diagnostic> failures() {
        return diagnose(Status.FAILED);
    }

    private List<Diagnostic> diagnose(Status status) {
        return problems.stream().flatMap(problem -> problem.diagnose(status)).toList();
    }
}
