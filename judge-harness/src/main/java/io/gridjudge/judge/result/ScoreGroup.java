package io.gridjudge.judge.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the scores of the cases below one folder of {@code data/} make one score.
 *
 * @param name the folder's path; empty for all of them
 * @param stopsAtRejection whether the parts after the first rejected one are left out
 * @param best the best possible score, if it is known
 * @param requirePass folders whose cases must all be accepted for this group to score
 */
public record ScoreGroup(
        String name,
        Aggregation aggregation,
        Acceptance acceptance,
        boolean stopsAtRejection,
        @Nullable Double best,
        List<String> requirePass,
        List<ScoreGroup> groups) {

    public enum Aggregation {
        SUM,
        AVG,
        MIN,
        MAX,
        PASS_FAIL
    }

    /** When the group counts as accepted: if all parts are, if any is, always, or if it scores above 0. */
    public enum Acceptance {
        ALL,
        ANY,
        ALWAYS,
        SCORED
    }

    public record Grade(boolean accepted, double score) {}

    /** Takes the grades of all the problem's cases, by name. */
    public Grade grade(Map<String, Grade> cases) {
        boolean barred = cases.entrySet().stream()
                .anyMatch(test -> !test.getValue().accepted()
                        && requirePass.stream().anyMatch(folder -> isBelow(test.getKey(), folder)));
        if (barred) {
            return new Grade(false, 0);
        }
        List<Grade> parts = parts(cases);
        boolean all = parts.stream().allMatch(Grade::accepted);
        DoubleStream scores = parts.stream().mapToDouble(Grade::score);
        double score = switch (aggregation) {
            case SUM -> scores.sum();
            case AVG -> scores.average().orElse(0);
            case MIN -> scores.min().orElse(0);
            case MAX -> scores.max().orElse(0);
            case PASS_FAIL -> all && best != null ? best : 0;
        };
        boolean accepted = switch (acceptance) {
            case ALL -> all;
            case ANY -> all || parts.stream().anyMatch(Grade::accepted);
            case ALWAYS -> true;
            case SCORED -> all || score > 0;
        };
        return new Grade(accepted, score);
    }

    private List<Grade> parts(Map<String, Grade> cases) {
        Map<String, Grade> byName = new TreeMap<>(cases);
        byName.keySet()
                .removeIf(test -> !isBelow(test, name) || groups.stream().anyMatch(group -> isBelow(test, group.name)));
        // The suffix keeps a group apart from a case of its name, and sorts before any letter.
        groups.forEach(group -> byName.put(group.name + "\0", group.grade(cases)));
        List<Grade> parts = new ArrayList<>();
        for (Grade part : byName.values()) {
            parts.add(part);
            if (stopsAtRejection && !part.accepted()) {
                break;
            }
        }
        return parts;
    }

    /** Returns this group and all those inside it. */
    public Stream<ScoreGroup> flattened() {
        return Stream.concat(Stream.of(this), groups.stream().flatMap(ScoreGroup::flattened));
    }

    public static boolean isBelow(String testCase, String folder) {
        return folder.isEmpty() || testCase.startsWith(folder + "/");
    }
}
