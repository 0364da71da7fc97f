package io.gridjudge.judge.result;

import io.gridjudge.judge.text.Quantities;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One solution's figures: medians over the rounds, of all cases together. They are null if it failed.
 *
 * @param ratio to the fastest solution; its interval is null after a single round
 * @param heaviestCaseRatio to the same solution, on the heaviest case alone
 * @param baseline null unless an old revision was run
 */
public record ComparedSolution(
        String name,
        @Nullable Integer rank,
        @Nullable Double cpuMillis,
        @Nullable Double wallMillis,
        @Nullable Long peakKiB,
        @Nullable Double ratio,
        @Nullable Double ratioLow,
        @Nullable Double ratioHigh,
        @Nullable Double heaviestCaseRatio,
        String language,
        @Nullable CaseResult failure,
        @Nullable Change baseline,
        List<CaseTime> cases) {

    /** The median on one case. */
    public record CaseTime(String name, long inputBytes, double cpuMillis) {}

    /**
     * This revision against the old one.
     *
     * @param status {@code compared}, {@code new} if the old revision lacks the solution, or {@code failing} if it fails there
     * @param cpuMillis that of the old revision
     */
    public record Change(
            String status,
            @Nullable Double cpuMillis,
            @Nullable Double ratio,
            @Nullable Double ratioLow,
            @Nullable Double ratioHigh) {

        /** Returns the ratio with its interval, or why there is none. */
        public String describe() {
            String without = status.equals("failing") ? "old one fails" : status;
            return ratio == null ? without : Quantities.ratio(ratio, ratioLow, ratioHigh);
        }
    }
}
