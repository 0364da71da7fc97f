package io.gridjudge.judge.check;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.build.BuiltAuxiliary;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;

/** What the input validators say of one input. */
public record InputValidation(boolean valid, String objection) {
    public static final InputValidation VALID = new InputValidation(true, "");

    /** Throws {@link JudgeException} if the validator had to be stopped, which says nothing about the input. */
    public static InputValidation of(BuiltAuxiliary validator, Measurement run, ProcessSpec spec) throws IOException {
        if (run.exitedWith(BuiltAuxiliary.ACCEPTS)) {
            return VALID;
        }
        String said = validator.describeEnd(run, spec) + "\n" + ProgramOutput.ofCrash(spec.output());
        String objection = validator.auxiliary().name() + " did not exit with 42: " + said.strip();
        if (run.stop() != Measurement.Stop.NONE) {
            throw new JudgeException("the validator " + objection, "");
        }
        return new InputValidation(false, objection);
    }
}
