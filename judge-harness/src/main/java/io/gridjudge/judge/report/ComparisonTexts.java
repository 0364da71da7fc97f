package io.gridjudge.judge.report;

import static io.gridjudge.judge.text.Quantities.count;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words for a comparison that the console and the pages share. */
record ComparisonTexts(Comparison comparison, ComparedProblem problem) {

    String scope() {
        List<ComparedSolution> ranked = problem.solutions();
        int cases = ranked.isEmpty() ? 0 : ranked.get(0).cases().size();
        return cases == 0 ? "nothing ranked" : count(problem.rounds(), "round") + " of " + count(cases, "case");
    }

    List<String> header() {
        List<String> header = new ArrayList<>(List.of(
                "Rank", "Solution", "CPU time", "Wall time", "Memory", "Ratio (95% interval)", "Heaviest case"));
        if (comparison.baseline() != null) {
            header.add("Against " + ControlChars.escape(comparison.baseline()));
        }
        return header;
    }

    List<String> row(ComparedSolution solution) {
        CaseResult failure = solution.failure();
        String ratio =
                shown(solution.ratio(), value -> Quantities.ratio(value, solution.ratioLow(), solution.ratioHigh()));
        List<String> row = new ArrayList<>(List.of(
                shown(solution.rank(), String::valueOf),
                ControlChars.escape(solution.name()),
                shown(solution.cpuMillis(), Quantities::millisAsSeconds),
                shown(solution.wallMillis(), Quantities::millisAsSeconds),
                shown(solution.peakKiB(), Quantities::mebibytes),
                failure != null ? "FAILED: " + failure.verdict() : ratio,
                shown(solution.heaviestCaseRatio(), Quantities::ratio)));
        if (comparison.baseline() != null) {
            row.add(shown(solution.baseline(), ComparedSolution.Change::describe)
                    + (comparison.hasSlowedDown(solution) ? " TOO SLOW" : ""));
        }
        return row;
    }

    private static <T> String shown(@Nullable T value, Function<T, String> format) {
        return value == null ? "-" : format.apply(value);
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (problem.heaviestCase() != null) {
            notes.add("Times are medians, for all cases together. The heaviest case is " + problem.heaviestCase());
        }
        problem.emptyProgramMillis()
                .forEach((language, millis) -> notes.add("An empty program in " + language + " takes "
                        + Quantities.millisAsSeconds(millis) + " of CPU time for each case"));
        notes.addAll(problem.notes());
        return notes.stream().map(ControlChars::escape).toList();
    }
}
