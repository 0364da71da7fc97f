package io.gridjudge.judge.goal;

import java.io.IOException;
import java.time.Duration;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A time budget that starts to run when it is made. */
public final class Deadline {
    private final @Nullable Deadline whole;
    private volatile long endNanos;

    public Deadline(Duration budget) {
        this(budget, null);
    }

    private Deadline(Duration budget, @Nullable Deadline whole) {
        this.whole = whole;
        endNanos = System.nanoTime() + budget.toNanos();
    }

    public Duration left() {
        return Duration.ofNanos(Math.max(0, endNanos - System.nanoTime()));
    }

    /** Returns one that ends after this part of the time that is left. */
    public Deadline share(double part) {
        return new Deadline(Duration.ofNanos(Math.round((double) left().toNanos() * part)), this);
    }

    /** Does work, such as compiling, that costs neither this budget nor those of which it is a share. For one thread at a time. */
    public <T> T pausedFor(IOSupplier<T> work) throws IOException {
        long start = System.nanoTime();
        try {
            return work.get();
        } finally {
            for (Deadline budget = this; budget != null; budget = budget.whole) {
                long end = budget.endNanos;
                budget.endNanos = end + System.nanoTime() - start;
            }
        }
    }

    public boolean isOver() {
        return left().isZero();
    }

    @Override
    public String toString() {
        return left().plusMillis(500).toSeconds() + " s";
    }
}
