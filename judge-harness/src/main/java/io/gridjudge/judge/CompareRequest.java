package io.gridjudge.judge;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How {@link Judge#compare} times solutions. By default in rounds until the intervals are tight, within 60 s. */
public final class CompareRequest {
    /** The most rounds that a comparison makes. */
    public static final int MAX_ROUNDS = 1000;

    private @Nullable Integer rounds;
    private Duration timeBudget = Duration.ofSeconds(60);
    private boolean growth;
    private @Nullable String baseline;
    private @Nullable Double maxSlowdown;

    /** Fixes the number of rounds, from 1 to 1,000. */
    public CompareRequest rounds(int count) {
        rounds = Option.ROUNDS.requireWithin(count, 1, MAX_ROUNDS);
        return this;
    }

    /** Sets the time for all problems together. Each still gets three rounds. */
    public CompareRequest timeBudget(Duration budget) {
        timeBudget = budget;
        return this;
    }

    /** Sets a git revision to run beside the working tree. */
    public CompareRequest baseline(String revision) {
        baseline = revision;
        return this;
    }

    /** Makes it a failure if a solution surely takes more than this many times its baseline's time. */
    public CompareRequest maxSlowdown(double ratio) {
        maxSlowdown = ratio;
        return this;
    }

    /** Also runs generated inputs of doubling sizes, to measure how each solution's time grows. */
    public CompareRequest growth(boolean growth) {
        this.growth = growth;
        return this;
    }

    public boolean growth() {
        return growth;
    }

    public Optional<Integer> rounds() {
        return Optional.ofNullable(rounds);
    }

    public Duration timeBudget() {
        return timeBudget;
    }

    public Optional<String> baseline() {
        return Optional.ofNullable(baseline);
    }

    public Optional<Double> maxSlowdown() {
        return Optional.ofNullable(maxSlowdown);
    }
}
