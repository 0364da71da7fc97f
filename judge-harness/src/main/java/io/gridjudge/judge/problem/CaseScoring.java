package io.gridjudge.judge.problem;

import org.jspecify.annotations.Nullable;

/**
 * What one case scores.
 *
 * @param accepted the score of an accepted run unless the validator gives one; null if it has to
 */
public record CaseScoring(
        ValidatorScorePolicy validatorScore, @Nullable Double accepted, double rejected) {
    /** For a sample, or a problem without scores. */
    public static final CaseScoring NOTHING = new CaseScoring(ValidatorScorePolicy.IGNORED, 0.0, 0);

    /** What becomes of a score from the validator. */
    public enum ValidatorScorePolicy {
        IGNORED,
        /** The case's group is passed or failed as a whole. */
        FORBIDDEN,
        /** A score or a multiplier, from 0 up to {@code accepted}, and for accepted runs only. */
        BOUNDED,
        /** Any number. */
        FREE
    }
}
