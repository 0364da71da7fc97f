package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The values to try for a variable that the input does not show. The largest is first, since a loop that runs too long shows its true length. */
final class Guesses {

    // Where the input points to no value, this many below are tried; more for a let that counts nothing and is drawn
    // once.
    private static final int BLIND = 100;
    private static final int BLIND_IF_LONE = 100_000;

    private final Variable variable;
    private final Steps steps;
    private final State state;
    private final Deque<BigDecimal> waiting = new ArrayDeque<>();
    private final Set<BigDecimal> known = new HashSet<>();

    Guesses(Variable variable, Steps steps, State state) {
        this.variable = variable;
        this.steps = steps;
        this.state = state;
        if (!steps.isEmpty()) {
            add(List.of(steps.high()));
        }
    }

    @Nullable
    BigDecimal next() {
        return waiting.poll();
    }

    void learnFrom(Violation violation, BigDecimal guess) {
        List<BigDecimal> shown = violation.seen.stream()
                .filter(seen -> seen.count().variables().anyMatch(variable::equals))
                .map(this::solve)
                .sorted(Comparator.reverseOrder())
                .toList();
        int most = variable.role == Variable.Role.VALUE && variable.loop.parent == null ? BLIND_IF_LONE : BLIND;
        if (!add(shown) && known.size() < most) {
            add(List.of(steps.nearest(guess.subtract(steps.step())), steps.low()));
        }
    }

    /** Tells whether any is new. */
    private boolean add(List<BigDecimal> values) {
        return waiting.addAll(values.stream().filter(known::add).toList());
    }

    /** Returns the least value with which a count reaches what was seen. */
    private BigDecimal solve(Violation.Seen seen) {
        Predicate<BigDecimal> isShort = value -> {
            state.set(variable, Value.of(value));
            return seen.count().valueIn(state).high().doubleValue() < seen.instead();
        };
        return isShort.test(steps.low())
                ? steps.at(steps.lastIndexWhere(isShort).add(BigDecimal.ONE))
                : steps.low();
    }
}
