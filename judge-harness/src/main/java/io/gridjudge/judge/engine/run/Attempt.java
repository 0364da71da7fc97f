package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.check.OutputChecker;
import io.gridjudge.judge.engine.check.RunVerdict;
import io.gridjudge.judge.engine.check.WrittenFiles;
import io.gridjudge.judge.engine.process.InteractiveRun;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem.IoFiles;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** One try at a case with one command, through every pass. */
final class Attempt {
    // An exchange with no longer pause than this was still going on.
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final PreparedCase task;
    private final Program.Invocation invocation;
    private final Confinement confinement;
    private final ProcessSpec.Caps caps;
    private final ProcessRunner runner;
    private final RunFiles runFiles;
    private final OutputChecker checker;
    private final RunVerdict verdict;
    private final FailedOutputs.Streams failedStreams;

    /** If the solution fails, what it has printed is moved to the given files. */
    Attempt(
            PreparedCase task,
            Program.Invocation start,
            ProcessSpec.Caps caps,
            ProcessRunner runner,
            RunFiles runFiles,
            FailedOutputs.Streams failedStreams)
            throws IOException {
        this.task = task;
        this.failedStreams = failedStreams;
        this.caps = caps;
        this.runner = runner;
        this.runFiles = runFiles;
        List<String> command = task.instrumentation().applyTo(start.command());
        List<String> arguments = new ArrayList<>(task.solution().arguments());
        arguments.addAll(task.test().settings().forSolution());
        command.addAll(arguments);
        confinement =
                task.instrumentation().applyTo(task.program().confinement()).given(arguments);
        invocation = start.withCommand(command);
        // A validator might load a student's file in place of a library.
        boolean showsSources = task.problem().ioFiles().holdsSources()
                && !(confinement.confines() && task.solution().isUngraded());
        checker = new OutputChecker(
                task.problem().validation(),
                task.validators(),
                task.test(),
                showsSources ? task.program() : null,
                runFiles,
                runner);
        verdict = new RunVerdict(
                task.program(),
                task.limits(),
                checker,
                runner.faults(),
                task.solution().crashOn(task.test()),
                task.solution().isUngraded());
    }

    AttemptResult run() throws IOException {
        int passes = task.problem().validation().maxPasses();
        AttemptResult last = pass(task.test().input());
        Path input;
        for (int pass = 2; last.result().accepts() && (input = checker.takeNextInput()) != null; pass++) {
            if (pass > passes) {
                String remedy = passes == 1 ? "set \"type: multi-pass\"" : "raise limits.validation_passes";
                String message = "the validator asks for pass " + pass + " of " + passes + "; correct it, or " + remedy;
                return resultOf(new CheckResult(Verdict.JE, message), last.run(), false);
            }
            AttemptResult next = pass(input);
            CheckResult result = next.result();
            result = result.accepts() ? result : result.withMessage("pass " + pass + ": " + result.message());
            last = resultOf(result, next.run().atLeast(last.run()), next.keptWaiting());
        }
        TestData data = task.problem().data();
        CheckResult result = last.result();
        result = data.scoring() == null ? result : checker.scored(result, data.scoringOf(task.test()));
        List<String> phrases = checker.saidAmong(task.solution().requiredMessages());
        return new AttemptResult(result, last.run(), last.keptWaiting(), phrases, failedStreams);
    }

    private AttemptResult resultOf(CheckResult result, Measurement run, boolean keptWaiting) {
        return new AttemptResult(result, run, keptWaiting, List.of(), failedStreams);
    }

    private AttemptResult pass(Path input) throws IOException {
        return task.problem().validation().interactive() ? runInteractive(input) : runBatch(input);
    }

    private ProcessSpec spec(Path input) throws IOException {
        ProcessSpec spec = task.program().spec(invocation, input, caps, runFiles);
        task.test().copyFilesTo(spec.directory());
        if (task.problem().ioFiles().holdsSources()) {
            task.program().copySourcesTo(spec.directory());
        }
        return spec.wrappedBy(confinement);
    }

    private WrittenFiles writtenFiles(ProcessSpec spec) {
        boolean startsEmpty = task.program().files() == null
                && task.test().files() == null
                && task.problem().ioFiles().equals(IoFiles.STANDARD);
        return new WrittenFiles(spec, runner.machine(), startsEmpty);
    }

