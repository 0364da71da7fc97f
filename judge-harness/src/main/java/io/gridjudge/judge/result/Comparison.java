package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that one comparison found.
 *
 * @param baseline the revision that was run beside this one, if any
 * @param maxSlowdown the ratio to that revision above which a solution fails, if any
 * @param confined whether all runs were in the sandbox
 */
public record Comparison(
        String meter,
        @Nullable String baseline,
        @Nullable Double maxSlowdown,
        List<ComparedProblem> problems,
        boolean confined)
        implements Outcome {

    @Override
    public List<Diagnostic> errors() {
        List<Diagnostic> errors = diagnose(Status.ERROR);
        boolean hasNoBaseline = maxSlowdown != null
                && problems.stream()
                        .flatMap(problem -> problem.solutions().stream())
                        .allMatch(solution -> solution.failure() == null
                                && (solution.baseline() == null
                                        || solution.baseline().ratio() == null));
        return errors.isEmpty() && hasNoBaseline
                ? List.of(Diagnostic.error(
                        "no solution is right at " + baseline + ", so no slowdown was checked",
                        "choose a baseline that has these solutions, or leave out maxSlowdown"))
                : errors;
    }

    /** Returns the solutions that gave a wrong result or have surely slowed down. */
    @Override
    public List<Diagnostic> failures() {
        return diagnose(Status.FAILED);
    }

    /** Tells whether a solution's whole interval against the baseline lies above {@code maxSlowdown}. */
    public boolean hasSlowedDown(ComparedSolution solution) {
        Double low = solution.baseline() == null ? null : solution.baseline().ratioLow();
        return low != null && maxSlowdown != null && low > maxSlowdown;
    }

    private List<Diagnostic> diagnose(Status status) {
        List<Diagnostic> found = new ArrayList<>();
        for (ComparedProblem problem : problems) {
            if (problem.error() != null && status == Status.ERROR) {
                found.add(problem.error());
            }
            for (ComparedSolution solution : problem.solutions()) {
                CaseResult failure = solution.failure();
                if (failure != null && SolutionResult.statusOf(false, failure.verdict()) == status) {
                    found.add(ProblemResult.diagnose(problem.name(), solution.name(), failure.describe()));
                } else if (hasSlowedDown(solution) && status == Status.FAILED) {
                    String ratio = Objects.requireNonNull(solution.baseline()).describe();
                    String message =
                            "takes " + ratio + " of its time at " + baseline + "; maxSlowdown is " + maxSlowdown;
                    found.add(ProblemResult.diagnose(problem.name(), solution.name(), message));
                }
            }
        }
        return found;
    }
}
