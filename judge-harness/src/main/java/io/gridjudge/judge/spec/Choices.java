package io.gridjudge.judge.spec;

import java.math.BigDecimal;

/** Where the values of an input come from. They are only wishes: the writer takes the nearest that the spec allows. */
interface Choices {

    /** Takes how often the round has been tried before. */
    BigDecimal suggest(Variable variable, Steps steps, State state, int attempt);

    /** Tells whether another try may go another way. */
    boolean areRandom();
}
