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
 * @param callMillis the wall time inside the calls; null unless all solutions are methods, whose ranks and ratios are then of this
 * @param growth null unless that was asked for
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
        List<CaseTime> cases,
        @Nullable Double callMillis,
        @Nullable Growth growth) {

    /** Returns a copy with the result of growing inputs, and the failure on one of them if there is one. */
    public ComparedSolution with(Growth measured, @Nullable CaseResult wrong) {
        return new ComparedSolution(
                name,
                wrong == null ? rank : null,
                cpuMillis,
                wallMillis,
                peakKiB,
                ratio,
                ratioLow,
                ratioHigh,
                heaviestCaseRatio,
                language,
                wrong,
                baseline,
                cases,
                callMillis,
                measured);
    }

    /** The median on one case. The number is its input, if that is just one above 0. */
    public record CaseTime(
            String name,
            long inputBytes,
            double cpuMillis,
            @Nullable Double number) {}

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
