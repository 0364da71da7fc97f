package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that a variable may have. */
sealed interface Domain {

    /** Returns an interval that holds them. */
    Value span(State state);

    /** Returns the number of decimals, or {@link Expression#TEXT}. */
    int scale();

    /** A null step is one of the last decimal. */
    record Range(Expression low, Expression high, @Nullable BigDecimal step, int scale) implements Domain {

        static Range upTo(int count) {
            return new Range(
                    new Expression.Constant(Value.ZERO), new Expression.Constant(Value.of(count - 1L)), null, 0);
        }

        @Override
        public Value span(State state) {
            BigDecimal least = low.valueIn(state).low();
            return new Value(least, least.max(high.valueIn(state).high()), null);
        }

        Steps stepsIn(State state) {
            return new Steps(
                    low.valueIn(state).low().setScale(scale, RoundingMode.CEILING),
                    high.valueIn(state).high(),
                    stepSize());
        }

        BigDecimal stepSize() {
            return step == null ? BigDecimal.valueOf(1, scale) : step;
        }
    }

    record Text(List<Part> parts) implements Domain {

        boolean mayHaveSpaces() {
            return parts.stream().anyMatch(part -> part.alphabet().contains((int) ' '));
        }

        static Text of(String literal) {
            return new Text(List.of(new Part(literal, null, List.of())));
        }

        @Override
        public Value span(State state) {
            return Value.ZERO;
        }

        @Override
        public int scale() {
            return Expression.TEXT;
        }
    }

    /** A fixed text, or else letters of an alphabet, which is sorted. Then the text is how the spec writes that. */
    record Part(String text, @Nullable Variable letter, List<Integer> alphabet) {}

    record OneOf(Variable alternative, List<Domain> domains) implements Domain {

        @Override
        public Value span(State state) {
            return domains.stream()
                    .map(domain -> domain.span(state))
                    .reduce(Value::union)
                    .orElseThrow();
        }

        @Override
        public int scale() {
            boolean hasText = domains.stream().anyMatch(domain -> domain.scale() == Expression.TEXT);
            return hasText
                    ? Expression.TEXT
                    : domains.stream().mapToInt(Domain::scale).max().orElseThrow();
        }
    }
}
