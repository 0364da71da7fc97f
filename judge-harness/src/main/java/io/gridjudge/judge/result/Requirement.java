package io.gridjudge.judge.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solution must do on some of the cases, beyond what its folder says.
 *
 * @param required unless it is empty, one of the cases must get one of these
 * @param message text that the validator must say on one of the cases
 * @param score for the group that {@code cases} names, or else the whole problem
 */
public record Requirement(
        Glob cases,
        List<Verdict> permitted,
        List<Verdict> required,
        String message,
        @Nullable Range score) {
    /** A range of scores. Both ends belong to it. */
    public record Range(double low, double high) {
        /** Allows for rounding. */
        public boolean holds(double score) {
            // Sums of thirds are not exact.
            double slack = 1e-9 * Math.max(1, Math.abs(score));
            return score >= low - slack && score <= high + slack;
        }
    }
}
