package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a wish into a number that keeps an input possible, so that structures and sums are built and not found by luck. */
final class NumberDrawing {

    // For conditions that do not grow with the number, such as one on a remainder.
    private static final int NEIGHBOURS = 64;

    private final State state;
    private final Map<Structure, Taken> taken = new HashMap<>();
    private BigDecimal last = BigDecimal.ZERO;

    NumberDrawing(State state) {
        this.state = state;
    }

    /** The rows that a {@code distinct} has had. Each leads on to a number that may be free, so a permutation takes linear time. */
    private static final class Taken {
        final Map<List<Value>, BigDecimal> next = new HashMap<>();
        Structure.@Nullable Row last;
    }

    /** A sorted field starts at the number before it, and leaves room for the distinct ones after it. */
    Steps stepsOf(Variable variable, Domain.Range range) {
        Steps steps = range.stepsIn(state);
        Optional<Structure> sorted = variable.structure(Structure.Kind.SORTED);
        if (sorted.isPresent() && variable.domain.equals(range) && !steps.isEmpty()) {
            BigDecimal gap = variable.structure(Structure.Kind.DISTINCT)
                            .filter(one -> one.fields().size() == 1)
                            .isPresent()
                    ? steps.step()
                    : BigDecimal.ZERO;
            Structure.Row before = state.lastRowOf(sorted.get());
            BigDecimal low = before == null
                    ? steps.low()
                    : before.values().get(0).low().add(gap).max(steps.low());
            int left = Objects.requireNonNull(state.roundOf(variable.loop)).left();
            steps = new Steps(low, steps.high().subtract(gap.multiply(BigDecimal.valueOf(left))), steps.step());
        }
        for (Condition guide : variable.guides) {
            // So that a style spreads over what is left, and does not pile up at its edge.
            if (guide.isBound() && !steps.isEmpty()) {
                steps = new Steps(
                        towards(guide, variable, steps, steps.low()),
                        towards(guide, variable, steps, steps.high()),
                        steps.step());
            }
        }
        if (steps.isEmpty()) {
            throw new Violation(
                    variable.place,
                    0,
                    variable.name + " would have to be from " + Value.of(steps.low()) + " to "
                            + Value.of(steps.high()));
        }
        return steps;
    }

    BigDecimal nearestAllowed(Variable variable, Steps steps, BigDecimal wish) {
        BigDecimal number = steps.nearest(wish);
        for (Condition guide : variable.guides) {
            number = towards(guide, variable, steps, number);
        }
        for (int tries = 0; tries <= 2 * NEIGHBOURS; tries++) {
            int distance = tries % 2 == 0 ? tries / 2 : -(tries + 1) / 2;
            BigDecimal near =
                    tries == 0 ? number : steps.at(steps.indexOf(number).add(BigDecimal.valueOf(distance)));
            near = firstFree(variable, steps, near);
            if (missed(variable, near) != null && distinctEndingIn(variable) != null) {
                near = firstFree(variable, steps, steps.nearest(near.add(steps.step())));
            }
            if (missed(variable, near) == null) {
                last = near;
                return near;
            }
        }
        Condition missed = Objects.requireNonNullElse(missed(variable, number), variable.guides.get(0));
        throw new Violation(
                missed.place(),
                0,
                "no " + variable.name + " from " + Value.of(steps.low()) + " to " + Value.of(steps.high()) + " meets "
                        + missed.text());
    }

    private @Nullable Condition missed(Variable variable, BigDecimal number) {
        for (Condition guide : variable.guides) {
            if (miss(guide, variable, number) != 0) {
                return guide;
            }
        }
        return null;
    }

    private int miss(Condition guide, Variable variable, BigDecimal number) {
        state.set(variable, Value.of(number));
        return guide.miss(state);
    }

