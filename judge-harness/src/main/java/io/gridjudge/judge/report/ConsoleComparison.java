package io.gridjudge.judge.report;

import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.text.ControlChars;
import java.util.Set;

/** Shows a comparison as one table a problem, followed by its notes and failures. */
public record ConsoleComparison(Console console, RerunCommand rerun) {
    public void show(Comparison comparison) {
        for (ComparedProblem problem : comparison.problems()) {
            console.info("");
            if (problem.error() != null) {
                console.errorBlock(ControlChars.escape(problem.name()) + " could not be compared\n" + problem.error());
            } else {
                show(problem, new ComparisonTexts(comparison, problem));
            }
        }
        console.info("");
        ResultTexts.meterNote(comparison.meter()).ifPresent(console::info);
    }

    private void show(ComparedProblem problem, ComparisonTexts texts) {
        console.info(ControlChars.escape(problem.name()) + " (" + texts.scope() + ")");
        Table table = new Table(Set.of(0, 2, 3, 4, 6));
        table.add(texts.header());
        problem.solutions().forEach(solution -> table.add(texts.row(solution)));
        if (!problem.solutions().isEmpty()) {
            table.lines().forEach(console::info);
        }
        texts.notes().forEach(console::info);
        problem.solutions().stream()
                .filter(solution -> solution.failure() != null)
                .forEach(failed -> console.errorBlock(ControlChars.escape(failed.name()) + ": "
                        + failed.describeFailure() + "\nRerun: " + texts.rerunOf(failed, rerun)));
    }
}
