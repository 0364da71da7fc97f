package io.gridjudge.judge.check;

import static io.gridjudge.judge.text.Quantities.brief;
import static io.gridjudge.judge.text.Quantities.mebibytes;
import static io.gridjudge.judge.text.Quantities.seconds;

import io.gridjudge.judge.build.Program;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.Measurement.Stop;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.Signals;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.util.Optional;

/** Judges how a run ended, before anyone looks at its output. */
public final class VerdictDecider {
    private VerdictDecider() {}

    /** The order matters: a program that runs out of room for output or of memory often spins or crashes next. */
    public static Optional<CheckResult> of(Measurement run, ProcessSpec spec, Program program, Limits limits)
            throws IOException {
        if (run.outputBytes() > limits.outputBytes()
                || run.stop() == Stop.OUTPUT
                || run.signal() == Signals.FILE_TOO_LARGE) {
            String limit = brief(mebibytes(limits.outputBytes() / 1024));
            return Optional.of(new CheckResult(
                    Verdict.OLE, "wrote more than the limit of " + limit + ", standard error included"));
        }
        if (run.peakKiB() > limits.memoryKiB()) {
            return Optional.of(new CheckResult(Verdict.MLE, "held " + mebibytes(run.peakKiB()) + memoryLimit(limits)));
        }
        if (!run.succeeded() && program.wasRefusedMemory(run, spec.directory(), spec.errors())) {
            String held = "an allocation was refused (out of memory) while it held " + mebibytes(run.peakKiB());
            return Optional.of(new CheckResult(Verdict.MLE, held + memoryLimit(limits)));
        }
        if (run.cpuTime().compareTo(limits.cpuTime()) > 0) {
            String used = (run.stop() == Stop.NONE ? "took " : "was stopped after ") + seconds(run.cpuTime());
            return Optional.of(new CheckResult(
                    Verdict.TLE, used + " of CPU time; the limit is " + brief(seconds(limits.cpuTime()))));
        }
        if (run.stop() == Stop.WALL_TIME) {
            return Optional.of(new CheckResult(
                    Verdict.TLE,
                    "was stopped after " + seconds(run.wallTime()) + " of wall time, with only "
                            + seconds(run.cpuTime()) + " of CPU time: it sleeps or waits; the wall limit is "
                            + brief(seconds(limits.wallTime()))));
        }
        if (!run.succeeded()) {
            return Optional.of(new CheckResult(
                    Verdict.RTE, (Signals.describeEnd(run) + "\n" + ProgramOutput.ofCrash(spec.errors())).strip()));
        }

        return Optional.empty();
    }

    private static String memoryLimit(Limits limits) {
        return "; the limit is " + brief(mebibytes(limits.memoryKiB()));
    }
}
