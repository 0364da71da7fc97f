package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides a solution's verdict, from its build or from the verdicts of its cases. */
public final class SolutionVerdict {
    public static final String ONLY_COMPILED = "compiled, not judged";

    /** Keeps the reports of a solution that fails 10,000 cases readable. */
    public static int maxWithEvidence(boolean areExpected) {
        return areExpected ? 10 : 50;
    }

    public static SolutionResult notRun(Problem problem, Solution solution) {
        return unrun(problem, solution, null, "");
    }

    private static SolutionResult unrun(Problem problem, Solution solution, @Nullable Verdict verdict, String message) {
        List<CaseResult> cases = new ArrayList<>();
        problem.cases().forEach(test -> cases.add(CaseResults.unmeasured(test.name(), null, "")));
        String language = solution.code().language().name();
        Long size = solution.code().sourceBytes();
        AppliedLimits limits = problem.limitsFor(solution).applied();
        Expectation expected = solution.expectation();
        boolean ok = verdict == null || expected.permitted().contains(verdict);
        return new SolutionResult(
                solution.name(),
                verdict,
                ok,
                message,
                null,
                expected,
                language,
                size,
                limits,
                cases,
                problem.confines(solution));
    }

    public static SolutionResult ofFailedBuild(Problem problem, Solution solution, BuildResult build) {
        return unrun(problem, solution, build.verdict(), build.verdict().meaning() + ": " + build.message());
    }

    /** Takes those of the problem's cases that were run. */
    public static SolutionResult ofRuns(Problem problem, Solution solution, List<CaseResult> runs) {
        Map<String, CaseResult> byName = runs.stream().collect(Collectors.toMap(CaseResult::name, run -> run));
        SolutionResult blank = notRun(problem, solution);
        List<CaseResult> cases = new ArrayList<>(blank.cases());
        cases.replaceAll(none -> byName.getOrDefault(none.name(), none));
        return ofCases(blank, cases, problem.data().scoreGroups());
    }

    /** Returns the solution with these results in place of its own, one for every case. */
    public static SolutionResult ofCases(SolutionResult solution, List<CaseResult> cases, @Nullable ScoreGroup top) {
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
                solution.confined());
    }

    public static SolutionResult confined(SolutionResult solution, boolean confined) {
        return new SolutionResult(
                solution.name(),
                solution.verdict(),
                solution.ok(),
                solution.message(),
                solution.score(),
                solution.expected(),
                solution.language(),
                solution.sourceBytes(),
                solution.limits(),
                solution.cases(),
                confined);
    }

    private static List<CaseResult> withLessEvidence(SolutionResult solution, List<CaseResult> cases) {
        List<CaseResult> kept = new ArrayList<>();
        int unexpected = 0;
        int expected = 0;
        for (CaseResult run : cases) {
            boolean shown = solution.isUnexpected(run)
                    ? unexpected++ < maxWithEvidence(false)
                    : run.failed() && expected++ < maxWithEvidence(true);
            kept.add(shown ? run : CaseResults.copy(run, run.reused(), null));
        }
        return List.copyOf(kept);
    }
}
