package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.Glob;
import java.time.Duration;

/**
 * How a package's time limit relates to its solutions.
 *
 * @param derived whether the limit is to be worked out, since none is given
 * @param below the limit is at least this many times the slowest run that has to be in time
 * @param above a solution that has to time out takes at least this many times the limit
 * @param resolution the limit is a multiple of this
 */
public record TimeLimitRules(boolean derived, double below, double above, Duration resolution) {
    public enum Side {
        LOWER,
        UPPER
    }

    /** A solution's slowest run among these cases bounds the limit from one side. */
    public record Bound(Side side, Glob cases) {}

    /** Returns the smallest limit that leaves this run its margin. */
    public Duration limitFor(double slowestMillis) {
        return resolution.multipliedBy(Math.max(1, (long) Math.ceil(slowestMillis * below / resolution.toMillis())));
    }
}
