package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Shows results or a comparison as one table a problem, followed by its failures and warnings. */
public record ConsoleReport(BiConsumer<Diagnostic.Severity, String> console, boolean colour, FrontEnd frontEnd) {
    private static final int MAX_WARNINGS = 20;
    private static final int MAX_OTHER_CASES = 5;
    private static final String GREEN = "\u001B[32m";
    private static final String RED = "\u001B[31m";
    private static final String PLAIN = "\u001B[m";

    public void show(Results results) {
        results.problems().forEach(this::show);
        info("");
        warn(results.warnings().stream().map(Diagnostic::toString).toList());
        ResultTexts.meterNote(results.meter()).ifPresent(this::info);
        info(ResultTexts.tally(results));
    }

    private void show(ProblemResult problem) {
        info("");
        if (problem.limits() == null) {
            error(problem.name(), " could not be judged\n" + problem.error());
            return;
        }
        info(ControlChars.escape(problem.name() + " (" + ResultTexts.limits(problem) + ")"));
        if (!problem.solutions().isEmpty()) {
            showTable(problem.solutions(), problem.scoring() != null);
        }
        problem.solutions().stream().filter(solution -> !solution.ok()).forEach(failed -> showFailure(problem, failed));
        warn(ResultTexts.warnings(problem));
    }

    private void showTable(List<SolutionResult> solutions, boolean withScores) {
        List<List<String>> table = new ArrayList<>();
        String score = withScores ? "Score" : "";
        table.add(List.of("Solution", "Verdict", "Passed", score, "Worst time", "Worst memory", "Source", ""));
        for (SolutionResult solution : solutions) {
            List<String> cells = new ArrayList<>(ResultTexts.row(solution));
            cells.add(3, withScores ? ResultTexts.score(solution) : "");
            cells.add(6, ResultTexts.source(solution));
            table.add(cells);
        }
        List<String> lines = new Table(table, Set.of(2, 3, 4, 5, 6)).lines();
        info(lines.get(0));
        for (int i = 0; i < solutions.size(); i++) {
            String line = lines.get(i + 1);
            info(colour ? (solutions.get(i).ok() ? GREEN : RED) + line + PLAIN : line);
        }
    }

    private void showFailure(ProblemResult problem, SolutionResult solution) {
        List<CaseResult> failed = new ArrayList<>(solution.unexpectedCases());
        failed.sort(Comparator.comparing(run -> run.verdict() != solution.verdict()));
        List<String> others = failed.stream().skip(1).map(CaseResult::name).toList();
        String also = "\nAlso fails " + ControlChars.escape(Shortlist.inOneLine(others, MAX_OTHER_CASES));
        String decisive = failed.isEmpty() ? "" : failed.get(0).name();
        showFailure(problem.name(), solution.name(), decisive, solution.message() + (others.isEmpty() ? "" : also));
    }

    private void showFailure(String problem, String solution, String test, String message) {
        error(solution, ": " + message + "\nRerun: " + ResultTexts.rerun(frontEnd, problem, solution, test));
    }

    public void show(Comparison comparison) {
        for (ComparedProblem problem : comparison.problems()) {
            info("");
            if (problem.error() != null) {
                error(problem.name(), " could not be compared\n" + problem.error());
            } else {
                show(problem, new ComparisonTexts(comparison, problem));
            }
        }
        info("");
        ResultTexts.meterNote(comparison.meter()).ifPresent(this::info);
    }

    private void show(ComparedProblem problem, ComparisonTexts texts) {
        info(ControlChars.escape(problem.name()) + " (" + texts.scope() + ")");
        List<List<String>> table = new ArrayList<>(List.of(texts.header()));
        problem.solutions().forEach(solution -> table.add(texts.row(solution)));
        if (!problem.solutions().isEmpty()) {
            new Table(table, Set.of(0, 2, 3, 4, 6)).lines().forEach(this::info);
        }
        texts.notes().forEach(this::info);
        for (ComparedSolution solution : problem.solutions()) {
            CaseResult failure = solution.failure();
            if (failure != null) {
                showFailure(problem.name(), solution.name(), failure.name(), failure.describe());
            }
        }
    }

    private void warn(List<String> warnings) {
        Shortlist.lines(warnings, MAX_WARNINGS, ", which results.json shows")
                .forEach(line -> console.accept(Diagnostic.Severity.WARNING, ControlChars.escape(line)));
    }

    /** Indents all lines but the first. */
    private void error(String name, String text) {
        String lines = ControlChars.escapeLines(ControlChars.escape(name) + text);
        lines.replace("\n", "\n  ").lines().forEach(line -> console.accept(Diagnostic.Severity.ERROR, line));
    }

    private void info(String line) {
        console.accept(Diagnostic.Severity.INFO, line);
    }
}
