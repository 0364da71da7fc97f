package io.gridjudge.judge.report;

import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.ComparedSolution.CaseTime;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** CPU time against input size: a mark for each solution and case. Solutions differ in shape as well as colour. */
final class SizeChart {
    private static final int MAX_SERIES = 8; // The template has this many shapes.

    /** Returns null if no solution has been ranked. */
    static @Nullable View of(List<ComparedSolution> solutions) {
        List<ComparedSolution> ranked =
                solutions.stream().filter(one -> one.failure() == null).toList();
        List<ComparedSolution> shown = ranked.stream().limit(MAX_SERIES).toList();
        List<CaseTime> all = shown.stream().flatMap(one -> one.cases().stream()).toList();
        if (all.isEmpty()) {
            return null;
        }
        LogAxis x = axis(all.stream().mapToDouble(SizeChart::size), false);
        LogAxis y = axis(all.stream().mapToDouble(SizeChart::time), true);
        List<View> series = new ArrayList<>();
        for (ComparedSolution solution : shown) {
            List<View> marks = new ArrayList<>();
            for (CaseTime test : solution.cases()) {
                View mark = new View().with("x", x.place(size(test))).with("y", y.place(time(test)));
                marks.add(mark.with("case", test.name()).with("time", Quantities.millisAsSeconds(test.cpuMillis())));
            }
            View named = new View().with("name", solution.name());
            series.add(named.with("style", series.size()).with("marks", marks));
        }
        return new View()
                .with("sizes", x.ticks(bytes -> withUnit(bytes, " B", " kB", " MB")))
                .with("times", y.ticks(millis -> withUnit(millis, " ms", " s")))
                .with("series", series)
                .with("caption", ranked.size() > MAX_SERIES ? "The " + MAX_SERIES + " fastest are drawn." : "");
    }

    private static LogAxis axis(DoubleStream values, boolean upwards) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        return LogAxis.covering(range.getMin() / 1.05, range.getMax() * 1.05, upwards);
    }

    // A logarithmic axis has no zero.
    private static double size(CaseTime test) {
        return (double) Math.max(test.inputBytes(), 1);
    }

    private static double time(CaseTime test) {
        return Math.max(test.cpuMillis(), 0.01);
    }

    /** Each unit is a thousand times the one before it. */
    private static String withUnit(double amount, String... units) {
        int unit = Math.min(amount >= 1e6 ? 2 : amount >= 1e3 ? 1 : 0, units.length - 1);
        return Quantities.score(amount / Math.pow(1000, unit)) + units[unit];
    }
}
