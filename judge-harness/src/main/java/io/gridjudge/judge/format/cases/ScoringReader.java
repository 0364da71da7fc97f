package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.format.settings.ProblemType;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.TestData.CaseScoring;
import io.gridjudge.judge.problem.TestData.CaseScoring.ValidatorScorePolicy;
import io.gridjudge.judge.problem.TestData.Scoring;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.ScoreGroup.Acceptance;
import io.gridjudge.judge.result.ScoreGroup.Aggregation;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a scoring problem's groups: by the keys of 2025-09 or its drafts, unless it uses the legacy ones. */
record ScoringReader(Yaml problem, ProblemType type, CaseTree tree, Map<String, CaseScoring> byCase) {
    private static final double FULL_SCORE = 100;
    private static final double ROUNDING = 1e-9;

    Scoring read() {
        boolean current = uses(List.of("max_score", "score_aggregation", "require_pass", "scoring"))
                || (FormatVersion.of(problem) == FormatVersion.CURRENT && !uses(LegacyScoringReader.KEYS));
        if (!current) {
            Optional<Yaml> objective = problem.get("grading", "scoring").flatMap(grading -> grading.get("objective"));
            String best = objective.map(given -> given.oneOf("min", "max")).orElse("max");
            return new LegacyScoringReader(tree, type.validatorScores(), best.equals("min")).read();
        }
        List<String> scored = scoredCases();
        String root = !scored.isEmpty() && tree.casesBelow("secret").equals(scored) ? "secret" : "";
        return new Scoring(group(root, maximum(root, FULL_SCORE), true), byCase);
    }

    /** Samples score nothing, unless there are no other cases. */
    private List<String> scoredCases() {
        List<String> others = tree.cases().stream()
                .filter(test -> !Names.isBelow(test, "sample"))
                .toList();
        return others.isEmpty() ? tree.cases() : others;
    }

    private boolean uses(List<String> keys) {
        Stream<Yaml> files = tree.yamlByFolder().values().stream().flatMap(List::stream);
        return files.anyMatch(file -> file.get(keys.toArray(String[]::new)).isPresent());
    }

    /** The drafts keep these keys under {@code scoring}. */
    private Optional<Yaml> setting(String folder, String key, String draftKey) {
        return tree.own(folder, key).or(() -> tree.own(folder, "scoring").flatMap(draft -> draft.get(key, draftKey)));
    }

    /** An unbounded maximum is infinite. */
    private double maximum(String folder, double otherwise) {
        return setting(folder, "max_score", "score")
                .map(given -> given.text().equals("unbounded") ? Double.POSITIVE_INFINITY : given.score(given.text()))
                .orElse(otherwise);
    }

    private ScoreGroup group(String folder, double maximum, boolean isRoot) {
        Aggregation aggregation = setting(folder, "score_aggregation", "aggregation")
                .map(given -> given.oneOf("pass-fail", "sum", "min").replace('-', '_'))
                .map(name -> Aggregation.valueOf(name.toUpperCase(Locale.ROOT)))
                .orElse(isRoot ? Aggregation.SUM : Aggregation.PASS_FAIL);
        if (aggregation == Aggregation.PASS_FAIL && Double.isInfinite(maximum)) {
            throw tree.filesOf(folder).get(0).error("a group that is passed or failed needs a bound", "add max_score");
        }
        List<String> groups = tree.foldersIn(folder);
        Set<String> scored = Set.copyOf(scoredCases());
        groups.removeIf(inner -> tree.filesOf(inner).isEmpty() || !scored.containsAll(tree.casesBelow(inner)));
        List<String> looseCases = new ArrayList<>(tree.casesBelow(folder));
        looseCases.retainAll(scored);
        groups.forEach(group -> looseCases.removeAll(Set.copyOf(tree.casesBelow(group))));
        double share = aggregation == Aggregation.SUM ? share(maximum, groups, looseCases) : maximum;

        CaseScoring caseScoring = aggregation == Aggregation.PASS_FAIL
                ? new CaseScoring(ValidatorScorePolicy.FORBIDDEN, 0.0, 0)
                : new CaseScoring(ValidatorScorePolicy.BOUNDED, bounded(share), 0);
        looseCases.forEach(test -> byCase.put(test, caseScoring));
        Acceptance acceptance = isRoot ? Acceptance.SCORED : Acceptance.ALL;
        List<String> required = requirePass(folder).distinct().toList();
        Stream<ScoreGroup> inside = groups.stream().map(inner -> group(inner, maximum(inner, share), false));
        return new ScoreGroup(folder, aggregation, acceptance, false, bounded(maximum), required, inside.toList());
    }

    /** The parts of a sum that name no maximum share equally what the others leave. */
    private double share(double maximum, List<String> groups, List<String> looseCases) {
        if (Double.isInfinite(maximum)) {
            return maximum;
        }
        double left = maximum;
        List<String> sharers = new ArrayList<>(looseCases);
        for (String group : groups) {
            left -= maximum(group, 0);
            if (setting(group, "max_score", "score").isEmpty()) {
                sharers.add(group);
            }
            requireWithin(maximum - left, maximum, group);
        }
        if (maximum > 0 && left < ROUNDING && !sharers.isEmpty()) {
            throw tree.filesOf(groups.get(0))
                    .get(0)
                    .error(
                            sharers.get(0) + " would be worth nothing, since the groups beside it take all points",
                            "move it into a group, or into a folder with a max_score of its own");
        }
        return left / Math.max(sharers.size(), 1);
    }

    private void requireWithin(double points, double maximum, String group) {
        String message = "the groups are worth more than the " + Quantities.score(maximum) + " points of their parent";
        tree.filesOf(group).get(0).require(points <= maximum + ROUNDING, message, "correct max_score here or there");
    }

    private static @Nullable Double bounded(double maximum) {
        return Double.isInfinite(maximum) ? null : maximum;
    }

    /** A group that is not run counts as failed, so its own conditions carry over. */
    private Stream<String> requirePass(String folder) {
        Stream<Yaml> setting = setting(folder, "require_pass", "require_pass").stream();
        return setting.flatMap(given -> given.words().stream().flatMap(earlier -> required(folder, earlier, given)));
    }

    private Stream<String> required(String folder, String earlier, Yaml given) {
        boolean exists = earlier.equals("sample") || !tree.casesBelow(earlier).isEmpty();
        boolean isEarlier = exists && earlier.compareTo(folder) < 0 && !Names.isBelow(folder, earlier);
        given.require(isEarlier, "\"" + earlier + "\" is no earlier group", "name one, such as sample or secret/a");
        return Stream.concat(Stream.of(earlier), requirePass(earlier));
    }
}
