package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A case that does not fit a student's method is that student's RTE only if another run shows that the case is sound. Else it is JE. */
final class UnfitCases {
    private UnfitCases() {}

    static List<SolutionResult> asJudgeErrors(Problem problem, List<SolutionResult> solutions) {
        Set<String> unfit = solutions.stream()
                .flatMap(solution -> solution.casesRun().stream())
                .collect(Collectors.groupingBy(CaseResult::name))
                .values()
                .stream()
                .filter(UnfitCases::areOfAnUnfitCase)
                .map(runs -> runs.get(0).name())
                .collect(Collectors.toSet());
        return solutions.stream()
                .map(solution -> withJudgeErrors(problem, solution, unfit))
                .toList();
    }

    /** A crash shows nothing, since it may come before the input is read. Only a teacher's misfit is JE already. */
    private static boolean areOfAnUnfitCase(List<CaseResult> runs) {
        boolean haveAllCrashed = runs.stream().allMatch(run -> run.verdict() == Verdict.RTE);
        return runs.stream()
                .anyMatch(run -> run.message().startsWith(MethodDriver.MISFIT)
                        && (haveAllCrashed || run.verdict() == Verdict.JE));
    }

    private static SolutionResult withJudgeErrors(Problem problem, SolutionResult solution, Set<String> unfit) {
        List<CaseResult> cases = solution.cases().stream()
                .map(run -> run.failed() && unfit.contains(run.name()) ? CaseResults.asJudgeError(run) : run)
                .toList();
        return cases.equals(solution.cases())
                ? solution
                : SolutionVerdict.ofCases(solution, cases, problem.data().scoreGroups(), solution.confined());
    }
}
