package io.gridjudge.judge.spec;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a walk has drawn or read so far. Its values never change, so a copy of the slots is all that it takes to go back. */
final class State {

    /** One round of a loop, within a round of the loop around it. */
    record Round(Loop loop, int index, int count, @Nullable Round outer) {

        /** Returns how many come after it. */
        int left() {
            return count - index - 1;
        }
    }

    private static final Object DONE = new Object();

    private @Nullable Object[] slots;

    // What lies in this many loops, or more, is taken as not drawn yet.
    private int hiddenDepth = Integer.MAX_VALUE;

    State(int slotCount) {
        slots = new Object[slotCount];
    }

    Value valueOf(Variable variable) {
        return variable.loop.depth < hiddenDepth && slots[variable.slot] instanceof Value drawn
                ? drawn
                : variable.domain.span(this);
    }

    /** Returns null unless the loop is under way. */
    @Nullable
    Round roundOf(Loop loop) {
        return loop.depth < hiddenDepth && slots[loop.slot] instanceof Round round ? round : null;
    }

    boolean isDone(Loop loop) {
        return loop.depth <= hiddenDepth && DONE.equals(slots[loop.slot]);
    }

    @Nullable
    Value totalOf(Expression.Total total) {
        return total.loops().get(0).depth <= hiddenDepth ? (Value) slots[total.slot()] : null;
    }

    Structure.@Nullable Row lastRowOf(Structure structure) {
        return (Structure.Row) slots[structure.slot()];
    }

    /** Works something out for a round of the loop that has not begun. */
    Value outside(Loop loop, Supplier<Value> work) {
        int before = hiddenDepth;
        hiddenDepth = Math.min(before, loop.depth);
        try {
            return work.get();
        } finally {
            hiddenDepth = before;
        }
    }

    void set(Variable variable, Value value) {
        slots[variable.slot] = value;
    }

    void begin(Round round) {
        Arrays.fill(slots, round.loop().slot, round.loop().endSlot, null);
        slots[round.loop().slot] = round;
    }

    /** Takes where the input has each variable's value, by its slot. */
    void endRound(Loop loop, int[] inInput) {
        for (Expression.Total total : loop.totals) {
            slots[total.slot()] = total.with(totalOf(total), this);
        }
        for (Structure structure : loop.structures) {
            List<Value> values = structure.fields().stream().map(this::valueOf).toList();
            slots[structure.slot()] =
                    new Structure.Row(values, inInput[structure.fields().get(0).slot], lastRowOf(structure));
        }
    }

    void end(Loop loop) {
        Arrays.fill(slots, loop.slot, loop.endSlot, null);
        slots[loop.slot] = DONE;
    }

    /** Returns a way back to how it is now. */
    Runnable checkpoint() {
        @Nullable Object[] saved = slots.clone();
        return () -> slots = saved.clone();
    }
}
