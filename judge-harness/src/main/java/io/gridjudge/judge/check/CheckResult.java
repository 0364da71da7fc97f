package io.gridjudge.judge.check;

import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import org.jspecify.annotations.Nullable;

/** A verdict with its reasons. */
public record CheckResult(
        Verdict verdict,
        String message,
        @Nullable Double score,
        @Nullable Evidence evidence) {
    public static final CheckResult ACCEPTED = new CheckResult(Verdict.AC, "");

    public CheckResult(Verdict verdict, String message) {
        this(verdict, message, null, null);
    }

    public boolean accepts() {
        return verdict == Verdict.AC;
    }

    public CheckResult withMessage(String text) {
        return new CheckResult(verdict, text.strip(), score, evidence);
    }

    CheckResult withScore(double points) {
        return new CheckResult(verdict, message, points, evidence);
    }

    CheckResult withEvidence(Evidence shown) {
        return new CheckResult(verdict, message, score, shown);
    }
}
