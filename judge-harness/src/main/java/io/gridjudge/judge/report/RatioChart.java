package io.gridjudge.judge.report;

import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ratios as dots, each on the line of its interval. */
record RatioChart(String title, String axisLabel, String one, List<LogAxis.Tick> ticks, List<Row> rows) {
    /** A wider interval is cut off at the edge, or it would squeeze all the others. */
    private static final double WIDEST = 3;

    record Figure(
            String name,
            double ratio,
            @Nullable Double low,
            @Nullable Double high) {
        double from() {
            return Objects.requireNonNullElse(low, ratio);
        }

        double to() {
            return Objects.requireNonNullElse(high, ratio);
        }
    }

    record Row(String name, String text, String at, String from, String to) {}

    static Optional<RatioChart> of(String title, String axisLabel, List<Figure> figures) {
        double least = figures.stream()
                .mapToDouble(figure -> Math.max(figure.from(), figure.ratio() / WIDEST))
                .reduce(1, Math::min);
        double most = figures.stream()
                .mapToDouble(figure -> Math.min(figure.to(), figure.ratio() * WIDEST))
                .reduce(1, Math::max);
        LogAxis axis = LogAxis.covering(least, most);
        List<Row> rows = figures.stream()
                .map(figure -> new Row(
                        ControlChars.escape(figure.name()),
                        Quantities.ratio(figure.ratio(), figure.low(), figure.high()),
                        LogAxis.percent(axis.share(figure.ratio())),
                        LogAxis.percent(axis.share(figure.from())),
                        LogAxis.percent(axis.share(figure.to()))))
                .toList();
        return Optional.of(new RatioChart(
                        ControlChars.escape(title),
                        axisLabel,
                        LogAxis.percent(axis.share(1)),
                        axis.ticks(value -> Quantities.score(value) + "x", false),
                        rows))
                .filter(chart -> !rows.isEmpty());
    }
}
