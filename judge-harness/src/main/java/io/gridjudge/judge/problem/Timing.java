package io.gridjudge.judge.problem;

import io.gridjudge.judge.verdict.Glob;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How a package's time limit relates to its solutions.
 *
 * @param derived whether the limit is to be worked out, since none is given
 * @param below the limit is at least this many times the slowest run that has to be in time
 * @param above a solution that has to time out takes at least this many times the limit
 * @param resolution the limit is a multiple of this
 */
public record Timing(boolean derived, double below, double above, Duration resolution) {
    public enum Side {
        LOWER,
        UPPER
    }

    /** A solution's slowest run among these cases bounds the limit from one side. */
    public record Bound(Side side, Glob cases) {}

    static Timing of(Yaml problem, boolean derived) {
        Optional<Yaml> limits = problem.get("limits");
        Optional<Yaml> multipliers = limits.flatMap(given -> given.get("time_multipliers"));
        multipliers.ifPresent(given -> given.requireKeys(List.of("ac_to_time_limit", "time_limit_to_tle")));
        boolean legacy = FormatVersion.of(problem) == FormatVersion.LEGACY;
        return new Timing(
                derived,
                factor(multipliers, "ac_to_time_limit")
                        .or(() -> factor(limits, "time_multiplier"))
                        .orElse(legacy ? 5.0 : 2.0),
                factor(multipliers, "time_limit_to_tle")
                        .or(() -> factor(limits, "time_safety_margin"))
                        .orElse(legacy ? 2.0 : 1.5),
                limits.flatMap(given -> given.get("time_resolution"))
                        .map(Limits::seconds)
                        .orElse(Duration.ofSeconds(1)));
    }

    private static Optional<Double> factor(Optional<Yaml> within, String key) {
        return within.flatMap(given -> given.get(key)).map(given -> given.positiveNumber("times"));
    }

    /** Returns the smallest limit that leaves this run its margin. */
    public Duration limitFor(double slowestMillis) {
        return resolution.multipliedBy(Math.max(1, (long) Math.ceil(slowestMillis * below / resolution.toMillis())));
    }
}