    private AttemptResult runBatch(Path input) throws IOException {
        ProcessSpec spec = spec(input);
        IoFiles files = task.problem().ioFiles();
        if (files.inputFile() != null) {
            // The solution may have brought a folder of that name.
            FileTrees.removeQuietly(spec.directory().resolve(files.inputFile()));
            Files.copy(input, spec.directory().resolve(files.inputFile()));
        }
        WrittenFiles written = writtenFiles(spec);
        Measurement run = runner.run(spec, task.instrumentation().observer());
        String named = files.outputFile();
        Path output = named == null ? spec.output() : spec.directory().resolve(named);
        if (files.allCountAsOutput()) {
            run = run.withMoreOutput(written.bytes());
        } else if (named != null && Files.isRegularFile(output)) {
            run = run.withMoreOutput(Files.size(output));
        }
        Path copy = task.outputCopy();
        CheckResult result = verdict.ofBatchRun(new RunVerdict.Ended(run, spec, input, written), output, copy == null);
        if (!result.accepts() || named != null) {
            runner.faults().checkDisk(spec.directory(), 0);
        }
        if (copy != null && result.accepts()) {
            Files.copy(output, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        return resultOf(withStreams(result, output, spec.errors()), run, false);
    }

    private CheckResult withStreams(CheckResult result, Path output, Path errors) throws IOException {
        if (result.accepts()) {
            return result;
        }
        CheckResult explained = result.withErrors(errors);
        moveIfFile(output, failedStreams.output());
        moveIfFile(errors, failedStreams.errors());
        return explained;
    }

    private static void moveIfFile(Path from, Path to) throws IOException {
        if (Files.isRegularFile(from, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private AttemptResult runInteractive(Path input) throws IOException {
        ProcessSpec solution = spec(runFiles.newPipe());
        WrittenFiles written = writtenFiles(solution);
        ProcessSpec validator = checker.interactor(input, caps.wallTime().plus(caps.cpuTime()));
        InteractiveRun.End end = InteractiveRun.run(
                runner,
                solution,
                validator,
                checker::interactorMayAccept,
                task.instrumentation().observer());
        Measurement run =
                end.solution().withMoreOutput(task.problem().ioFiles().allCountAsOutput() ? written.bytes() : 0);
        Duration validatorTime = end.validator().cpuTime();
        boolean wasBusy = validatorTime.compareTo(run.wallTime().dividedBy(4)) > 0;
        boolean keptWaiting = run.stop() == Measurement.Stop.WALL_TIME
                && (wasBusy || end.silence().compareTo(PAUSE) < 0);
        Path copy = task.outputCopy();
        CheckResult result = verdict.ofInteractiveRun(
                end, new RunVerdict.Ended(run, solution, input, written), validator, copy == null);
        if (copy != null && result.accepts()) {
            Files.copy(checker.interactorsOutput(), copy, StandardCopyOption.REPLACE_EXISTING);
        }
        return resultOf(withStreams(result, solution.output(), solution.errors()), run, keptWaiting);
    }

    /** One try at a case. An interactive solution that was kept waiting may have run out of wall time blamelessly. */
    record AttemptResult(
            CheckResult result,
            Measurement run,
            boolean keptWaiting,
            List<String> phrases,
            FailedOutputs.Streams streams) {
        // A program may run on past its time limit by half, so that a narrow miss can be told from a clear one.
        static final double OVERRUN = 1.5;

        /** A JVM whose heap is all but full spends its time on garbage, and may time out before it gives up. */
        boolean wasShortOfMemory(Limits limits) {
            return is(Verdict.MLE) || (is(Verdict.TLE) && filledMemory(limits));
        }

        boolean filledMemory(Limits limits) {
            return run.peakKiB() > limits.memoryKiB() / 8 * 7;
        }

        /** Tells whether a busy machine may be to blame. */
        boolean isDoubtfulTimeOut(Limits limits) {
            return is(Verdict.TLE)
                    && (run.cpuTimeIsIncomplete()
                            || run.cpuTime().toNanos() <= limits.cpuTime().toNanos() * OVERRUN);
        }

        boolean is(Verdict verdict) {
            return result.verdict() == verdict;
        }

        /** The hints are added to the message. */
        JudgedCase toJudgedCase(String name, boolean repeated, List<Diagnostic> hints) {
            double cpu = Quantities.millis(run.cpuTime());
            double wall = Quantities.millis(run.wallTime());
            String message =
                    hints.isEmpty() ? result.message() : result.message() + "\n" + StringUtils.join(hints, "\n");
            Double score = result.score();
            var test = new CaseResult(
                    name,
                    result.verdict(),
                    cpu,
                    wall,
                    run.peakKiB(),
                    message,
                    repeated,
                    false,
                    score,
                    phrases,
                    result.evidence());
            return new JudgedCase(test, "");
        }
    }
}
