package io.gridjudge.judge.result;

import io.gridjudge.judge.text.ControlChars;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One solution on one case. The verdict and the figures are null if it was not run.
 *
 * @param repeated whether these are the figures of a second run, alone, after a doubtful time-out
 * @param reused whether it comes from an earlier judging
 * @param score null unless the problem has scores
 * @param phrases those of the expectation's messages that the validator wrote
 * @param evidence null for AC, and after a solution's first 50 unexpected or 10 expected failures with one verdict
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

    /** Tells whether the verdict is AC. */
    public boolean accepted() {
        return verdict == Verdict.AC;
    }

    /** Tells whether it was run and has another verdict than AC, expected or not. */
    public boolean failed() {
        return verdict != null && verdict != Verdict.AC;
    }

    /** Returns the CPU time, or 0 if it was not measured. */
    public double cpuMillisOrZero() {
        return Objects.requireNonNullElse(cpuMillis, 0.0);
    }

    /** Returns the verdict, the case and the message, as in {@code WA on sample/1: line 1: the output differs}. */
    public String describe() {
        return verdict + (name.isEmpty() ? "" : " on " + ControlChars.escape(name)) + ": " + message;
    }

    /** Returns the evidence as lines of text: the input, a diff, and the end of standard error. It is empty if there is none. */
    public String explain() {
        return evidence == null ? "" : new Explanation(message, evidence).text();
    }
}
