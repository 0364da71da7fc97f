package io.gridjudge.judge.result;

import io.gridjudge.judge.check.ExpectationCheck;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.Quantities;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One solution on all the cases of its problem.
 *
 * @param verdict null if nothing was run
 * @param ok whether what was run meets the expectation
 * @param score null unless the problem has scores and every case was run
 * @param sourceBytes null for a class
 * @param limits the problem's, with the allowance for the language
 */
public record SolutionResult(
        String name,
        @Nullable Verdict verdict,
        boolean ok,
        String message,
        @Nullable Double score,
        Expectation expected,
        String language,
        @Nullable Long sourceBytes,
        AppliedLimits limits,
        List<CaseResult> cases) {
    public static final String ONLY_COMPILED = "compiled, not judged";

    /** Keeps the reports of a solution that fails 10,000 cases readable. */
    private static final int MAX_UNEXPECTED_SHOWN = 50;

    private static final int MAX_EXPECTED_SHOWN = 10;

    public static SolutionResult notRun(Problem problem, Solution solution) {
        return new SolutionResult(
                solution.name(),
                null,
                true,
                "",
                null,
                solution.expectation(),
                solution.code().language().name(),
                solution.code().sourceBytes(),
                AppliedLimits.of(problem.limitsFor(solution)),
                problem.cases().stream()
                        .map(test -> CaseResult.notRun(test.name()))
                        .toList());
    }

    /** Judges a solution on those of its problem's cases that were run. */
    public static SolutionResult of(Problem problem, Solution solution, List<CaseResult> runs) {
        Map<String, CaseResult> byName = runs.stream().collect(Collectors.toMap(CaseResult::name, run -> run));
        SolutionResult blank = notRun(problem, solution);
        return blank.judgedOn(
                blank.cases().stream()
                        .map(none -> byName.getOrDefault(none.name(), none))
                        .toList(),
                problem.data().scoreGroups());
    }

    /** Returns this solution as one that never got to run. */
    public SolutionResult notBuilt(Verdict why, String details) {
        return new SolutionResult(
                name,
                why,
                expected.permits(why),
                why.meaning() + ": " + details,
                null,
                expected,
                language,
                sourceBytes,
                limits,
                cases);
    }

    /** Returns this solution with the verdict that these results give it. */
    public SolutionResult judgedOn(List<CaseResult> results, @Nullable ScoreGroup scoring) {
        ExpectationCheck assessment = new ExpectationCheck(expected, results, scoring);
        Optional<CaseResult> decisive = assessment.decisive();
        Verdict overall = decisive.map(CaseResult::verdict)
                .orElse(results.stream().anyMatch(CaseResult::accepted) ? Verdict.AC : null);
        Optional<String> breach = assessment.breach();
        String why = breach.or(() -> decisive.map(ExpectationCheck::describe))
                .orElse(results.isEmpty() ? ONLY_COMPILED : "");
        return new SolutionResult(
                name,
                overall,
                breach.isEmpty(),
                why,
                assessment.grade().map(ScoreGroup.Grade::score).orElse(null),
                expected,
                language,
                sourceBytes,
                limits,
                withLessEvidence(results));
    }

    private List<CaseResult> withLessEvidence(List<CaseResult> results) {
        Set<String> shown = Stream.concat(
                        results.stream().filter(this::isUnexpected).limit(MAX_UNEXPECTED_SHOWN),
                        results.stream()
                                .filter(run -> run.failed() && !isUnexpected(run))
                                .limit(MAX_EXPECTED_SHOWN))
                .map(CaseResult::name)
                .collect(Collectors.toSet());
        return results.stream()
                .map(run -> shown.contains(run.name()) ? run : run.withoutEvidence())
                .toList();
    }

    /** Tells whether it was built, but its problem has no case to run it on. */
    public boolean onlyCompiled() {
        return verdict == null && cases.isEmpty();
    }

    /** Tells whether a run is a failure that the expectation does not permit. */
    public boolean isUnexpected(CaseResult run) {
        return run.failed() && !ExpectationCheck.isPermitted(expected, run);
    }

    public List<CaseResult> unexpectedCases() {
        return cases.stream().filter(this::isUnexpected).toList();
    }

    public List<CaseResult> casesRun() {
        return cases.stream().filter(run -> run.verdict() != null).toList();
    }

    public long casesPassed() {
        return cases.stream().filter(CaseResult::accepted).count();
    }

    public Optional<CaseResult> slowestCase() {
        return cases.stream()
                .filter(run -> run.cpuMillis() != null)
                .max(Comparator.comparing(CaseResult::cpuMillisOrZero));
    }

    public Optional<Long> worstPeakKiB() {
        return cases.stream().map(CaseResult::peakKiB).filter(Objects::nonNull).max(Long::compare);
    }

    /** Returns what may turn a passing build red on a slower day. */
    public List<String> timingWarnings() {
        Stream<String> nearLimit = slowestCase().stream()
                .filter(run -> ok && verdict == Verdict.AC && run.cpuMillisOrZero() > (double) limits.cpuMillis() / 2)
                .map(run -> name + " took " + Quantities.millisAsSeconds(run.cpuMillisOrZero()) + " on " + run.name()
                        + ", over half its limit of " + Quantities.timeLimit(limits.cpuMillis()));
        Stream<String> repeated = cases.stream()
                .filter(CaseResult::repeated)
                .map(run -> name + " on " + run.name() + " missed the time limit narrowly or by wall time only,"
                        + " and was repeated alone: " + run.verdict());
        return Stream.concat(nearLimit, repeated).toList();
    }
}
