package io.gridjudge.judge.engine.check;

import static io.gridjudge.judge.text.Quantities.seconds;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.engine.process.InteractiveRun;
import io.gridjudge.judge.engine.process.MachineFaults;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.Measurement.Stop;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Decides the verdict of one run by how it has ended.
 *
 * @param isUngraded whether a stranger wrote the program, whose last words count only where a measurement backs them
 */
public record RunVerdict(
        Program program, Limits limits, MachineFaults faults, Solution.Crash crash, boolean isUngraded) {
    private static final Pattern FAILED_WRITE =
            Pattern.compile("(Exception|Errno 27]|error|EFBIG):? [Ff]ile too large");

    /** A run that has ended. The input is the original, since the program may have changed its copy. */
    public record Ended(Measurement run, ProcessSpec spec, Path input, WrittenFiles files) {}
    /** AC means that the program ended well and left an output. */
    public CheckResult ofBatchRun(Ended ended, Path output) throws IOException {
        CheckResult end = ofEnd(ended);
        Object missing = output.equals(ended.spec().output()) ? "output" : output.getFileName();
        return end.accepts() && !Files.isRegularFile(output)
                ? new CheckResult(Verdict.WA, "it left no " + missing + " to check")
                : end;
    }

    /** A validator that rejects before the solution has ended decides, since its end may have caused the solution's. */
    public CheckResult ofInteractiveRun(
            InteractiveRun.End end, Ended solution, ProcessSpec validator, OutputChecker checker) throws IOException {
        CheckResult said = checker.resultOfInteractor(end.validator(), validator);
        boolean settled = said.verdict() == Verdict.JE || (said.verdict() == Verdict.WA && end.validatorEndedFirst());
        CheckResult ended = settled ? said : ofEnd(solution);
        CheckResult result = ended.accepts() ? said : ended;
        if (result.accepts()) {
            return checker.checkInteractorsOutput(solution.input(), result);
        }
        String last = end.transcript();
        String exchange = last.isEmpty() ? "nothing was said; is the output flushed?" : "the exchange ends:\n" + last;
        Evidence evidence = new Evidence(Excerpts.head(solution.input()), null, null, List.of(), "", null, null, null);
        return result.withMessage(result.message() + "\n" + exchange).withEvidence(evidence);
    }

    /** The order matters: a program that runs out of room for output or of memory often spins or crashes next. */
    private CheckResult ofEnd(Ended ended) throws IOException {
        CheckResult result = ofOutput(ended);
        result = result.accepts() ? ofMemory(ended.run(), ended.spec()) : result;
        result = result.accepts() ? ofTime(ended.run()) : result;
        return result.accepts() ? ofExit(ended.run(), ended.spec()) : result;
    }

    private CheckResult ofOutput(Ended ended) throws IOException {
        Measurement run = ended.run();
        if (run.stop() == Stop.OUTPUT || run.outputBytes() > limits.outputBytes()) {
            return tooMuchOutput(
                    run.stop() != Stop.OUTPUT && ended.files().bytes() > 0
                            ? ", standard error and files included"
                            : ", standard error included");
        }
        if (run.stop() == Stop.FILES) {
            return new CheckResult(Verdict.OLE, run.describeEnd());
        }
        // The file may lie elsewhere or be gone, and then only the words for the failed write tell.
        boolean wasCutOff = run.endedBy(Measurement.SIGXFSZ)
                || ended.files().oneIsFull()
                || (!run.succeeded()
                        && !isUngraded
                        && FAILED_WRITE
                                .matcher(ProgramOutput.tail(ended.spec().errors()))
                                .find());
        if (wasCutOff) {
            faults.checkFileSize(ended.spec().caps());
            return tooMuchOutput(" to a file");
        }
        return CheckResult.ACCEPTED;
    }

    private CheckResult tooMuchOutput(String where) {
        return new CheckResult(
                Verdict.OLE,
                "wrote more than the limit of " + Quantities.memoryLimit(limits.outputBytes() / 1024) + where);
    }

    private CheckResult ofMemory(Measurement run, ProcessSpec spec) throws IOException {
        boolean tooLarge = run.peakKiB() > limits.memoryKiB();
        Program.Refusal refusal = Program.Refusal.NOBODY;
        if (!run.succeeded()) {
            boolean isCredible = !isUngraded || run.peakKiB() > limits.memoryKiB() / 2;
            refusal = program.launcher().refusedMemory(run, spec, isCredible ? ProgramOutput.tail(spec.errors()) : "");
        }
        if (!tooLarge && (refusal == Program.Refusal.SYSTEM || run.stop() == Stop.MEMORY)) {
            faults.checkMemory(spec.caps());
        }
        if (tooLarge || refusal != Program.Refusal.NOBODY) {
            String held = tooLarge ? "held " : "an allocation was refused (out of memory) while it held ";
            String limit = Quantities.memoryLimit(limits.memoryKiB());
            return new CheckResult(Verdict.MLE, held + Quantities.mebibytes(run.peakKiB()) + "; the limit is " + limit);
        }
        return CheckResult.ACCEPTED;
    }

    private CheckResult ofTime(Measurement run) {
        if (run.cpuTime().compareTo(limits.cpuTime()) > 0) {
            String used = (run.stop() == Stop.NONE ? "took " : "was stopped after ") + seconds(run.cpuTime());
            String limit = Quantities.timeLimit(limits.cpuTime().toMillis());
            String kind = run.cpuTimeIsIncomplete()
                    ? " of wall time, which counts since the time of its child processes is unknown"
                    : " of CPU time";
            return new CheckResult(Verdict.TLE, used + kind + "; the limit is " + limit);
        }
        if (run.stop() == Stop.WALL_TIME) {
            String message =
                    "was stopped after %s of wall time, with only %s of CPU time: it sleeps or waits; the wall limit is ";
            String limit = Quantities.timeLimit(limits.wallTime().toMillis());
            return new CheckResult(
                    Verdict.TLE, message.formatted(seconds(run.wallTime()), seconds(run.cpuTime())) + limit);
        }
        return CheckResult.ACCEPTED;
    }

    private CheckResult ofExit(Measurement run, ProcessSpec spec) throws IOException {
        if (run.stop() == Stop.PROCESSES) {
            return new CheckResult(Verdict.RTE, run.describeEnd());
        }
        if (!run.succeeded()) {
            String lastLine = StringUtils.substringAfterLast(
                    ProgramOutput.tail(spec.errors()).stripTrailing(), "\n");
            if (run.exitedWith(MethodDriver.MISFIT_STATUS) && lastLine.startsWith(MethodDriver.MISFIT)) {
                // A student may have given the method other types, or printed this.
                return new CheckResult(
                        isUngraded ? Verdict.RTE : Verdict.JE,
                        ProgramOutput.firstLines(List.of(lastLine), 1) + "; correct the case, or the method's types");
            }
            program.requireStarted(spec);
            faults.checkFailure(run, spec);
            String errors = ProgramOutput.tail(spec.errors());
            String doubts = doubt(() -> faults.checkRefusal(errors), crash == Solution.Crash.FORBIDDEN);
            if (run.endedBy(Measurement.SIGSEGV)) {
                doubts += doubt(
                        () -> faults.checkSegmentationFault(run, spec.caps(), crash != Solution.Crash.FORBIDDEN),
                        crash != Solution.Crash.REQUIRED);
            }
            String message = run.describeEnd() + "\n" + ProgramOutput.ofCrash(spec.errors());
            return new CheckResult(Verdict.RTE, message.strip() + doubts);
        }
        return CheckResult.ACCEPTED;
    }

    /** Returns a line on why the machine may be to blame, or throws that if it is to decide. */
    private static String doubt(Runnable check, boolean decides) {
        try {
            check.run();
            return "";
        } catch (JudgeException doubt) {
            if (decides) {
                throw doubt;
            }
            return "\n" + doubt.getMessage();
        }
    }
}
