package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.Helper;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.program.Diagnostics;
import io.gridjudge.judge.program.Program;
import io.gridjudge.judge.run.Launch;
import io.gridjudge.judge.run.Measurement;
import io.gridjudge.judge.run.Signals;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A validator or a generator that is ready to run. */
record Tool(Helper helper, Program program, Limits limits) {
    static final int ACCEPTS = 42;
    static final int REJECTS = 43;

    /** Keeps the output, and a working directory, in the desk's folder. */
    Launch launch(List<String> arguments, Path input, Desk desk, Duration extraWallTime) throws IOException {
        List<String> command =
                new ArrayList<>(program.commands(limits.memoryKiB()).get(0));
        command.addAll(helper.arguments());
        command.addAll(arguments);
        Launch.Caps caps = new Launch.Caps(
                limits.cpuTime(),
                limits.cpuTime().plusSeconds(1).plus(extraWallTime),
                limits.memoryKiB(),
                limits.outputBytes());
        return desk.launch(program, command, input, caps);
    }

    /** Says how a run ended that did not end as it should. */
    String describeEnd(Measurement run, Launch launch) throws IOException {
        String cause = switch (run.stop()) {
            case CPU_TIME, WALL_TIME ->
                "did not end within " + Quantities.timeLimit(limits.cpuTime().toMillis()) + " (limits.validation_time)";
            case MEMORY ->
                "took more than " + Quantities.brief(Quantities.mebibytes(limits.memoryKiB()))
                        + " (limits.validation_memory)";
            case OUTPUT -> "wrote more than " + Quantities.brief(Quantities.mebibytes(limits.outputBytes() / 1024));
            case NONE -> Signals.describeEnd(run);
        };
        return (cause + "\n" + Diagnostics.ofCrash(launch.errors())).strip();
    }

    static boolean endedWith(int status, Measurement run) {
        return run.stop() == Measurement.Stop.NONE && run.signal() == 0 && run.exitStatus() == status;
    }
}
