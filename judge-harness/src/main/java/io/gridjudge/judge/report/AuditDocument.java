package io.gridjudge.judge.report;

import static io.gridjudge.judge.text.Quantities.count;
import static io.gridjudge.judge.text.Quantities.mebibytes;
import static io.gridjudge.judge.text.Quantities.millisAsSeconds;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.report.Document.Appendix;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.report.Document.Warning;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.result.AuditedProblem.Gap;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Words an audit: for each problem where accepted solutions disagree, and its gaps by the input that shows them. */
public record AuditDocument(Audit audit, FrontEnd frontEnd) {
    private static final int MAX_GAPS_OF_AN_INPUT = 20;

    public Document document() {
        String summary = "A gap is a changed solution that passes every case, and fails on a valid input";
        return Document.of(
                audit,
                "Audit",
                summary,
                audit.problems().stream().map(this::section).toList());
    }

    private Block section(AuditedProblem problem) {
        List<Block> blocks = new ArrayList<>();
        String untried = problem.untried() == 0 ? "" : ", " + problem.untried() + " not tried";
        blocks.add(new Note(
                problem.mutants() == 0
                        ? "no mutants were run"
                        : count(problem.mutants(), "mutant") + ": " + problem.caught() + " caught by the cases, "
                                + count(problem.gaps().size(), "gap") + ", " + problem.undecided() + " undecided after "
                                + count(problem.inputsTried(), "generated input") + untried));
        notes(problem).forEach(note -> blocks.add(new Note(note)));
        problem.warnings().forEach(warning -> blocks.add(new Warning(warning)));
        problem.disagreements()
                .forEach(fault ->
                        blocks.add(new Failure(problem.name(), fault.about("").toString())));
        if (problem.error() != null) {
            blocks.add(new Failure(
                    problem.name(), "could not be audited: " + problem.error().about("")));
        }
        problem.gaps().stream()
                .collect(Collectors.groupingBy(Gap::input, LinkedHashMap::new, Collectors.toList()))
                .forEach((input, gaps) -> blocks.add(new Failure(problem.name(), describe(input, gaps))));
        List<Row> rows = problem.gaps().stream()
                .map(gap -> Row.of(
                        Tone.NONE,
                        List.of(place(gap), gap.change(), gap.verdict().name(), gap.text(), gap.input())))
                .toList();
        var table =
                new Table("gaps cards", List.of("Line", "Change", "Verdict", "Source", "Input"), Set.of(), true, rows);
        blocks.add(new Appendix("All gaps", "", true, rows.isEmpty() ? List.of() : List.of(table)));
        return new Section("", problem.name(), "", "", Tone.NONE, blocks);
    }

    private static String describe(String input, List<Gap> gaps) {
        List<String> changes = gaps.stream()
                .map(gap -> place(gap) + ": " + gap.change() + " (" + gap.verdict() + ")\n    " + gap.text())
                .toList();
        return input + " catches " + count(gaps.size(), "wrong solution") + " that the cases pass\n"
                + String.join("\n", Shortlist.lines(changes, MAX_GAPS_OF_AN_INPUT, ", which index.html lists"))
                + "\nInput:\n" + gaps.get(0).inputStart().indent(2).stripTrailing();
    }

    private static String place(Gap gap) {
        return (gap.solution().endsWith(gap.file()) ? gap.solution() : gap.solution() + ", " + gap.file()) + ":"
                + gap.line();
    }

    private List<String> notes(AuditedProblem problem) {
        List<String> notes = new ArrayList<>();
        for (AuditedProblem.Load load : problem.loads()) {
            String time = percent(load.cpuMillis(), load.limits().cpuMillis()) + " of its time limit ("
                    + millisAsSeconds(load.cpuMillis()) + ")";
            String memory = percent((double) load.peakKiB(), load.limits().memoryKiB()) + " of its memory limit ("
                    + mebibytes(load.peakKiB()) + ")";
            notes.add("The cases take " + load.solution() + " to " + time + " and " + memory);
        }
        if (problem.undecided() > 0 && problem.inputsTried() > 0) {
            notes.add("Most undecided mutants mean the same as the original; a larger "
                    + frontEnd.name(Option.TIME_BUDGET) + " tries more inputs on them");
        }
        AuditedProblem.HeavyInput heavy = problem.heavyInput();
        if (heavy != null) {
            notes.add(
                    heavy.input() + " is heavier: " + heavy.solution() + " takes " + millisAsSeconds(heavy.cpuMillis())
                            + " on it, and at most " + millisAsSeconds(heavy.slowestCaseMillis()) + " on the cases");
        } else if (problem.inputsTried() > 0) {
            notes.add("No generated input was clearly slower than the cases");
        }
        if (!problem.saved().isEmpty()) {
            notes.add("Saved as cases: " + String.join(", ", problem.saved()));
        } else if (heavy != null || !problem.gaps().isEmpty()) {
            notes.add(frontEnd.flag(Option.SAVE) + " adds these inputs as cases");
        }
        return notes;
    }

    private static String percent(double used, long limit) {
        double percent = 100 * used / (double) Math.max(limit, 1);
        return percent < 1 ? "under 1%" : Math.round(percent) + "%";
    }
}
