package io.gridjudge.judge.check;

import static io.gridjudge.judge.text.Quantities.seconds;

import io.gridjudge.judge.build.Program;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.process.InteractiveRun;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.Measurement.Stop;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Decides the verdict of one run: first by how it ended, and then by its output. */
public record RunVerdict(Program program, Limits limits, OutputChecker checker) {
    /** Where the output is not to be checked, AC means that the program ended well and left one. */
    public CheckResult ofBatchRun(Measurement run, ProcessSpec spec, Path output, boolean checkOutput)
            throws IOException {
        CheckResult end = ofEnd(run, spec);
        if (end.accepts() && !Files.isRegularFile(output)) {
            Object missing = output.equals(spec.output()) ? "output" : output.getFileName();
            end = new CheckResult(Verdict.WA, "it left no " + missing + " to check");
        }
        if (!end.accepts() || !checkOutput) {
            return end.accepts() ? end : end.withEvidence(checker.evidence(spec.input(), output));
        }
        CheckResult result = checker.check(spec.input(), output);
        // A JVM exits with 0 although a thread other than main has died.
        String crash = result.verdict() == Verdict.WA ? ProgramOutput.ofCrash(spec.errors()) : "";
        return crash.startsWith(ProgramOutput.UNCAUGHT) ? result.withMessage(result.message() + "\n" + crash) : result;
    }

    /** A validator that rejects before the solution has ended decides, since its end may have caused the solution's. */
    public CheckResult ofInteractiveRun(InteractiveRun.End end, ProcessSpec solution, ProcessSpec validator, Path input)
            throws IOException {
        CheckResult said = checker.resultOfInteractor(end.validator(), validator);
        boolean settled = said.verdict() == Verdict.JE || (said.verdict() == Verdict.WA && end.validatorEndedFirst());
        CheckResult ended = settled ? said : ofEnd(end.solution(), solution);
        CheckResult result = ended.accepts() ? said : ended;
        if (result.accepts()) {
            return result;
        }
        String last = end.transcript();
        String exchange = last.isEmpty() ? "nothing was said; is the output flushed?" : "the exchange ends:\n" + last;
        Evidence evidence = new Evidence(Excerpts.head(input), null, null);
        return result.withMessage(result.message() + "\n" + exchange).withEvidence(evidence);
    }

    /** The order matters: a program that runs out of room for output or of memory often spins or crashes next. */
    private CheckResult ofEnd(Measurement run, ProcessSpec spec) throws IOException {
        boolean wasCutOff = run.stop() == Stop.OUTPUT || run.signal() == Measurement.SIGXFSZ;
        if (wasCutOff || run.outputBytes() > limits.outputBytes()) {
            String limit = Quantities.memoryLimit(limits.outputBytes() / 1024);
            return new CheckResult(Verdict.OLE, "wrote more than the limit of " + limit + ", standard error included");
        }
        boolean tooLarge = run.peakKiB() > limits.memoryKiB();
        if (tooLarge || (!run.succeeded() && program.launcher().wasRefusedMemory(run, spec))) {
            String held = tooLarge ? "held " : "an allocation was refused (out of memory) while it held ";
            String limit = Quantities.memoryLimit(limits.memoryKiB());
            return new CheckResult(Verdict.MLE, held + Quantities.mebibytes(run.peakKiB()) + "; the limit is " + limit);
        }
        if (run.cpuTime().compareTo(limits.cpuTime()) > 0) {
            String used = (run.stop() == Stop.NONE ? "took " : "was stopped after ") + seconds(run.cpuTime());
            String limit = Quantities.timeLimit(limits.cpuTime().toMillis());
            return new CheckResult(Verdict.TLE, used + " of CPU time; the limit is " + limit);
        }
        if (run.stop() == Stop.WALL_TIME) {
            String message =
                    "was stopped after %s of wall time, with only %s of CPU time: it sleeps or waits; the wall limit is ";
            String limit = Quantities.timeLimit(limits.wallTime().toMillis());
            return new CheckResult(
                    Verdict.TLE, message.formatted(seconds(run.wallTime()), seconds(run.cpuTime())) + limit);
        }
        if (!run.succeeded()) {
            String message = run.describeEnd() + "\n" + ProgramOutput.ofCrash(spec.errors());
            return new CheckResult(Verdict.RTE, message.strip());
        }
        return CheckResult.ACCEPTED;
    }
}
