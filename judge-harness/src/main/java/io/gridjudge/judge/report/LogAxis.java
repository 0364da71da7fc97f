package io.gridjudge.judge.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.DoubleFunction;

/** A logarithmic axis between round numbers. Places are in percent, so that a chart takes any width. */
record LogAxis(double low, double high, boolean upwards) {
    private static final int MAX_TICKS = 5;
    // The round numbers within a power of ten, from the finest set to the coarsest.
    private static final double[][] STEPS = {{1, 1.2, 1.5, 2, 3, 4, 5, 7}, {1, 1.5, 2, 3, 5}, {1, 2, 5}, {1, 3}, {1}};

    /** Takes values above 0. */
    static LogAxis covering(double least, double most, boolean upwards) {
        NavigableSet<Double> round = new TreeSet<>(multiples(STEPS[most / least < 3 ? 0 : 2], least / 10, most * 10));
        double low = Objects.requireNonNullElse(round.floor(least), least);
        Double high = most > low ? round.ceiling(most) : round.higher(low);
        return new LogAxis(low, Objects.requireNonNullElse(high, most * 2), upwards);
    }

    private static List<Double> multiples(double[] steps, double from, double to) {
        List<Double> values = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(from)); power <= Math.ceil(Math.log10(to)); power++) {
            for (double step : steps) {
                values.add(BigDecimal.valueOf(step).scaleByPowerOfTen(power).doubleValue());
            }
        }
        return values.stream().filter(value -> value >= from && value <= to).toList();
    }

    /** A value beyond an end is drawn at that end. */
    String place(double value) {
        double share = Math.min(Math.max(Math.log(value / low) / Math.log(high / low), 0), 1);
        return String.format(Locale.ROOT, "%.2f%%", 100 * (upwards ? 1 - share : share));
    }

    /** Returns the finest round values of which a phone has room for the labels. */
    List<View> ticks(DoubleFunction<String> label) {
        List<Double> values = multiples(STEPS[0], low, high);
        for (int i = 1; i < STEPS.length && values.size() > MAX_TICKS; i++) {
            values = multiples(STEPS[i], low, high);
        }
        List<View> ticks = new ArrayList<>();
        for (int i = 0; i < values.size(); i += (values.size() + MAX_TICKS - 1) / MAX_TICKS) {
            ticks.add(new View().with("at", place(values.get(i))).with("label", label.apply(values.get(i))));
        }
        return ticks;
    }
}
