package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.TestData.CaseScoring;
import io.gridjudge.judge.problem.TestData.CaseScoring.ValidatorScorePolicy;
import io.gridjudge.judge.problem.TestData.Scoring;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.ScoreGroup.Acceptance;
import io.gridjudge.judge.result.ScoreGroup.Aggregation;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Scoring by the legacy format's default grader: every folder is a group, and inherits each key. */
record LegacyScoringReader(CaseTree tree, boolean validatorScores, boolean lowestIsBest) {
    static final List<String> KEYS = List.of("on_reject", "grader_flags", "accept_score", "reject_score", "range");
    static final List<String> FLAGS = Yaml.keys(
            "worst_error no_errors first_error always_accept sum avg min max ignore_sample accept_if_any_accepted");

    Scoring read() {
        Map<String, CaseScoring> byCase = new HashMap<>();
        for (String test : tree.cases()) {
            String folder = CaseTree.parentOf(test);
            Double accepted = validatorScores ? null : number(folder, "accept_score", 1);
            byCase.put(test, new CaseScoring(ValidatorScorePolicy.FREE, accepted, number(folder, "reject_score", 0)));
        }
        return new Scoring(group(flags("").contains("ignore_sample") ? "secret" : ""), byCase);
    }

    private Double number(String folder, String key, double otherwise) {
        Optional<Yaml> given = tree.inherited(folder, key);
        return given.map(value -> value.score(value.text())).orElse(otherwise);
    }

    private ScoreGroup group(String folder) {
        List<String> flags = flags(folder);
        String sum = last(flags, "sum|avg|min|max").orElse("sum");
        Aggregation aggregation = Aggregation.valueOf(sum.toUpperCase(Locale.ROOT));
        boolean always = last(flags, "\\w+_errors?|always_accept").equals(Optional.of("always_accept"));
        Acceptance some = flags.contains("accept_if_any_accepted") ? Acceptance.ANY : Acceptance.ALL;
        Optional<String> onReject = tree.inherited(folder, "on_reject").map(given -> given.oneOf("break", "continue"));
        boolean stops = !onReject.equals(Optional.of("continue"));
        Double best = tree.inherited(folder, "range").flatMap(this::best).orElse(null);
        List<String> inner = tree.foldersIn(folder);
        List<ScoreGroup> groups = inner.stream().map(this::group).toList();
        return new ScoreGroup(folder, aggregation, always ? Acceptance.ALWAYS : some, stops, best, List.of(), groups);
    }

    private List<String> flags(String folder) {
        Optional<Yaml> flags = tree.inherited(folder, "grader_flags");
        return flags.map(Yaml::words).orElse(List.of());
    }

    private static Optional<String> last(List<String> flags, String kind) {
        return flags.stream().filter(flag -> flag.matches(kind)).reduce((earlier, later) -> later);
    }

    private Optional<Double> best(Yaml range) {
        range.require(range.words().size() == 2, "range needs two numbers", "write them as in \"0 100\"");
        String end = range.words().get(lowestIsBest ? 0 : 1);
        return end.matches("(?i)[+-]?\\.?inf(inity)?") ? Optional.empty() : Optional.of(range.score(end));
    }
}
