package io.gridjudge.judge.engine.check;

import static io.gridjudge.judge.text.Names.isBelow;

import io.gridjudge.judge.result.ScoreGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** The score of a case or a group of cases, and whether it counts as accepted. */
record Grade(boolean accepted, double score) {
    /** Takes the grades of all the problem's cases, by name. */
    static Grade of(ScoreGroup group, Map<String, Grade> cases) {
        for (String folder : group.requirePass()) {
            if (cases.entrySet().stream()
                    .anyMatch(test -> !test.getValue().accepted && isBelow(test.getKey(), folder))) {
                return new Grade(false, 0);
            }
        }
        List<Grade> parts = parts(group, cases);
        boolean all = parts.stream().allMatch(Grade::accepted);
        DoubleStream scores = parts.stream().mapToDouble(Grade::score);
        double score = switch (group.aggregation()) {
            case SUM -> scores.sum();
            case AVG -> scores.average().orElse(0);
            case MIN -> scores.min().orElse(0);
            case MAX -> scores.max().orElse(0);
            case PASS_FAIL -> all && group.best() != null ? group.best() : 0;
        };
        boolean accepted = switch (group.acceptance()) {
            case ALL -> all;
            case ANY -> all || parts.stream().anyMatch(Grade::accepted);
            case ALWAYS -> true;
            case SCORED -> all || score > 0;
        };
        return new Grade(accepted, score);
    }

    private static List<Grade> parts(ScoreGroup group, Map<String, Grade> cases) {
        Map<String, Grade> byName = new TreeMap<>(cases);
        byName.keySet().removeIf(test -> !isBelow(test, group.name()));
        group.groups().forEach(inner -> byName.keySet().removeIf(test -> isBelow(test, inner.name())));
        // The suffix keeps a group apart from a case of its name, and sorts before any letter.
        group.groups().forEach(inner -> byName.put(inner.name() + "\0", of(inner, cases)));
        List<Grade> parts = new ArrayList<>();
        for (Grade part : byName.values()) {
            parts.add(part);
            if (group.stopsAtRejection() && !part.accepted()) {
                break;
            }
        }
        return parts;
    }
}
