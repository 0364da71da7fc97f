package io.gridjudge.judge.result;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one run of the judge found. This record and those inside it are the fields of {@code results.json}.
 *
 * @param meter {@code kernel} for exact figures, {@code portable} for sampled ones
 */
public record Results(
        int formatVersion, @Nullable String shard, String meter, List<String> warnings, List<ProblemResult> problems) {
    public static final int FORMAT_VERSION = 1;

    /** Returns the faults of problems and of the judge, one line each. */
    public List<String> errors() {
        List<String> errors =
                problems.stream().flatMap(problem -> problem.errors().stream()).toList();
        boolean onlyCompiled = solutions().anyMatch(SolutionResult::onlyCompiled)
                && solutions().allMatch(solution -> solution.cases().isEmpty());
        return errors.isEmpty() && onlyCompiled
                ? List.of("no source has a case to be judged on; give a problem its cases with judge:new or judge:add")
                : errors;
    }

    public Stream<SolutionResult> solutions() {
        return problems.stream().flatMap(problem -> problem.solutions().stream());
    }

    /** Returns the solutions that did not meet their expectations, one line each. */
    public List<String> failures() {
        return problems.stream().flatMap(problem -> problem.failures().stream()).toList();
    }
}
