package io.gridjudge.judge.spec;

import java.io.Writer;
import java.math.BigDecimal;

/** Finds at once whether a spec can print too much. It writes only the first round of each loop of the largest input. */
final class SizeEstimate extends InputWriter {

    // What the rounds that were left out would have printed.
    private double skipped;

    private SizeEstimate(Statement.Repeat whole) {
        super(
                whole,
                new Choices() {
                    @Override
                    public BigDecimal suggest(Variable variable, Steps steps, State state, int attempt) {
                        return variable.role == Variable.Role.VALUE && !variable.structures.isEmpty()
                                ? steps.low()
                                : steps.high();
                    }

                    @Override
                    public boolean areRandom() {
                        return false;
                    }
                },
                Writer.nullWriter(),
                0);
    }

    /** Throws {@link SpecFault} if it can. */
    static void check(Statement.Repeat whole) {
        try {
            new SizeEstimate(whole).run();
        } catch (Violation deadEnd) {
            // The rest is unknown. Writing has a bound of its own.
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
        // A round that prints nothing still takes time. Where rounds share a sum, the first may have had all of it.
        skipped += next.left() * (next.loop().isBudgeted ? 1 : Math.max(length() + skipped - before, 1));
        if (length() + skipped > MAX_BYTES) {
            throw tooLarge(next.loop().place);
        }
    }
}
