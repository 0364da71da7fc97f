package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.text.Quantities;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The size at which one solution overtakes another. */
record Crossing(GrowthCurve later, GrowthCurve earlier, double size, boolean isMeasured) {
    // A smaller lead, or one at a single size, may be noise.
    private static final double CLEAR_LEAD = 1.1;

    /** Returns where the one that is faster in the end overtakes the other, if that is ever clearly ahead. */
    static Optional<Crossing> of(GrowthCurve one, GrowthCurve other) {
        return overtaking(one, other).or(() -> overtaking(other, one));
    }

    private static Optional<Crossing> overtaking(GrowthCurve later, GrowthCurve earlier) {
        List<Long> sizes =
                later.sizes().stream().filter(earlier.sizes()::contains).toList();
        List<Double> leads = sizes.stream()
                .map(size -> Math.log(Math.max(earlier.millisAt(size), 1e-3) / Math.max(later.millisAt(size), 1e-3)))
                .toList();
        IntPredicate isBehind =
                i -> leads.get(i) < -Math.log(CLEAR_LEAD) && isAlwaysQuicker(earlier, later, sizes.get(i));
        int behind = IntStream.range(1, sizes.size())
                .filter(i -> isBehind.test(i - 1) && isBehind.test(i))
                .max()
                .orElse(-1);
        int last = sizes.size() - 1;
        if (behind < 0) {
            return Optional.empty();
        } else if (leads.get(last) > Math.log(CLEAR_LEAD) && isAlwaysQuicker(later, earlier, sizes.get(last))) {
            int before = IntStream.range(behind, last)
                    .filter(i -> leads.get(i) < 0)
                    .max()
                    .orElse(behind);
            double share = leads.get(before) / (leads.get(before) - leads.get(before + 1));
            return Optional.of(new Crossing(
                    later,
                    earlier,
                    sizes.get(before) * Math.pow((double) sizes.get(before + 1) / sizes.get(before), share),
                    true));
        }
        return later.fit()
                .flatMap(flat -> earlier.fit()
                        .filter(steep -> steep.exponent() - steep.margin() > flat.exponent() + flat.margin())
                        .map(steep ->
                                Math.exp((flat.intercept() - steep.intercept()) / (steep.exponent() - flat.exponent())))
                        .filter(size -> later.canEstimate(size) || earlier.canEstimate(size))
                        .map(size -> new Crossing(later, earlier, size, false)));
    }

    private static boolean isAlwaysQuicker(GrowthCurve quick, GrowthCurve slow, long size) {
        return Arrays.stream(quick.timesAt(size)).max().orElseThrow()
                < Arrays.stream(slow.timesAt(size)).min().orElseThrow();
    }

    @Override
    public String toString() {
        return later.solution.name() + " overtakes " + earlier.solution.name() + " at a size of about "
                + Quantities.roughly(size) + (isMeasured ? " (measured)" : " (estimated)");
    }
}
