package io.gridjudge.judge.report;

import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.ControlChars;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The results as the page shows them. A mood is a CSS class: good, bad, expected or none. */
record ResultsView(
        String cssClass,
        String headline,
        String tally,
        String writtenAt,
        List<String> warnings,
        List<Link> failing,
        List<ProblemView> problems) {
    /** With more problems than this, those that pass start folded. */
    private static final int MAX_UNFOLDED = 5;

    private static final int MAX_LINKS = 30;

    record Link(String id, String name) {}

    static ResultsView of(Results results, String writtenAt, RerunCommand rerun) {
        List<ProblemView> problems = new ArrayList<>();
        for (ProblemResult problem : results.problems()) {
            problems.add(ProblemView.of(
                    "p" + problems.size(), problem, results.problems().size() <= MAX_UNFOLDED, rerun));
        }
        boolean passed = results.errors().isEmpty() && results.failures().isEmpty();
        return new ResultsView(
                passed ? "good" : "bad",
                passed ? "Judging passed" : "Judging failed",
                ControlChars.escape(ResultTexts.tally(results)),
                writtenAt,
                Stream.concat(ResultTexts.meterNote(results.meter()).stream(), results.warnings().stream())
                        .map(ControlChars::escape)
                        .toList(),
                problems.stream()
                        .filter(problem ->
                                problems.size() > 1 && problem.cssClass().equals("bad"))
                        .limit(MAX_LINKS)
                        .map(problem -> new Link(problem.id(), problem.name()))
                        .toList(),
                problems);
    }
}
