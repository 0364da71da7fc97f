package io.gridjudge.judge.result;

import java.util.List;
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

    /** How the scores of the parts make one. */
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

    /** Returns this group and all those inside it. */
    public Stream<ScoreGroup> flattened() {
        return Stream.concat(Stream.of(this), groups.stream().flatMap(ScoreGroup::flattened));
    }
}
