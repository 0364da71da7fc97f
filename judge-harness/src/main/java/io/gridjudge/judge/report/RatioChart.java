package io.gridjudge.judge.report;

import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ratios as dots, each on the line of its interval. */
final class RatioChart {
    // A wider interval is cut off at the edge, or it would squeeze all the others.
    private static final double WIDEST = 3;

    private final View chart = new View();
    private final List<Function<LogAxis, View>> rows = new ArrayList<>();
    private double least = 1;
    private double most = 1;

    RatioChart(String title, String divisor) {
        chart.with("title", title).with("divisor", divisor);
    }

    void add(String name, @Nullable Double ratio, @Nullable Double low, @Nullable Double high) {
        if (ratio != null) {
            double from = Objects.requireNonNullElse(low, ratio);
            double to = Objects.requireNonNullElse(high, ratio);
            least = Math.min(least, Math.max(from, ratio / WIDEST));
            most = Math.max(most, Math.min(to, ratio * WIDEST));
            View row = new View().with("name", name).with("text", Quantities.ratio(ratio, low, high));
            rows.add(axis -> row.with("at", axis.place(ratio))
                    .with("from", axis.place(from))
                    .with("to", axis.place(to)));
        }
    }

    /** Returns nothing if there is no ratio. */
    Stream<View> view() {
        LogAxis axis = LogAxis.covering(least, most, false);
        chart.with("one", axis.place(1)).with("ticks", axis.ticks(value -> Quantities.score(value) + "x"));
        chart.with("rows", rows.stream().map(row -> row.apply(axis)).toList());
        return rows.isEmpty() ? Stream.empty() : Stream.of(chart);
    }
}
