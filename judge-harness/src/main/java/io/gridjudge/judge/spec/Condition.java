package io.gridjudge.judge.spec;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Comparisons of which one has to hold. The text is how the spec writes them. */
record Condition(List<Comparison> anyOf, String text, Place place) {

    /** Each relation holds for some of the three ways in which two values can lie. */
    enum Relation {
        AT_MOST("<=", true, true, false),
        AT_LEAST(">=", false, true, true),
        EQUAL("==", false, true, false),
        UNEQUAL("!=", true, false, true),
        LESS("<", true, false, false),
        GREATER(">", false, false, true);

        final String symbol;
        private final boolean ifLess;
        private final boolean ifEqual;
        private final boolean ifGreater;

        Relation(String symbol, boolean ifLess, boolean ifEqual, boolean ifGreater) {
            this.symbol = symbol;
            this.ifLess = ifLess;
            this.ifEqual = ifEqual;
            this.ifGreater = ifGreater;
        }

        Relation opposite() {
            return Stream.of(values())
                    .filter(other -> other.ifLess != ifLess && other.ifEqual != ifEqual && other.ifGreater != ifGreater)
                    .findFirst()
                    .orElseThrow();
        }
    }

    record Comparison(Expression left, Relation relation, Expression right) {

        private int miss(State state) {
            Value one = left.valueIn(state);
            Value other = right.valueIn(state);
            boolean isText = left.scale() == Expression.TEXT;
            if (isText && (one.text() == null || other.text() == null)) {
                return 0;
            }
            int least = isText ? one.compareTo(other) : one.low().compareTo(other.high());
            int most = isText ? least : one.high().compareTo(other.low());
            boolean mayHold = (relation.ifLess && least < 0)
                    || (relation.ifEqual && least <= 0 && most >= 0)
                    || (relation.ifGreater && most > 0);
            return mayHold ? 0 : relation == Relation.EQUAL && most < 0 ? -1 : 1;
        }
    }

    static Condition of(Expression left, Relation relation, Expression right, Place place) {
        return new Condition(List.of(new Comparison(left, relation, right)), "", place);
    }

    /** Returns 0 if it holds, or still can. An equation that is missed has a sign for each side, so that a search can close in. */
    int miss(State state) {
        int miss = 0;
        for (Comparison comparison : anyOf) {
            miss = comparison.miss(state);
            if (miss == 0) {
                break;
            }
        }
        return miss;
    }

    /** Tells whether it holds whatever is drawn from now on. */
    boolean isCertain(State state) {
        return anyOf.stream()
                .anyMatch(one -> new Comparison(one.left(), one.relation().opposite(), one.right()).miss(state) != 0);
    }

    /** Tells whether the numbers that meet it lie together, as they do unless it has a remainder or alternatives. */
    boolean isBound() {
        return anyOf.size() == 1 && anyOf.get(0).relation() != Relation.UNEQUAL && !text.contains("%");
    }

    Stream<Expression> terms() {
        return anyOf.stream().flatMap(one -> Stream.of(one.left(), one.right())).flatMap(Expression::terms);
    }

    String describeMiss(State state) {
        return text + " does not hold: it comes to "
                + anyOf.stream()
                        .map(one -> one.left().valueIn(state) + " " + one.relation().symbol + " "
                                + one.right().valueIn(state))
                        .collect(Collectors.joining(" or "));
    }
}
