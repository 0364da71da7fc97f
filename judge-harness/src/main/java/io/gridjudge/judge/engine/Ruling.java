package io.gridjudge.judge.engine;

import io.gridjudge.judge.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** A verdict with its reasons. */
record Ruling(
        Verdict verdict,
        String message,
        @Nullable Double score,
        @Nullable Evidence evidence) {
    static final Ruling ACCEPTED = new Ruling(Verdict.AC, "");

    Ruling(Verdict verdict, String message) {
        this(verdict, message, null, null);
    }

    boolean accepts() {
        return verdict == Verdict.AC;
    }

    Ruling saying(String text) {
        return new Ruling(verdict, text.strip(), score, evidence);
    }

    Ruling scoring(double points) {
        return new Ruling(verdict, message, points, evidence);
    }

    Ruling showing(Evidence shown) {
        return new Ruling(verdict, message, score, shown);
    }
}
