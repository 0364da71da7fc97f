package io.gridjudge.judge.problem;

import java.util.List;

/**
 * How a problem's inputs and outputs are checked.
 *
 * @param unrunInputValidators the names of those that the judge cannot run
 * @param outputValidators empty for the default one
 * @param passes how often a solution may be run for one case
 * @param limits for each run of a validator or generator
 */
public record ValidationConfig(
        List<AuxiliaryProgram> inputValidators,
        List<String> unrunInputValidators,
        List<AuxiliaryProgram> outputValidators,
        boolean interactive,
        int passes,
        Limits limits) {

    /** Tells whether a solution's output depends on the input alone, and so can serve as an answer. */
    public boolean isBatch() {
        return !interactive && passes == 1;
    }
}
