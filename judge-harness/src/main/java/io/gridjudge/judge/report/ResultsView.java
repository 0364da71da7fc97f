package io.gridjudge.judge.report;

import io.gridjudge.judge.engine.ProblemResult;
import io.gridjudge.judge.engine.Results;
import io.gridjudge.judge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The results as the page shows them. A mood is a CSS class: good, bad, expected or none. */
record ResultsView(
        String mood,
        String headline,
        String tally,
        String writtenAt,
        List<String> warnings,
        List<Link> failing,
        List<ProblemView> problems) {
    /** With more problems than this, those that pass start folded. */
    private static final int MOST_UNFOLDED = 5;

    private static final int MOST_LINKS = 30;

    record Link(String id, String name) {}

    static ResultsView of(Results results, String writtenAt, RerunCommand rerun) {
        List<ProblemView> problems = new ArrayList<>();
        for (ProblemResult problem : results.problems()) {
            problems.add(ProblemView.of(
                    "p" + problems.size(), problem, results.problems().size() <= MOST_UNFOLDED, rerun));
        }
        boolean passed = results.errors().isEmpty() && results.failures().isEmpty();
        return new ResultsView(
                passed ? "good" : "bad",
                passed ? "Judging passed" : "Judging failed",
                Visible.line(ResultTexts.tally(results)),
                writtenAt,
                Stream.concat(ResultTexts.meterNote(results.meter()).stream(), results.warnings().stream())
                        .map(Visible::line)
                        .toList(),
                problems.stream()
                        .filter(problem -> problems.size() > 1 && problem.mood().equals("bad"))
                        .limit(MOST_LINKS)
                        .map(problem -> new Link(problem.id(), problem.name()))
                        .toList(),
                problems);
    }
}
