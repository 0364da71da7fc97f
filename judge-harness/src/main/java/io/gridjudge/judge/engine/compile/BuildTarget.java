package io.gridjudge.judge.engine.compile;

import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;

/** Code, and what confines its compiler and the program. The same code is built once for each. */
public record BuildTarget(Code code, Confinement confinement) {

    public boolean isConfined() {
        return confinement.confines();
    }
}
