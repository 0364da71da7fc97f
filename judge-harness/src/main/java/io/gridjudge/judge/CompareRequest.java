package io.gridjudge.judge;

import io.gridjudge.judge.goal.compare.Comparer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How {@link Judge#compare} times solutions. By default in rounds until the intervals are tight, within 60 s. */
public final class CompareRequest {
    private @Nullable Integer rounds;
    private Duration timeBudget = Duration.ofSeconds(60);
    private @Nullable String baseline;
    private @Nullable Double maxSlowdown;

    /** Fixes the number of rounds, from 1 to 1,000. */
    public CompareRequest rounds(int count) {
        rounds = Option.ROUNDS.requireWithin(count, 1, Comparer.MAX_ROUNDS);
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

    Comparer.Settings settings() {
        return new Comparer.Settings(rounds, timeBudget, baseline, maxSlowdown);
    }
}
