package io.gridjudge.judge.report;

import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** CPU time against input size: a mark for each solution and case. Solutions differ in shape as well as colour. */
record SizeChart(List<LogAxis.Tick> sizes, List<LogAxis.Tick> times, List<Series> series, String caption) {
    /** The template has this many shapes. */
    private static final int MAX_SERIES = 8;

    record Series(String name, int style, List<Mark> marks) {}

    record Mark(String x, String y, String hint) {}

    static Optional<SizeChart> of(List<ComparedSolution> ranked) {
        List<ComparedSolution> shown = ranked.stream().limit(MAX_SERIES).toList();
        List<ComparedSolution.CaseTime> all =
                shown.stream().flatMap(solution -> solution.cases().stream()).toList();
        if (all.isEmpty()) {
            return Optional.empty();
        }
        LogAxis x = axis(all.stream().mapToDouble(SizeChart::size));
        LogAxis y = axis(all.stream().mapToDouble(SizeChart::time));
        List<Series> series = new ArrayList<>();
        for (ComparedSolution solution : shown) {
            List<Mark> marks = solution.cases().stream()
                    .map(test -> new Mark(
                            LogAxis.percent(x.share(size(test))),
                            LogAxis.percent(1 - y.share(time(test))),
                            ControlChars.escape(solution.name() + " on " + test.name() + ": "
                                    + Quantities.millisAsSeconds(test.cpuMillis()))))
                    .toList();
            series.add(new Series(ControlChars.escape(solution.name()), series.size(), marks));
        }
        return Optional.of(new SizeChart(
                x.ticks(SizeChart::bytes, false),
                y.ticks(SizeChart::millis, true),
                series,
                ranked.size() > shown.size() ? "The " + MAX_SERIES + " fastest solutions are drawn." : ""));
    }

    private static LogAxis axis(DoubleStream values) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        return LogAxis.covering(range.getMin() / 1.05, range.getMax() * 1.05);
    }

    // A logarithmic axis has no zero.
    private static double size(ComparedSolution.CaseTime test) {
        return (double) Math.max(test.inputBytes(), 1);
    }

    private static double time(ComparedSolution.CaseTime test) {
        return Math.max(test.cpuMillis(), 0.01);
    }

    private static String bytes(double bytes) {
        return bytes >= 1e6
                ? Quantities.score(bytes / 1e6) + " MB"
                : bytes >= 1e3 ? Quantities.score(bytes / 1e3) + " kB" : Quantities.score(bytes) + " B";
    }

    private static String millis(double millis) {
        return millis >= 1e3 ? Quantities.score(millis / 1e3) + " s" : Quantities.score(millis) + " ms";
    }
}
