package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Divides a recipe's room among the sizes of one input, in the recipe's shape. */
final class RandomSizes {
    private static final int MIN_INNER_ROOM = 4;

    private final Recipe recipe;
    private @Nullable Variable firstSize;

    RandomSizes(Recipe recipe) {
        this.recipe = recipe;
    }

    /** Returns a number of steps. */
    BigDecimal draw(Variable variable, Random random, Steps steps, State state, int attempt) {
        State.Round round = Objects.requireNonNull(state.roundOf(variable.loop));
        firstSize = firstSize == null && !leavesShape(variable) ? variable : firstSize;
        long outerRounds = 1;
        for (State.Round outer = round; outer != null; outer = outer.outer()) {
            outerRounds = Math.min(outerRounds * outer.count(), Integer.MAX_VALUE);
        }
        long room = Math.max(Math.min(recipe.room(), MIN_INNER_ROOM), recipe.room() / outerRounds) + attempt;
        BigDecimal most = recipe.isLargest() ? steps.width() : steps.width().min(BigDecimal.valueOf(room));
        if (isLeast(variable) && attempt == 0) {
            return BigDecimal.ZERO;
        } else if (recipe.room() <= RandomChoices.MAX_VARIED_ROOM || attempt > 0) {
            boolean isFull = recipe.style() != null && recipe.style() != Recipe.Style.SMALL && attempt == 0;
            return isFull || random.nextInt(3) == 0 ? most : RandomChoices.upTo(most, random);
        }
        BigDecimal shaped = shaped(variable, steps, state, round).min(most);
        return recipe.style() == null && random.nextInt(4) == 0 ? shaped.subtract(BigDecimal.ONE) : shaped;
    }

    /** Where each test has several sizes, the shape is theirs, and not that of the number of tests. */
    private static boolean leavesShape(Variable variable) {
        return variable.summedSizes.size() > 1;
    }

    private boolean isLeast(Variable variable) {
        Recipe.Shape least = variable.equals(firstSize) ? Recipe.Shape.FIRST_LEAST : Recipe.Shape.OTHERS_LEAST;
        return recipe.shape() == least && !leavesShape(variable);
    }

    private BigDecimal shaped(Variable variable, Steps steps, State state, State.Round round) {
        if (recipe.shape() == Recipe.Shape.BALANCED && variable.equals(firstSize)) {
            return balanced(variable, steps, state);
        } else if (variable.role == Variable.Role.TESTS
                && (recipe.shape() == Recipe.Shape.FULL
                        || (leavesShape(variable) && recipe.shape() != Recipe.Shape.MANY_TESTS))) {
            return steps.lastIndexWhere(tests -> {
                state.set(variable, Value.of(tests));
                return variable.guides.stream().allMatch(guide -> guide.isCertain(state));
            });
        }
        // Once a sum bounds it, the rounds that are left get equal shares.
        boolean isShared = round.loop().isBudgeted
                && steps.high().compareTo(variable.domain.span(state).high()) < 0
                && recipe.shape() != Recipe.Shape.FULL;
        return steps.width().divide(BigDecimal.valueOf(isShared ? round.left() + 1L : 1), 0, RoundingMode.CEILING);
    }

    /** Sizes that share a bound become equal. Without such a bound, the root of its own makes a graph dense. */
    private static BigDecimal balanced(Variable first, Steps steps, State state) {
        List<Variable> sharing = first.guides.stream()
                .flatMap(Condition::terms)
                .flatMap(term -> (term instanceof Expression.Total total ? total.term() : term).variables())
                .filter(size ->
                        size.role == Variable.Role.SIZE && size.loop.equals(first.loop) && size.slot >= first.slot)
                .distinct()
                .toList();
        Runnable back = state.checkpoint();
        BigDecimal equal = steps.lastIndexWhere(number -> {
            sharing.forEach(size -> state.set(size, Value.of(number)));
            return first.guides.stream().allMatch(guide -> guide.miss(state) == 0);
        });
        back.run();
        return equal.signum() > 0 && equal.compareTo(steps.width()) < 0
                ? equal
                : BigDecimal.valueOf((long) Math.sqrt(steps.width().doubleValue()));
    }
}
