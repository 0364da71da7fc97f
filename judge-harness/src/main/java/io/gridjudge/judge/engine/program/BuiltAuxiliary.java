package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.MachineFaults;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A validator or a generator that is ready to run. */
public record BuiltAuxiliary(AuxiliaryProgram auxiliary, Program program, Limits limits) {
    public static final int ACCEPTS = 42;
    public static final int REJECTS = 43;

    public ProcessSpec spec(List<String> arguments, Path input, RunFiles runFiles, Duration extraWallTime)
            throws IOException {
        Program.Invocation first =
                program.launcher().invocations(limits.memoryKiB()).get(0);
        List<String> command = new ArrayList<>(first.command());
        command.addAll(auxiliary.arguments());
        command.addAll(arguments);
        Duration wallTime = limits.cpuTime().plusSeconds(1).plus(extraWallTime);
        var caps = new ProcessSpec.Caps(limits.cpuTime(), wallTime, limits.memoryKiB(), limits.outputBytes());
        return program.spec(first.withCommand(command), input, caps, runFiles).wrappedBy(confinementWith(arguments));
    }

    public Confinement confinementWith(List<String> arguments) {
        return program.confinement().given(auxiliary.arguments()).given(arguments);
    }

    /** Many packages have a testlib that is changed to exit with 42, so that status always counts. */
    public boolean acceptsInput(Measurement run) {
        return run.exitedWith(ACCEPTS) || (usesTestlib() && run.exitedWith(0));
    }

    public boolean usesTestlib() {
        return auxiliary.convention() == AuxiliaryProgram.Convention.TESTLIB;
    }

    public String describeEnd(Measurement run, ProcessSpec spec) throws IOException {
        String time = Quantities.timeLimit(limits.cpuTime().toMillis());
        String memory = Quantities.memoryLimit(limits.memoryKiB());
        String cause = switch (run.stop()) {
            case CPU_TIME, WALL_TIME -> "did not end within " + time + " (limits.validation_time)";
            case MEMORY -> "took more than " + memory + " (limits.validation_memory)";
            case OUTPUT -> "wrote more than " + Quantities.memoryLimit(limits.outputBytes() / 1024);
            case NONE, FILES, PROCESSES -> run.describeEnd();
        };
        return (cause + "\n" + ProgramOutput.ofCrash(spec.errors())).strip();
    }

    /** What the input validators say of one input. */
    public record InputValidation(boolean valid, String objection) {
        public static final InputValidation VALID = new InputValidation(true, "");

        /** Throws {@link JudgeException} if the validator had to be stopped, which says nothing about the input. */
        public static InputValidation of(
                BuiltAuxiliary validator, Measurement run, ProcessSpec spec, MachineFaults faults) throws IOException {
            if (validator.acceptsInput(run)) {
                return VALID;
            }
            String said = validator.describeEnd(run, spec) + "\n" + ProgramOutput.ofCrash(spec.output());
            String objection = validator.auxiliary().name() + " did not exit with "
                    + (validator.usesTestlib() ? 0 : ACCEPTS) + ": " + said.strip()
                    + (run.exitedWith(0)
                            ? "\nif 0 means valid, as with testlib, name it under \"validator:\" in judge.yaml"
                            : "");
            if (run.stop() != Measurement.Stop.NONE || run.wasKilled()) {
                throw new JudgeException("the validator " + objection, "");
            }
            validator.program().requireStarted(spec);
            faults.checkFailure(run, spec);
            faults.checkRefusal(ProgramOutput.tail(spec.errors()));
            return new InputValidation(false, objection);
        }
    }
}
