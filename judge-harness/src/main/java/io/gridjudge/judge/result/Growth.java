package io.gridjudge.judge.result;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a solution's time grows with the size of its input, as {@code start + c * size^exponent}.
 *
 * @param exponent null if the times are too short or too noisy to tell; its interval is for 95%
 * @param startMillis the time that does not depend on the size
 * @param points the sizes at which it has kept its limits, from the smallest
 * @param limitSize the first size that breaks a limit; null if that is unknown
 * @param limitVerdict the verdict that was measured at that size; null if the size is an estimate for the time limit
 */
public record Growth(
        @Nullable Double exponent,
        @Nullable Double exponentLow,
        @Nullable Double exponentHigh,
        double startMillis,
        List<Point> points,
        @Nullable Long limitSize,
        @Nullable Verdict limitVerdict) {
    /**
     * The medians at one size.
     *
     * @param callMillis the time inside the call; null unless the solution is a method
     */
    public record Point(
            long size, double cpuMillis, @Nullable Double callMillis, long peakKiB) {
        /** Returns the time that the exponent is of. */
        public double millis() {
            return Objects.requireNonNullElse(callMillis, cpuMillis);
        }
    }
}
