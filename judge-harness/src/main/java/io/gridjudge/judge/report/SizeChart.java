package io.gridjudge.judge.report;

import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.ComparedSolution.CaseTime;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Time against size, on logarithmic axes. Solutions differ in shape as well as colour. */
record SizeChart(String title, String timeLabel, String sizeLabel, DoubleFunction<String> sizeTick, boolean isJoined) {
    private static final int MAX_SERIES = 8; // The template has this many shapes.

    /** A logarithmic axis has no zero. */
    private record Mark(String name, double size, double millis) {
        Mark {
            size = Math.max(size, 1e-9);
            millis = Math.max(millis, 0.001);
        }
    }

    /** Where every input is one number, that is its size. */
    static Stream<View> ofCases(List<ComparedSolution> solutions) {
        boolean areNumbers =
                solutions.stream().flatMap(one -> one.cases().stream()).allMatch(test -> test.number() != null);
        ToDoubleFunction<CaseTime> size =
                test -> areNumbers ? Objects.requireNonNull(test.number()) : (double) Math.max(test.inputBytes(), 1);
        return new SizeChart(
                        "Time against input size",
                        "CPU time for one case",
                        areNumbers ? "The number in the input" : "Input size",
                        areNumbers ? SizeChart::count : bytes -> withUnit(bytes, " B", " kB", " MB"),
                        false)
                .view(
                        solutions,
                        one -> one.cases().stream()
                                .map(test -> new Mark(test.name(), size.applyAsDouble(test), test.cpuMillis())));
    }

    static Stream<View> ofGrowth(List<ComparedSolution> solutions) {
        boolean hasCalls = solutions.stream().anyMatch(one -> one.callMillis() != null);
        return new SizeChart("Growth", hasCalls ? "Time inside the call" : "CPU time", "Size", SizeChart::count, true)
                .view(
                        solutions,
                        one -> Stream.ofNullable(one.growth())
                                .flatMap(growth -> growth.points().stream())
                                .map(point -> new Mark(
                                        "size " + Quantities.whole(point.size()),
                                        (double) point.size(),
                                        point.millis())));
    }

    /** Returns nothing if there is no mark. */
    private Stream<View> view(List<ComparedSolution> solutions, Function<ComparedSolution, Stream<Mark>> marksOf) {
        List<ComparedSolution> ranked =
                solutions.stream().filter(one -> one.failure() == null).toList();
        List<ComparedSolution> shown = ranked.stream().limit(MAX_SERIES).toList();
        List<Mark> all = shown.stream().flatMap(marksOf).toList();
        if (all.isEmpty()) {
            return Stream.empty();
        }
        LogAxis x = axis(all.stream().mapToDouble(Mark::size), false);
        LogAxis y = axis(all.stream().mapToDouble(Mark::millis), true);
        List<View> series = new ArrayList<>();
        for (ComparedSolution solution : shown) {
            List<View> marks = new ArrayList<>();
            for (Mark mark : marksOf.apply(solution).toList()) {
                View before = isJoined && !marks.isEmpty() ? marks.get(marks.size() - 1) : new View();
                marks.add(new View()
                        .with("x", x.place(mark.size()))
                        .with("y", y.place(mark.millis()))
                        .with("fromX", before.get("x"))
                        .with("fromY", before.get("y"))
                        .with("case", mark.name())
                        .with("time", Quantities.shortTime(mark.millis())));
            }
            series.add(new View()
                    .with("name", solution.name())
                    .with("style", series.size())
                    .with("marks", marks));
        }
        return Stream.of(new View()
                .with("title", title)
                .with("timeLabel", timeLabel)
                .with("sizeLabel", sizeLabel)
                .with("sizes", x.ticks(sizeTick))
                .with("times", y.ticks(millis -> withUnit(millis, " ms", " s")))
                .with("series", series)
                .with("caption", ranked.size() > MAX_SERIES ? "The " + MAX_SERIES + " fastest are drawn." : ""));
    }

    private static LogAxis axis(DoubleStream values, boolean upwards) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        return LogAxis.covering(range.getMin() / 1.05, range.getMax() * 1.05, upwards);
    }

    private static String count(double amount) {
        return withUnit(amount, "", "k", "M", "G", "T", "P", "E");
    }

    /** Each unit is a thousand times the one before it. */
    private static String withUnit(double amount, String... units) {
        int unit = Math.min(Math.max((int) Math.log10(amount) / 3, 0), units.length - 1);
        return Quantities.score(amount / Math.pow(1000, unit)) + units[unit];
    }
}