    /** Returns the nearest number at which a condition stops being missed in the same way, by a search from the end that is better. */
    private BigDecimal towards(Condition guide, Variable variable, Steps steps, BigDecimal number) {
        int miss = miss(guide, variable, number);
        if (miss == 0) {
            return number;
        }
        // Where both ends miss it, as for a bound on a difference, the number drawn last may lie between.
        BigDecimal better = Stream.of(steps.low(), steps.high(), steps.nearest(last))
                .filter(other -> miss(guide, variable, other) != miss)
                .findFirst()
                .map(steps::indexOf)
                .orElse(null);
        if (better == null) {
            return number;
        }
        BigDecimal worse = steps.indexOf(number);
        // Once a sum is used up, only the end itself is left, and that is so for most of a long input.
        BigDecimal probe = better.add(BigDecimal.valueOf(worse.compareTo(better)));
        while (worse.subtract(better).abs().compareTo(BigDecimal.ONE) > 0) {
            if (miss(guide, variable, steps.at(probe)) == miss) {
                worse = probe;
            } else {
                better = probe;
            }
            probe = better.add(worse).divide(BigDecimal.valueOf(2), 0, RoundingMode.FLOOR);
        }
        return steps.at(better);
    }

    private BigDecimal firstFree(Variable variable, Steps steps, BigDecimal number) {
        Structure distinct = distinctEndingIn(variable);
        if (distinct == null) {
            return number;
        }
        BigDecimal free = freeFrom(distinct, variable, steps, number);
        free = free.compareTo(steps.high()) > 0 ? freeFrom(distinct, variable, steps, steps.low()) : free;
        if (free.compareTo(steps.high()) > 0) {
            throw distinct.violation(
                    0,
                    "every number from " + Value.of(steps.low()) + " to " + Value.of(steps.high())
                            + " has come before");
        }
        return free;
    }

    private BigDecimal freeFrom(Structure distinct, Variable variable, Steps steps, BigDecimal number) {
        Map<List<Value>, BigDecimal> next = takenOf(distinct);
        List<List<Value>> passed = new ArrayList<>();
        BigDecimal free = number;
        List<Value> row = rowWith(distinct, variable, Value.of(free));
        while (next.containsKey(row)) {
            passed.add(row);
            free = Objects.requireNonNull(next.get(row)).max(free.add(steps.step()));
            row = rowWith(distinct, variable, Value.of(free));
        }
        for (List<Value> earlier : passed) {
            next.put(earlier, free);
        }
        return free;
    }

    /** For a text, which cannot be moved to one that fits. Its round is drawn again. */
    void requireFits(Variable variable, Value value) {
        Structure distinct = distinctEndingIn(variable);
        if (distinct != null && takenOf(distinct).containsKey(rowWith(distinct, variable, value))) {
            throw distinct.violation(0, value + " has come before");
        }
        variable.structure(Structure.Kind.SORTED).ifPresent(sorted -> {
            Structure.Row before = state.lastRowOf(sorted);
            if (before != null && value.compareTo(before.values().get(0)) < 0) {
                throw sorted.violation(0, value + " comes after " + before);
            }
        });
    }

    private static @Nullable Structure distinctEndingIn(Variable variable) {
        for (Structure structure : variable.structures) {
            if (structure.kind() == Structure.Kind.DISTINCT
                    && structure.fields().stream().allMatch(field -> field.slot <= variable.slot)) {
                return structure;
            }
        }
        return null;
    }

    private List<Value> rowWith(Structure distinct, Variable variable, Value value) {
        return distinct.fields().stream()
                .map(field -> field.equals(variable) ? value : state.valueOf(field))
                .toList();
    }

    /** Catches up with the rows of the state, which has one more than last time, unless it has gone back or started anew. */
    @SuppressWarnings("ReferenceEquality") // To compare two rows would be to compare all before them.
    private Map<List<Value>, BigDecimal> takenOf(Structure distinct) {
        Structure.Row newest = state.lastRowOf(distinct);
        Taken known = taken.get(distinct);
        if (known == null || (newest != known.last && (newest == null || newest.earlier() != known.last))) {
            known = new Taken();
            taken.put(distinct, known);
        }
        for (Structure.Row row = newest; row != null && row != known.last; row = row.earlier()) {
            // Any number up to its own says that the one after it has to be looked at.
            known.next.put(
                    row.values(),
                    row.values().stream()
                            .map(Value::low)
                            .min(Comparator.naturalOrder())
                            .orElseThrow());
        }
        known.last = newest;
        return known.next;
    }
}
