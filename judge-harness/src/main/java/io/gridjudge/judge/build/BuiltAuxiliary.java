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
public record BuiltAuxiliary(AuxiliaryProgram auxiliary, Program program, Limits limits) {
    public static final int ACCEPTS = 42;
    public static final int REJECTS = 43;

    public ProcessSpec spec(List<String> arguments, Path input, RunFiles runFiles, Duration extraWallTime)
            throws IOException {
        List<String> command =
                new ArrayList<>(program.launcher().commands(limits.memoryKiB()).get(0));
        command.addAll(auxiliary.arguments());
        command.addAll(arguments);
        Duration wallTime = limits.cpuTime().plusSeconds(1).plus(extraWallTime);
        var caps = new ProcessSpec.Caps(limits.cpuTime(), wallTime, limits.memoryKiB(), limits.outputBytes());
        return program.spec(command, input, caps, runFiles);
    }

    /** Says how a run ended that did not end as it should. */
    public String describeEnd(Measurement run, ProcessSpec spec) throws IOException {
        String time = Quantities.timeLimit(limits.cpuTime().toMillis());
        String memory = Quantities.memoryLimit(limits.memoryKiB());
        String cause = switch (run.stop()) {
            case CPU_TIME, WALL_TIME -> "did not end within " + time + " (limits.validation_time)";
            case MEMORY -> "took more than " + memory + " (limits.validation_memory)";
            case OUTPUT -> "wrote more than " + Quantities.memoryLimit(limits.outputBytes() / 1024);
            case NONE -> Signals.describeEnd(run);
        };
        return (cause + "\n" + ProgramOutput.ofCrash(spec.errors())).strip();
    }
}
