package io.gridjudge.judge.spec;

import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A number or a text that is worked out from what has been drawn. */
sealed interface Expression {

    /** The scale of a text. */
    int TEXT = -1;

    Value valueIn(State state);

    /** Returns the number of decimals, or {@link #TEXT}. */
    int scale();

    default Stream<Expression> operands() {
        return Stream.empty();
    }

    /** Returns it and all that it is made of, but not what a total adds up. */
    default Stream<Expression> terms() {
        return Stream.concat(Stream.of(this), operands().flatMap(Expression::terms));
    }

    default Stream<Variable> variables() {
        return terms().filter(Reference.class::isInstance).map(term -> ((Reference) term).variable());
    }

    record Constant(Value value) implements Expression {

        @Override
        public Value valueIn(State state) {
            return value;
        }

        @Override
        public int scale() {
            return value.text() != null ? TEXT : value.low().scale();
        }
    }

    record Reference(Variable variable) implements Expression {

        @Override
        public Value valueIn(State state) {
            return state.valueOf(variable);
        }

        @Override
        public int scale() {
            return variable.domain.scale();
        }
    }

    /** The number of a loop's round, counted from 1. */
    record Index(Loop loop) implements Expression {

        @Override
        public Value valueIn(State state) {
            State.Round round = state.roundOf(loop);
            return round != null
                    ? Value.of(round.index() + 1L)
                    : Value.ONE.union(loop.count.valueIn(state).max(Value.ONE));
        }

        @Override
        public int scale() {
            return 0;
        }
    }

    record Operation(BinaryOperator<Value> operator, Expression left, Expression right, int scale, Place place)
            implements Expression {

        @Override
        public Value valueIn(State state) {
            try {
                return operator.apply(left.valueIn(state), right.valueIn(state));
            } catch (ArithmeticException e) {
                throw new SpecFault(
                        place,
                        "this cannot be worked out (" + e.getMessage() + ")",
                        "narrow the bounds of its operands");
            }
        }

        @Override
        public Stream<Expression> operands() {
            return Stream.of(left, right);
        }
    }

    /**
     * A sum, a minimum or a maximum over the rounds of nested loops.
     *
     * @param loops the outermost first
     * @param extreme null for a sum
     */
    record Total(
            Expression term, List<Loop> loops, @Nullable BinaryOperator<Value> extreme, int slot)
            implements Expression {

        @Override
        public Value valueIn(State state) {
            Value past = state.totalOf(this);
            if (extreme == null) {
                return Objects.requireNonNullElse(past, Value.ZERO).plus(toCome(0, state));
            }
            if (state.isDone(loops.get(0))) {
                return Objects.requireNonNullElse(past, Value.ZERO);
            }
            Value known = state.roundOf(loops.get(loops.size() - 1)) == null ? past : with(past, state);
            Value any = state.outside(loops.get(0), () -> term.valueIn(state));
            return known == null ? any : known.union(extreme.apply(known, any));
        }

        /** Adds the round that is under way. */
        Value with(@Nullable Value past, State state) {
            Value now = term.valueIn(state);
            return past == null ? now : extreme == null ? past.plus(now) : extreme.apply(past, now);
        }

        /** Returns what one of the loops has yet to add, the round that is under way included. */
        private Value toCome(int level, State state) {
            if (level == loops.size()) {
                return term.valueIn(state);
            }
            Loop loop = loops.get(level);
            if (state.isDone(loop)) {
                return Value.ZERO;
            }
            State.Round round = state.roundOf(loop);
            Value each = state.outside(loop, () -> toCome(level + 1, state));
            return round == null
                    ? loop.count.valueIn(state).max(Value.ZERO).times(each)
                    : toCome(level + 1, state).plus(Value.of(round.left()).times(each));
        }

        @Override
        public int scale() {
            return term.scale();
        }
    }
}
