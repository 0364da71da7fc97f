package io.gridjudge.judge.report;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Growth;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words a comparison. */
public record ComparisonDocument(Comparison comparison, FrontEnd frontEnd) {
    public Document document() {
        List<Block> blocks = new ArrayList<>(
                comparison.problems().stream().map(this::section).toList());
        ResultsDocument.meterNote(comparison.meter()).ifPresent(blocks::add);
        return Document.of(comparison, "Comparison", "Solutions that cannot be told apart share a rank", blocks);
    }

    private Block section(ComparedProblem problem) {
        List<ComparedSolution> solutions = problem.solutions();
        List<Block> blocks = new ArrayList<>();
        if (problem.error() != null) {
            blocks.add(new Failure(problem.name(), "could not be compared: " + problem.error()));
        }
        if (!solutions.isEmpty()) {
            String baseline = comparison.baseline() == null ? "" : "Against " + comparison.baseline();
            boolean hasCalls = solutions.stream().anyMatch(one -> one.callMillis() != null);
            List<String> header = List.of(
                    "Rank",
                    "Solution",
                    "Ratio (95% interval)",
                    hasCalls ? "In the call" : "",
                    "CPU time",
                    "Wall time",
                    "Memory",
                    "Heaviest case",
                    baseline);
            blocks.add(new Table(
                    "ranks cards",
                    header,
                    Set.of(0, 3, 4, 5, 6, 7),
                    false,
                    solutions.stream().map(one -> row(one, hasCalls)).toList()));
            if (hasCalls) {
                blocks.add(new Note("Ranks and ratios are of the wall time inside the call"));
            }
        }
        blocks.add(growthTable(solutions));
        if (problem.heaviestCase() != null) {
            blocks.add(new Note(
                    "Times are medians, for all cases together. The heaviest case is " + problem.heaviestCase()));
        }
        problem.emptyProgramMillis()
                .forEach((language, millis) -> blocks.add(new Note("An empty program in " + language + " takes "
                        + Quantities.millisAsSeconds(millis) + " of CPU time for each case")));
        problem.notes().forEach(note -> blocks.add(new Note(note)));
        blocks.add(charts(solutions));
        for (ComparedSolution solution : solutions) {
            CaseResult run = solution.failure();
            if (run != null) {
                Failure failure =
                        Failure.of("", problem.name(), solution.name(), run.describe(), Tone.BAD, run, frontEnd);
                // A generated input is no case that could be run again.
                blocks.add(
                        solution.growth() == null
                                ? failure
                                : new Failure("", failure.subject(), failure.message(), Tone.BAD, run, ""));
            }
        }
        int cases = solutions.isEmpty() ? 0 : solutions.get(0).cases().size();
        String scope = cases == 0
                ? "nothing ranked"
                : Quantities.count(problem.rounds(), "round") + " of " + Quantities.count(cases, "case");
        return new Section("", problem.name(), scope, "", Tone.NONE, blocks);
    }

    private static Table growthTable(List<ComparedSolution> solutions) {
        List<Row> rows = solutions.stream()
                .flatMap(one -> Stream.ofNullable(one.growth()).map(growth -> row(one.name(), growth)))
                .toList();
        return new Table(
                "growth cards",
                List.of(
                        "Solution",
                        "Exponent (95% interval)",
                        "Largest size",
                        "Time there",
                        "Memory there",
                        "Breaks a limit"),
                Set.of(2, 3, 4),
                false,
                rows);
    }

    private static Row row(String name, Growth growth) {
        Optional<Growth.Point> last = growth.points().stream().reduce((smaller, larger) -> larger);
        String exponent = growth.exponent() == null
                ? "too short or too noisy to tell"
                : String.format(
                        Locale.ROOT,
                        "%.2f (%.2f to %.2f)",
                        growth.exponent(),
                        growth.exponentLow(),
                        growth.exponentHigh());
        String limit = shown(
                growth.limitSize(),
                size -> growth.limitVerdict() == null
                        ? "TLE near " + Quantities.roughly(size.doubleValue()) + " (estimated)"
                        : growth.limitVerdict() + " at " + Quantities.whole(size) + " (measured)");
        return Row.of(
                Tone.NONE,
                List.of(
                        name,
                        exponent,
                        last.map(point -> Quantities.whole(point.size())).orElse("-"),
                        last.map(point -> Quantities.shortTime(point.millis())).orElse("-"),
                        last.map(point -> Quantities.mebibytes(point.peakKiB())).orElse("-"),
                        limit));
    }

    private Row row(ComparedSolution solution, boolean hasCalls) {
        CaseResult failure = solution.failure();
        boolean isSlower = comparison.hasSlowedDown(solution);
        String ratio =
                shown(solution.ratio(), value -> Quantities.ratio(value, solution.ratioLow(), solution.ratioHigh()));
        String change = shown(solution.baseline(), ComparedSolution.Change::describe) + (isSlower ? " TOO SLOW" : "");
        List<String> texts = List.of(
                shown(solution.rank(), String::valueOf),
                solution.name(),
                failure != null ? "FAILED: " + failure.verdict() : ratio,
                hasCalls ? shown(solution.callMillis(), Quantities::shortTime) : "",
                shown(solution.cpuMillis(), Quantities::millisAsSeconds),
                shown(solution.wallMillis(), Quantities::millisAsSeconds),
                shown(solution.peakKiB(), Quantities::mebibytes),
                shown(solution.heaviestCaseRatio(), Quantities::ratio),
                comparison.baseline() == null ? "" : change);
        return Row.of(failure != null || isSlower ? Tone.BAD : Tone.NONE, texts);
    }

    private static <T> String shown(@Nullable T value, Function<T, String> format) {
        return value == null ? "-" : format.apply(value);
    }

    private Block charts(List<ComparedSolution> solutions) {
        RatioChart toFastest = new RatioChart("Against the fastest", "the fastest's");
        RatioChart toBaseline = new RatioChart("Against " + comparison.baseline(), "the old revision's");
        for (ComparedSolution solution : solutions) {
            toFastest.add(solution.name(), solution.ratio(), solution.ratioLow(), solution.ratioHigh());
            ComparedSolution.Change change = solution.baseline();
            if (change != null) {
                toBaseline.add(solution.name(), change.ratio(), change.ratioLow(), change.ratioHigh());
            }
        }
        List<View> ratios = Stream.concat(toFastest.view(), toBaseline.view()).toList();
        return new Document.Charts(new View()
                .with("ratioCharts", ratios)
                .with(
                        "sizeCharts",
                        Stream.concat(SizeChart.ofGrowth(solutions), SizeChart.ofCases(solutions))
                                .toList()));
    }
}
