package io.gridjudge.judge.report;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Shortlist;
import java.util.List;
import java.util.Set;

/** Shows results as one table a problem, followed by its failures and warnings. */
public record ConsoleReport(Console console, RerunCommand rerun) {
    private static final int MAX_LISTED = 20;
    private static final int OTHER_CASES_LISTED = 5;
    private static final String GREEN = "\u001B[32m";
    private static final String RED = "\u001B[31m";
    private static final String PLAIN = "\u001B[m";

    public void show(Results results) {
        results.problems().forEach(this::showProblem);
        console.info("");
        warn(results.warnings());
        ResultTexts.meterNote(results.meter()).ifPresent(console::info);
        console.info(ResultTexts.tally(results));
    }

    private void showProblem(ProblemResult problem) {
        console.info("");
        if (problem.limits() == null) {
            console.errorBlock(ControlChars.escape(problem.name()) + " could not be judged\n" + problem.error());
            return;
        }
        console.info(
                ControlChars.escape(problem.name()) + " (" + ControlChars.escape(ResultTexts.limits(problem)) + ")");
        if (!problem.solutions().isEmpty()) {
            showTable(problem.solutions(), problem.scoring() != null);
        }
        problem.solutions().stream().filter(solution -> !solution.ok()).forEach(failed -> showFailure(problem, failed));
        warn(ResultTexts.notJudged(problem));
        warn(ResultTexts.warnings(problem));
    }

    private void showTable(List<SolutionResult> solutions, boolean withScores) {
        Table table = new Table(Set.of(2, 3, 4, 5, 6));
        table.add(List.of(
                "Solution",
                "Verdict",
                "Passed",
                withScores ? "Score" : "",
                "Worst time",
                "Worst memory",
                "Source",
                ""));
        for (SolutionResult solution : solutions) {
            table.add(List.of(
                    ControlChars.escape(solution.name()),
                    ResultTexts.verdict(solution),
                    ResultTexts.passed(solution),
                    withScores ? ResultTexts.score(solution) : "",
                    ResultTexts.time(solution),
                    ResultTexts.memory(solution),
                    ResultTexts.source(solution),
                    ResultTexts.remark(solution)));
        }
        List<String> lines = table.lines();
        console.info(lines.get(0));
        for (int i = 0; i < solutions.size(); i++) {
            String line = lines.get(i + 1);
            console.info(console.showsColour() ? (solutions.get(i).ok() ? GREEN : RED) + line + PLAIN : line);
        }
    }

    private void showFailure(ProblemResult problem, SolutionResult solution) {
        List<String> failed =
                solution.unexpectedCases().stream().map(CaseResult::name).toList();
        String decisive = solution.unexpectedCases().stream()
                .filter(test -> test.verdict() == solution.verdict())
                .map(CaseResult::name)
                .findFirst()
                .orElse(null);
        List<String> others =
                failed.stream().filter(name -> !name.equals(decisive)).toList();
        StringBuilder text = new StringBuilder(ControlChars.escape(solution.name()) + ": " + solution.message());
        if (!others.isEmpty()) {
            text.append("\nAlso fails ").append(ControlChars.escape(Shortlist.inOneLine(others, OTHER_CASES_LISTED)));
        }
        console.errorBlock(text + "\nRerun: " + rerun.of(problem.name(), solution.name(), decisive));
    }

    private void warn(List<String> warnings) {
        Shortlist.lines(warnings, MAX_LISTED, ", which results.json shows")
                .forEach(line -> console.warn(ControlChars.escape(line)));
    }
}
