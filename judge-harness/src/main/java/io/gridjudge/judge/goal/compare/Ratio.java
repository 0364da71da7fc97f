package io.gridjudge.judge.goal.compare;

import java.util.Arrays;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Median;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * How many times as long one program takes as another, with a 95% interval. One round gives an endless interval.
 *
 * <p>The interval is that of the trimmed mean of the rounds' log ratios (Tukey and McLaughlin). Pairing cancels what
 * slows a whole round, and trimming keeps one disturbed run from hiding a clear difference.
 */
record Ratio(double value, double low, double high) {
    private static final double TRIMMED_SHARE = 0.2;
    // Two copies of a program can differ by this much, through where they happen to lie in memory.
    private static final double NEGLIGIBLE = 1.03;

    /** Takes times that are above 0, round by round. */
    static Ratio of(double[] times, double[] others) {
        double value = median(times) / median(others);
        int rounds = times.length;
        if (rounds < 2) {
            return new Ratio(value, 0, Double.POSITIVE_INFINITY);
        }
        double[] logs = new double[rounds];
        Arrays.setAll(logs, round -> Math.log(times[round] / others[round]));
        Arrays.sort(logs);
        int cut = (int) (TRIMMED_SHARE * rounds);
        int kept = rounds - 2 * cut;
        double centre = Mean.of(Arrays.copyOfRange(logs, cut, rounds - cut)).getAsDouble();
        double[] clamped = logs.clone();
        Arrays.setAll(clamped, round -> logs[Math.min(Math.max(round, cut), rounds - cut - 1)]);
        double error = Math.sqrt(Variance.of(clamped).getAsDouble() * (rounds - 1) / (kept * (kept - 1.0)));
        double margin = TDistribution.of(kept - 1).inverseCumulativeProbability(0.975) * error;
        // The ratio of the medians is another estimate than the centre, and must not fall outside.
        return new Ratio(value, Math.min(value, Math.exp(centre - margin)), Math.max(value, Math.exp(centre + margin)));
    }

    static double median(double[] values) {
        return Median.withDefaults().withCopy(true).evaluate(values);
    }

    boolean isSurelySlower() {
        return low > NEGLIGIBLE;
    }

    /** Within 3% either way, or a tenth of the difference that it shows. */
    boolean isTight() {
        return Math.log(high / low) / 2 <= Math.max(Math.log(NEGLIGIBLE), Math.abs(Math.log(value)) / 10);
    }

    /** Returns an end of the interval, or null if that is endless. */
    @Nullable
    Double ifKnown(double end) {
        return Double.isFinite(high) ? end : null;
    }
}
