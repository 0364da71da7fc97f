package io.gridjudge.judge.spec;

import java.io.Writer;
import java.math.BigDecimal;

/** Finds at once whether a spec can print too much. It writes only the first round of each loop of the largest input. */
final class SizeEstimate extends InputWriter {

    private static final int ALTERNATIVES = 5;

    // What the rounds that were left out would have printed.
    private double skipped;

    private final Longest choices;

    private SizeEstimate(Statement.Repeat whole, Longest choices) {
        super(whole, choices, Writer.nullWriter(), 0);
        this.choices = choices;
    }

    /** Rounds that share a sum are either all as short as it allows, or only the first is counted. */
    private record Longest(int alternative, boolean isSumSpread) implements Choices {

        @Override
        public BigDecimal suggest(Variable variable, Steps steps, State state, int attempt) {
            if (variable.role == Variable.Role.ALTERNATIVE) {
                return BigDecimal.valueOf(alternative);
            }
            boolean isLow = variable.role == Variable.Role.VALUE
                    ? variable.guides.isEmpty()
                            && steps.low().toPlainString().length()
                                    > steps.high().toPlainString().length()
                    : isSumSpread
                            && variable.loop.isBudgeted
                            && variable.guides.stream()
                                    .flatMap(Condition::terms)
                                    .anyMatch(Expression.Total.class::isInstance);
            return isLow ? steps.low() : steps.high();
        }

        @Override
        public boolean areRandom() {
            return false;
        }
    }

    /** Throws {@link SpecFault} if it can. */
    static void check(Statement.Repeat whole) {
        for (int way = 0; way < 2 * ALTERNATIVES; way++) {
            try {
                new SizeEstimate(whole, new Longest(way / 2, way % 2 == 1)).run();
            } catch (Violation deadEnd) {
                // The rest is unknown. Writing has a bound of its own.
            }
        }
    }

    @Override
    boolean isPartial() {
        return true;
    }

    @Override
    void round(State.Round next, Runnable body) {
        double before = length() + skipped;
        body.run();
        // A round that prints nothing still takes time.
        skipped += next.left()
                * (next.loop().isBudgeted && !choices.isSumSpread() ? 1 : Math.max(length() + skipped - before, 1));
        if (length() + skipped > MAX_BYTES) {
            throw tooLarge(next.loop().place);
        }
    }
}
