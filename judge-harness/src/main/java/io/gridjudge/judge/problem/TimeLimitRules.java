package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.Glob;
import java.time.Duration;

/**
 * The limit is a multiple of the resolution, and at least {@code below} times the slowest run that has to be in time. A
 * solution that has to time out takes at least {@code above} times the limit. It is derived if the package gives none.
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
