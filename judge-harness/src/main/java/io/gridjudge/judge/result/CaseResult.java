package io.gridjudge.judge.result;

import io.gridjudge.judge.check.CheckResult;
import io.gridjudge.judge.execution.AttemptResult;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.text.Quantities;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One solution on one case. The verdict and the figures are null if it was not run.
 *
 * @param repeated whether these are the figures of a second run, alone, after a doubtful time-out
 * @param reused whether it comes from an earlier build
 * @param score null unless the problem has scores
 * @param phrases those of the expectation's messages that the validator wrote
 */
public record CaseResult(
        String name,
        @Nullable Verdict verdict,
        @Nullable Double cpuMillis,
        @Nullable Double wallMillis,
        @Nullable Long peakKiB,
        String message,
        boolean repeated,
        boolean reused,
        @Nullable Double score,
        List<String> phrases,
        @Nullable Evidence evidence) {

    public static CaseResult notRun(String name) {
        return unmeasured(name, null, "");
    }

    public static CaseResult unmeasured(String name, @Nullable Verdict verdict, String message) {
        return new CaseResult(name, verdict, null, null, null, message, false, false, null, List.of(), null);
    }

    public static CaseResult of(String name, AttemptResult outcome, boolean repeated) {
        Measurement run = outcome.run();
        CheckResult result = outcome.result();
        return new CaseResult(
                name,
                result.verdict(),
                Quantities.millis(run.cpuTime()),
                Quantities.millis(run.wallTime()),
                run.peakKiB(),
                result.message(),
                repeated,
                false,
                result.score(),
                outcome.phrases(),
                result.evidence());
    }

    public CaseResult reusedAs(String newName) {
        return new CaseResult(
                newName, verdict, cpuMillis, wallMillis, peakKiB, message, repeated, true, score, phrases, evidence);
    }

    public CaseResult ruled(CheckResult result) {
        return new CaseResult(
                name,
                result.verdict(),
                cpuMillis,
                wallMillis,
                peakKiB,
                result.message(),
                repeated,
                reused,
                score,
                phrases,
                result.evidence());
    }

    CaseResult withoutEvidence() {
        return new CaseResult(
                name, verdict, cpuMillis, wallMillis, peakKiB, message, repeated, reused, score, phrases, null);
    }

    public boolean accepted() {
        return verdict == Verdict.AC;
    }

    public boolean failed() {
        return verdict != null && verdict != Verdict.AC;
    }

    public double cpuMillisOrZero() {
        return Objects.requireNonNullElse(cpuMillis, 0.0);
    }
}
