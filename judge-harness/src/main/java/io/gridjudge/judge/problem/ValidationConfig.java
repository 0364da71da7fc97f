package io.gridjudge.judge.problem;

import java.util.List;

/** How inputs and outputs are checked: without output validators, by the default one. The limits are the validators'. */
public record ValidationConfig(
        List<AuxiliaryProgram> inputValidators,
        List<String> unrunInputValidators,
        List<AuxiliaryProgram> outputValidators,
        boolean interactive,
        int maxPasses,
        Limits limits) {

    /** Tells whether a solution's output depends on the input alone, and so can serve as an answer. */
    public boolean isBatch() {
        return !interactive && maxPasses == 1;
    }
}
