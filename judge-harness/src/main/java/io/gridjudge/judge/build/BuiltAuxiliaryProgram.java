package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.process.Signals;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A validator or a generator that is ready to run. */
public record BuiltAuxiliaryProgram(AuxiliaryProgram auxiliary, Program program, Limits limits) {
    public static final int ACCEPTS = 42;
    public static final int REJECTS = 43;

    /** Keeps the output, and a working directory, in the desk's folder. */
    public ProcessSpec spec(List<String> arguments, Path input, RunFiles runFiles, Duration extraWallTime)
            throws IOException {
        List<String> command =
                new ArrayList<>(program.commands(limits.memoryKiB()).get(0));
        command.addAll(auxiliary.arguments());
        command.addAll(arguments);
        ProcessSpec.Caps caps = new ProcessSpec.Caps(
                limits.cpuTime(),
                limits.cpuTime().plusSeconds(1).plus(extraWallTime),
                limits.memoryKiB(),
                limits.outputBytes());
        return runFiles.spec(program, command, input, caps);
    }

    /** Says how a run ended that did not end as it should. */
    public String describeEnd(Measurement run, ProcessSpec spec) throws IOException {
        String cause = switch (run.stop()) {
            case CPU_TIME, WALL_TIME ->
                "did not end within " + Quantities.timeLimit(limits.cpuTime().toMillis()) + " (limits.validation_time)";
            case MEMORY ->
                "took more than " + Quantities.brief(Quantities.mebibytes(limits.memoryKiB()))
                        + " (limits.validation_memory)";
            case OUTPUT -> "wrote more than " + Quantities.brief(Quantities.mebibytes(limits.outputBytes() / 1024));
            case NONE -> Signals.describeEnd(run);
        };
        return (cause + "\n" + ProgramOutput.ofCrash(spec.errors())).strip();
    }

    public static boolean endedWith(int status, Measurement run) {
        return run.stop() == Measurement.Stop.NONE && run.signal() == 0 && run.exitStatus() == status;
    }
}
