package io.gridjudge.judge.goal.search.audit;

import java.util.Set;

/**
 * An instruction at which mutants depart from the original.
 *
 * @param method the index of the method in its class
 * @param instruction the index of the instruction in the method, as ASM's tree counts
 */
record Site(String className, int method, int instruction, Probe probe) {
    /** What is noted there. Each has up to three outcomes. */
    enum Probe {
        /** The one outcome is that it was reached. */
        REACHED,
        /** Whether the operands of a comparison of integers were less, equal or greater. */
        COMPARISON,
        /** The one outcome is that the long which it gives does not fit an int. */
        WIDE_RESULT
    }

    static final Set<Integer> ONLY_OUTCOME = Set.of(0);
    static final int LESS = 0;
    static final int EQUAL = 1;
    static final int GREATER = 2;
}
