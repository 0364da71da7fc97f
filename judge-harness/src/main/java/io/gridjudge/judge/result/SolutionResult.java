package io.gridjudge.judge.result;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One solution on all the cases of its problem.
 *
 * @param verdict that of the first JE, else the first unexpected failure, else the first failure; null if nothing was run
 * @param ok whether what was run meets the expectation
 * @param score null unless the problem has scores and every case was run
 * @param sourceBytes null for a class
 * @param limits the problem's, with the allowance for the language
 * @param confined whether its build and all its runs were in the sandbox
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
        List<CaseResult> cases,
        boolean confined) {

    /** Returns how the solution as a whole counts. */
    public Outcome.Status status() {
        return statusOf(ok, verdict);
    }

    /** Returns how one of its runs counts. A failure that the expectation permits passes. */
    public Outcome.Status status(CaseResult run) {
        return statusOf(!isUnexpected(run), run.verdict());
    }

    static Outcome.Status statusOf(boolean asExpected, @Nullable Verdict verdict) {
        Outcome.Status otherwise = verdict == Verdict.JE ? Outcome.Status.ERROR : Outcome.Status.FAILED;
        return asExpected ? Outcome.Status.PASSED : otherwise;
    }

    /** Tells whether it was built, but its problem has no case to run it on. */
    public boolean onlyCompiled() {
        return verdict == null && cases.isEmpty();
    }

    /** Tells whether a run is a failure that the expectation does not permit. */
    public boolean isUnexpected(CaseResult run) {
        return run.failed() && !expected.permits(run);
    }

    /** Returns the failures that the expectation does not permit. */
    public List<CaseResult> unexpectedCases() {
        return cases.stream().filter(this::isUnexpected).toList();
    }

    /** Returns the cases that have a verdict. */
    public List<CaseResult> casesRun() {
        return cases.stream().filter(run -> run.verdict() != null).toList();
    }

    /** Counts the cases with AC. */
    public long casesPassed() {
        return cases.stream().filter(CaseResult::accepted).count();
    }

    /** Returns the case with the most CPU time. */
    public Optional<CaseResult> slowestCase() {
        Stream<CaseResult> timed = cases.stream().filter(run -> run.cpuMillis() != null);
        return timed.max(Comparator.comparing(CaseResult::cpuMillisOrZero));
    }

    /** Returns the most memory that any case took. */
    public Optional<Long> worstPeakKiB() {
        return cases.stream().map(CaseResult::peakKiB).filter(Objects::nonNull).max(Long::compare);
    }
}
