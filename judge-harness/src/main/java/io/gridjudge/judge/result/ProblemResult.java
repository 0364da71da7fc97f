package io.gridjudge.judge.result;

import io.gridjudge.judge.text.ControlChars;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem's solutions, judged; or the error that kept it from being judged.
 *
 * @param digest of what was judged, for shards to be checked against each other; null in a whole run
 * @param timeLimitDerived whether the time limit comes from timing the solutions
 * @param scoring null unless the problem has scores
 */
public record ProblemResult(
        String name,
        @Nullable String error,
        @Nullable AppliedLimits limits,
        @Nullable String digest,
        boolean timeLimitDerived,
        @Nullable ScoreGroup scoring,
        List<String> warnings,
        List<String> notJudged,
        List<SolutionResult> solutions) {

    public static ProblemResult broken(String name, String error) {
        return new ProblemResult(name, error, null, null, false, null, List.of(), List.of(), List.of());
    }

    public List<String> errors() {
        return error != null ? List.of(error) : headlines(true);
    }

    List<String> failures() {
        return headlines(false);
    }

    private List<String> headlines(boolean judgeErrors) {
        return solutions.stream()
                .filter(solution -> !solution.ok() && (solution.verdict() == Verdict.JE) == judgeErrors)
                .map(solution -> ControlChars.escape(name + ", " + solution.name()) + ": "
                        + solution.message().lines().findFirst().orElse(""))
                .toList();
    }
}
