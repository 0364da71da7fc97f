package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.sandbox.Confinement;

/** Code, and what confines its compiler and the program. The same code is built once for each. */
public record BuildTarget(Code code, Confinement confinement) {

    public boolean isConfined() {
        return confinement.confines();
    }
}
