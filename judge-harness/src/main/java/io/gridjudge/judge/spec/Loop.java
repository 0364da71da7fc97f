package io.gridjudge.judge.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is done in rounds: a {@code repeat}, an array, the letters of a string, an alternative, or the whole input. What is
 * declared in it has the slots of a {@link State} that follow its own, and starts anew in each round.
 */
final class Loop {

    final @Nullable Loop parent;
    final int depth;
    final Place place;
    final Expression count;

    /** The count itself, where that is written as a range. */
    final @Nullable Variable ownCount;

    final int slot;
    int endSlot;

    /** These take a value at the end of each round. */
    final List<Expression.Total> totals = new ArrayList<>();

    final List<Structure> structures = new ArrayList<>();

    /** Whether its rounds share a bound on a sum. */
    boolean isBudgeted;

    /** Whether it stands for one line below an {@code either}, and so is no list. */
    boolean isAlternative;

    Loop(@Nullable Loop parent, Place place, Expression count, @Nullable Variable ownCount, int slot) {
        this.parent = parent;
        this.place = place;
        this.count = count;
        this.ownCount = ownCount;
        this.slot = slot;
        depth = parent == null ? 0 : parent.depth + 1;
        endSlot = slot + 1;
    }

    boolean isWithin(Loop other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    /** Returns the loops that lead from an outer one to this, without the outer one. */
    List<Loop> pathFrom(Loop outer) {
        return equals(outer) || parent == null
                ? List.of()
                : Stream.concat(parent.pathFrom(outer).stream(), Stream.of(this))
                        .toList();
    }
}
