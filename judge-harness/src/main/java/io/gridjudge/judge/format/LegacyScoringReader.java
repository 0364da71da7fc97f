package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.CaseScoring;
import io.gridjudge.judge.problem.Scoring;
import io.gridjudge.judge.result.ScoreGroup;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Scoring by the legacy format's default grader: every folder is a group, and inherits each key. */
record LegacyScoringReader(CaseTree tree, boolean validatorScores, boolean lowestIsBest) {
    static final List<String> KEYS = List.of("on_reject", "grader_flags", "accept_score", "reject_score", "range");
    private static final List<String> FLAGS =
            Yaml.keys("worst_error first_error always_accept sum avg min max ignore_sample accept_if_any_accepted");

    Scoring read() {
        Map<String, CaseScoring> byCase = new HashMap<>();
        for (String test : tree.cases()) {
            String folder = CaseTree.parentOf(test);
            Double accepted = validatorScores ? null : number(folder, "accept_score", 1);
            byCase.put(
                    test,
                    new CaseScoring(
                            CaseScoring.ValidatorScorePolicy.FREE, accepted, number(folder, "reject_score", 0)));
        }
        return new Scoring(group(flags("").contains("ignore_sample") ? "secret" : ""), byCase);
    }

    private Double number(String folder, String key, double otherwise) {
        return tree.inherited(folder, key)
                .map(value -> value.score(value.text()))
                .orElse(otherwise);
    }

    private ScoreGroup group(String folder) {
        List<String> flags = flags(folder);
        ScoreGroup.Aggregation aggregation = ScoreGroup.Aggregation.valueOf(
                last(flags, "sum|avg|min|max").orElse("sum").toUpperCase(Locale.ROOT));
        boolean always = last(flags, "\\w+_error|always_accept").equals(Optional.of("always_accept"));
        ScoreGroup.Acceptance acceptance = always
                ? ScoreGroup.Acceptance.ALWAYS
                : flags.contains("accept_if_any_accepted") ? ScoreGroup.Acceptance.ANY : ScoreGroup.Acceptance.ALL;
        boolean stops = tree.inherited(folder, "on_reject")
                .map(given -> given.oneOf(List.of("break", "continue")))
                .orElse("break")
                .equals("break");
        return new ScoreGroup(
                folder,
                aggregation,
                acceptance,
                stops,
                tree.inherited(folder, "range").flatMap(this::best).orElse(null),
                List.of(),
                tree.foldersIn(folder).stream().map(this::group).toList());
    }

    private List<String> flags(String folder) {
        return tree.inherited(folder, "grader_flags")
                .map(given -> given.wordsFrom(FLAGS))
                .orElse(List.of());
    }

    private static Optional<String> last(List<String> flags, String kind) {
        return flags.stream().filter(flag -> flag.matches(kind)).reduce((earlier, later) -> later);
    }

    private Optional<Double> best(Yaml range) {
        if (range.words().size() != 2) {
            throw range.error("range needs two numbers, as in \"0 100\"");
        }
        return Optional.of(range.words().get(lowestIsBest ? 0 : 1))
                .filter(end -> !end.matches("[+-]?inf"))
                .map(range::score);
    }
}
