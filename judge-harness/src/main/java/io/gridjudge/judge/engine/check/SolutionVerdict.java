package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides a solution's verdict, from its build or from the verdicts of its cases. */
public final class SolutionVerdict {
    public static final String ONLY_COMPILED = "compiled, not judged";

    /** Keeps the reports of a solution that fails 10,000 cases readable. It holds for each verdict, so that a crash after many wrong answers is shown. */
    public static int maxWithEvidence(boolean areExpected) {
        return areExpected ? 10 : 50;
    }

    public static SolutionResult notRun(Problem problem, Solution solution, Limits limits) {
        return unrun(problem, solution, limits, null, "");
    }

    public static SolutionResult ofFailedBuild(Problem problem, Solution solution, Limits limits, BuildResult build) {
        return unrun(problem, solution, limits, build.verdict(), build.verdict().meaning() + ": " + build.message());
    }

    private static SolutionResult unrun(
            Problem problem, Solution solution, Limits limits, @Nullable Verdict verdict, String message) {
        List<CaseResult> cases = problem.cases().stream()
                .map(test -> CaseResults.unmeasured(test.name(), null, ""))
                .toList();
        Expectation expected = solution.expectation();
        return new SolutionResult(
                solution.name(),
                verdict,
                verdict == null || expected.permitted().contains(verdict),
                message,
                null,
                expected,
                solution.code().language().name(),
                solution.code().sourceBytes(),
                limits.applied(),
                cases,
                verdict != null && problem.confines(solution));
    }

    /** Takes those of the problem's cases that were run. */
    public static SolutionResult ofRuns(Problem problem, Solution solution, Limits limits, List<CaseResult> runs) {
        Map<String, CaseResult> byName = runs.stream().collect(Collectors.toMap(CaseResult::name, run -> run));
        SolutionResult blank = notRun(problem, solution, limits);
        List<CaseResult> cases = blank.cases().stream()
                .map(none -> byName.getOrDefault(none.name(), none))
                .toList();
        return ofCases(blank, cases, problem.data().scoreGroups(), problem.confines(solution));
    }

    /** Returns the solution with these results in place of its own, one for every case. */
    public static SolutionResult ofCases(
            SolutionResult solution, List<CaseResult> cases, @Nullable ScoreGroup top, boolean confined) {
        ExpectationCheck check = new ExpectationCheck(solution.expected(), cases, top);
        Optional<CaseResult> decisive = check.decisive();
        Verdict verdict = decisive.map(CaseResult::verdict)
                .orElse(cases.stream().anyMatch(CaseResult::accepted) ? Verdict.AC : null);
        Optional<String> breach = check.breach();
        String message = breach.orElse(decisive.map(CaseResult::describe).orElse(cases.isEmpty() ? ONLY_COMPILED : ""));
        Double score = check.grade().map(Grade::score).orElse(null);
        return new SolutionResult(
                solution.name(),
                verdict,
                breach.isEmpty(),
                message,
                score,
                solution.expected(),
                solution.language(),
                solution.sourceBytes(),
                solution.limits(),
                withLessEvidence(solution, cases),
                confined);
    }

    private static List<CaseResult> withLessEvidence(SolutionResult solution, List<CaseResult> cases) {
        List<CaseResult> kept = new ArrayList<>();
        Map<List<?>, Integer> counts = new HashMap<>();
        for (CaseResult run : cases) {
            boolean isExpected = !solution.isUnexpected(run);
            boolean shown = run.failed()
                    && counts.merge(List.of(isExpected, "" + run.verdict()), 1, Integer::sum)
                            <= maxWithEvidence(isExpected);
            kept.add(shown ? run : CaseResults.copy(run, run.reused(), null));
        }
        return List.copyOf(kept);
    }
}
