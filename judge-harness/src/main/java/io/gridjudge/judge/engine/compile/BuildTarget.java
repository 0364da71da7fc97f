package io.gridjudge.judge.engine.compile;

import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Code, and what confines its compiler and the program. The same code is built once for each. */
public record BuildTarget(Code code, Confinement confinement) {

    public boolean isConfined() {
        return confinement.confines();
    }

    /** Every run looks its build up, and sources may have thousands of shared files. */
    @Override
    public int hashCode() {
        return code instanceof Code.Sources sources ? sources.location().hashCode() : code.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BuildTarget target
                && Objects.equals(code, target.code)
                && Objects.equals(confinement, target.confinement);
    }
}
