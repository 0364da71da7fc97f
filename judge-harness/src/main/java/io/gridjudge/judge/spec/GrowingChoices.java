package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Choices for an input of a given size, with random values. Every length comes as near to that size as it may, except the
 * number of tests around the longest. In a spec without lengths, the numbers grow.
 */
final class GrowingChoices implements Choices {
    private final Choices values;
    private final BigDecimal size;
    private final @Nullable Variable leader;
    // The largest value that each variable has been allowed.
    private final Map<Variable, BigDecimal> bounds = new LinkedHashMap<>();

    /** The size that the input has got. */
    long reached;

    /** Without a leader, the input only serves to find one. */
    GrowingChoices(Recipe recipe, long size, @Nullable Variable leader) {
        values = new RandomChoices(recipe);
        this.size = BigDecimal.valueOf(size);
        this.leader = leader;
    }

    /** Returns the length with the largest bound, or else such a number. */
    Optional<Variable> foundLeader() {
        return bounds.keySet().stream()
                .filter(variable -> variable.role != Variable.Role.ALTERNATIVE)
                .max(Comparator.comparing(Variable::isLength).thenComparing(bounds::get));
    }

    @Override
    public BigDecimal suggest(Variable variable, Steps steps, State state, int attempt) {
        bounds.merge(variable, steps.high(), BigDecimal::max);
        boolean grows = variable.isLength()
                || (leader != null
                        && !leader.isLength()
                        && variable.role == Variable.Role.VALUE
                        && variable.loop.equals(leader.loop));
        if (!grows) {
            return values.suggest(variable, steps, state, attempt);
        }
        BigDecimal wish = steps.nearest(countsRoundsAroundLeader(variable) ? BigDecimal.ONE : size);
        reached = variable.equals(leader) ? wish.longValue() : reached;
        return wish;
    }

    private boolean countsRoundsAroundLeader(Variable variable) {
        return leader != null
                && Stream.iterate(leader.loop, Objects::nonNull, loop -> loop.parent)
                        .anyMatch(loop -> loop.count.variables().anyMatch(variable::equals));
    }

    @Override
    public boolean areRandom() {
        return true;
    }
}
