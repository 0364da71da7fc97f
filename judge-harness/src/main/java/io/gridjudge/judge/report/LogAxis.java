package io.gridjudge.judge.report;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A logarithmic axis between round numbers. Places are in percent, so that a chart takes any width. */
record LogAxis(double low, double high) {
    private static final int MAX_TICKS = 5;

    record Tick(String at, String label) {}

    /** Takes values above 0. */
    static LogAxis covering(double least, double most) {
        List<Double> round = multiples(
                most / least < 3 ? new double[] {1, 1.2, 1.5, 2, 3, 4, 5, 7} : new double[] {1, 2, 5},
                least / 10,
                most * 10);
        double low = round.stream().filter(value -> value <= least).reduce(least, (earlier, later) -> later);
        return new LogAxis(
                low,
                round.stream()
                        .filter(value -> value >= most && value > low)
                        .findFirst()
                        .orElse(most * 2));
    }

    private static List<Double> multiples(double[] steps, double from, double to) {
        return IntStream.rangeClosed((int) Math.floor(Math.log10(from)), (int) Math.ceil(Math.log10(to)))
                .boxed()
                .flatMap(power -> Arrays.stream(steps)
                        .mapToObj(step -> BigDecimal.valueOf(step)
                                .scaleByPowerOfTen(power)
                                .doubleValue()))
                .filter(value -> value >= from && value <= to)
                .toList();
    }

    /** A value beyond an end is drawn at that end. */
    double share(double value) {
        return Math.min(Math.max(Math.log(value / low) / Math.log(high / low), 0), 1);
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }

    /** Returns the finest round values of which a phone has room for the labels. */
    List<Tick> ticks(DoubleFunction<String> label, boolean upwards) {
        List<Double> values = Stream.of(
                        new double[] {1, 1.2, 1.5, 2, 3, 4, 5, 7},
                        new double[] {1, 1.5, 2, 3, 5},
                        new double[] {1, 2, 5},
                        new double[] {1, 3})
                .map(steps -> multiples(steps, low, high))
                .filter(found -> found.size() <= MAX_TICKS)
                .findFirst()
                .orElse(multiples(new double[] {1}, low, high));
        int stride = (values.size() + MAX_TICKS - 1) / MAX_TICKS;
        return IntStream.range(0, values.size())
                .filter(i -> i % stride == 0)
                .mapToObj(values::get)
                .map(value -> new Tick(percent(upwards ? 1 - share(value) : share(value)), label.apply(value)))
                .toList();
    }
}
