package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Path;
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

    public CheckResult withEvidence(Evidence shown) {
        return new CheckResult(verdict, message, score, shown);
    }

    /** Adds the end of the solution's standard error to the evidence, if there is any. */
    public CheckResult withErrors(Path file) throws IOException {
        return evidence == null
                ? this
                : withEvidence(new Evidence(
                        evidence.input(),
                        evidence.expected(),
                        evidence.actual(),
                        evidence.diff(),
                        ProgramOutput.lastLines(file),
                        null,
                        null,
                        null));
    }
}
