package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem's solutions, judged; or the error that kept it from being judged.
 *
 * @param limits null if there is an error
 * @param digest of what was judged, for shards to be checked against each other; null in a whole run
 * @param timeLimitDerived whether the time limit comes from timing the solutions
 * @param scoring null unless the problem has scores
 * @param notJudged why what looks like a solution was not run; the subject is its name
 * @param submissions all the students' work, also what a filter has left out
 */
public record ProblemResult(
        String name,
        @Nullable Diagnostic error,
        @Nullable AppliedLimits limits,
        @Nullable String digest,
        boolean timeLimitDerived,
        @Nullable ScoreGroup scoring,
        List<Diagnostic> warnings,
        List<Diagnostic> notJudged,
        List<SolutionResult> solutions,
        List<Submission> submissions) {

    Stream<Diagnostic> diagnose(Outcome.Status status) {
        if (error != null && status == Outcome.Status.ERROR) {
            return Stream.of(error);
        }
        return solutions.stream()
                .filter(solution -> solution.status() == status)
                .map(solution -> diagnose(name, solution.name(), solution.message()));
    }

    static Diagnostic diagnose(String problem, String solution, String message) {
        String[] lines = (message + "\n").split("\n", 2);
        return Diagnostic.error(lines[0], "").about(problem + ", " + solution).withDetails(lines[1].stripTrailing());
    }
}
