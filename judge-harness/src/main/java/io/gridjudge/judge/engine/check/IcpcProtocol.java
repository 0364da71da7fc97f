package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** The package format's way: {@code validator INPUT ANSWER FEEDBACK_DIR/ < OUTPUT}, which exits with 42 or 43. */
record IcpcProtocol(ValidatorFeedback feedback, boolean interactive) implements ValidatorProtocol {
    private static final int MAX_TESTLIB_STATUS = 8;

    @Override
    public List<String> arguments(CaseCopies files) {
        return List.of("" + files.input(), "" + files.answer(), feedback.folder() + File.separator);
    }

    @Override
    public boolean readsOutputAsInput() {
        return true;
    }

    @Override
    public boolean mayAccept(Measurement run) {
        return run.exitedWith(BuiltAuxiliary.ACCEPTS);
    }

    @Override
    public CheckResult resultOf(BuiltAuxiliary validator, Measurement run, ProcessSpec spec) throws IOException {
        String shown =
                ProgramOutput.firstLines(feedback.message().strip().lines().toList(), MESSAGE_LINES);
        String name = "the validator " + validator.auxiliary().name();
        if (mayAccept(run)) {
            return new CheckResult(Verdict.AC, shown);
        }
        if (!run.exitedWith(BuiltAuxiliary.REJECTS)) {
            String end = validator.describeEnd(run, spec) + "\n" + shown;
            return new CheckResult(Verdict.JE, name + " has to exit with 42 or 43: " + end.strip() + hintOn(run));
        }
        if (Files.exists(feedback.nextInput())) {
            return new CheckResult(Verdict.JE, name + " wrote nextpass.in but rejected the output; do only one");
        }
        String reason = shown.isEmpty() ? name + " rejects the output\n" + ProgramOutput.ofCrash(spec.errors()) : shown;
        return new CheckResult(Verdict.WA, reason.strip());
    }

    private String hintOn(Measurement run) {
        return run.exitStatus() <= MAX_TESTLIB_STATUS && run.exitedWith(run.exitStatus())
                ? "\nif it is called as testlib's are, with INPUT OUTPUT ANSWER, name it in judge.yaml, as in \""
                        + (interactive ? "interactor" : "checker") + ": output_validator\""
                : "";
    }
}
