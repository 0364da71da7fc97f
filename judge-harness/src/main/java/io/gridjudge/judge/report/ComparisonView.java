package io.gridjudge.judge.report;

import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A comparison as the page shows it. */
record ComparisonView(String cssClass, String writtenAt, List<String> warnings, List<Section> problems) {
    record Section(
            String name,
            String scope,
            String error,
            List<String> header,
            List<Row> rows,
            List<String> notes,
            List<RatioChart> ratioCharts,
            @Nullable SizeChart sizeChart,
            List<FailureView> failures) {}

    record Row(String cssClass, List<String> cells) {}

    static ComparisonView of(Comparison comparison, String writtenAt, RerunCommand rerun) {
        List<String> failures = Stream.concat(comparison.errors().stream(), comparison.failures().stream())
                .toList();
        return new ComparisonView(
                failures.isEmpty() ? "good" : "bad",
                writtenAt,
                Stream.concat(ResultTexts.meterNote(comparison.meter()).stream(), failures.stream())
                        .map(line -> ControlChars.escape(ProgramOutput.firstLine(line)))
                        .toList(),
                IntStream.range(0, comparison.problems().size())
                        .mapToObj(i -> section(
                                "c" + i, comparison, comparison.problems().get(i), rerun))
                        .toList());
    }

    private static Section section(String id, Comparison comparison, ComparedProblem problem, RerunCommand rerun) {
        ComparisonTexts texts = new ComparisonTexts(comparison, problem);
        List<Row> rows = new ArrayList<>();
        List<FailureView> failures = new ArrayList<>();
        List<RatioChart.Figure> toFastest = new ArrayList<>();
        List<RatioChart.Figure> toBaseline = new ArrayList<>();
        for (ComparedSolution solution : problem.solutions()) {
            rows.add(new Row(
                    solution.failure() != null || comparison.hasSlowedDown(solution) ? "bad" : "none",
                    texts.row(solution)));
            if (solution.failure() != null) {
                failures.add(FailureView.of(
                        id + "f" + failures.size(),
                        solution.name(),
                        solution.failure(),
                        false,
                        true,
                        texts.rerunOf(solution, rerun)));
            }
            if (solution.ratio() != null) {
                toFastest.add(new RatioChart.Figure(
                        solution.name(), solution.ratio(), solution.ratioLow(), solution.ratioHigh()));
            }
            ComparedSolution.Change change = solution.baseline();
            if (change != null && change.ratio() != null) {
                toBaseline.add(
                        new RatioChart.Figure(solution.name(), change.ratio(), change.ratioLow(), change.ratioHigh()));
            }
        }
        List<RatioChart> charts = Stream.concat(
                        RatioChart.of(
                                "Against the fastest",
                                "CPU time over the fastest's, with 95% interval (log scale)",
                                toFastest)
                                .stream(),
                        RatioChart.of(
                                "Against " + comparison.baseline(),
                                "CPU time over the old revision's, with 95% interval (log scale)",
                                toBaseline)
                                .stream())
                .toList();
        return new Section(
                ControlChars.escape(problem.name()),
                texts.scope(),
                ControlChars.escapeLines(Objects.requireNonNullElse(problem.error(), "")),
                texts.header(),
                rows,
                texts.notes(),
                charts,
                SizeChart.of(problem.solutions().stream()
                                .filter(solution -> solution.failure() == null)
                                .toList())
                        .orElse(null),
                failures);
    }
}
