package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A case that does not fit one student's method is that student's RTE. One that fits nobody's is mistyped, and so JE. */
final class UnfitCases {
    private UnfitCases() {}

    static List<SolutionResult> asJudgeErrors(Problem problem, List<SolutionResult> solutions) {
        Set<String> unfit = solutions.stream()
                .flatMap(solution -> solution.casesRun().stream())
                .collect(Collectors.groupingBy(CaseResult::name))
                .values()
                .stream()
                .filter(runs -> runs.size() > 1
                        && runs.stream().allMatch(run -> run.message().startsWith(MethodDriver.MISFIT)))
                .map(runs -> runs.get(0).name())
                .collect(Collectors.toSet());
        return solutions.stream()
                .map(solution -> withJudgeErrors(problem, solution, unfit))
                .toList();
    }

    private static SolutionResult withJudgeErrors(Problem problem, SolutionResult solution, Set<String> unfit) {
        List<CaseResult> cases = solution.cases().stream()
                .map(run -> run.failed() && unfit.contains(run.name()) ? asJudgeError(run) : run)
                .toList();
        return cases.equals(solution.cases())
                ? solution
                : SolutionVerdict.ofCases(solution, cases, problem.data().scoreGroups(), solution.confined());
    }

    private static CaseResult asJudgeError(CaseResult run) {
        return new CaseResult(
                run.name(),
                Verdict.JE,
                run.cpuMillis(),
                run.wallMillis(),
                run.peakKiB(),
                run.message(),
                run.repeated(),
                run.reused(),
                null,
                run.phrases(),
                run.evidence());
    }
}
