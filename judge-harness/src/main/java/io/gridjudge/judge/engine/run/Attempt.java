package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.check.OutputChecker;
import io.gridjudge.judge.engine.check.RunVerdict;
import io.gridjudge.judge.engine.check.WrittenFiles;
import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.engine.process.InteractiveRun;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Problem.IoFiles;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One try at a job with one command, through every pass. Its fields say how the last pass has ended. */
final class Attempt {
    // An exchange with no longer pause than this was still going on.
    private static final Duration PAUSE = Duration.ofMillis(500);

    CheckResult result = CheckResult.ACCEPTED;
    Measurement measured = Measurement.NONE;
    Path output;
    Path errors;

    /** An interactive solution that was kept waiting may have run out of wall time blamelessly. */
    boolean keptWaiting;

    boolean isRepeat;

    /** Where the driver of a method has left the time inside the call. */
    @Nullable
    Path callTime;

    private final PreparedCase task;
    private final Job job;
    private final Problem problem;
    private final Program.Invocation invocation;
    private final Confinement confinement;
    private final ProcessSpec.Caps caps;
    private final ProcessRunner runner;
    private final RunVerdict verdict;
    // An interactor, or a validator that makes the input of the next pass, takes part in the run. So its word is in the
    // result.
    private final @Nullable OutputChecker peer;
    private Path input;

    Attempt(PreparedCase task, Program.Invocation start, ProcessSpec.Caps caps) throws IOException {
        this.task = task;
        this.caps = caps;
        job = task.job();
        problem = job.problem();
        runner = task.engine().runner;
        List<String> arguments = new ArrayList<>(job.solution().arguments());
        arguments.addAll(task.test().settings().forSolution());
        List<String> command = job.instrumentation().applyTo(start.command());
        command.addAll(arguments);
        invocation = start.withCommand(command);
        confinement =
                job.instrumentation().applyTo(task.program().confinement()).given(arguments);
        verdict = new RunVerdict(
                task.program(),
                job.limits(),
                runner.faults(),
                job.solution().crashOn(task.test()),
                job.solution().isUngraded());
        peer = problem.validation().isBatch() ? null : task.newChecker(task.files());
        input = task.test().input();
        output = task.files().newPath("nothing");
        errors = output;
    }

    Attempt run() throws IOException {
        runPass();
        Path next;
        for (int pass = 2; peer != null && result.accepts() && (next = peer.takeInputOf(pass)) != null; pass++) {
            Measurement earlier = measured;
            input = next;
            runPass();
            measured = measured.atLeast(earlier);
            result = result.accepts() ? result : result.withMessage("pass " + pass + ": " + result.message());
        }
        return this;
    }

    private void runPass() throws IOException {
        if (peer != null && problem.validation().interactive()) {
            runInteractive(peer);
        } else {
            runBatch();
            result = peer == null ? result : checkedBy(peer);
        }
    }

    private ProcessSpec spec(Path standardInput) throws IOException {
        ProcessSpec spec = task.program().spec(invocation, standardInput, caps, task.files());
        task.test().copyFilesTo(spec.directory());
        if (problem.ioFiles().holdsSources()) {
            task.program().copySourcesTo(spec.directory());
        }
        errors = spec.errors();
        return spec.wrappedBy(confinement);
    }

    private WrittenFiles writtenFiles(ProcessSpec spec) {
        boolean startsEmpty = task.program().files() == null
                && task.test().files() == null
                && problem.ioFiles().areStandard();
        return new WrittenFiles(spec, runner.machine(), startsEmpty);
    }

    private void runBatch() throws IOException {
        ProcessSpec spec = spec(input);
        IoFiles files = problem.ioFiles();
        if (files.inputFile() != null) {
            // The solution may have brought a folder of that name.
            FileTrees.removeQuietly(spec.directory().resolve(files.inputFile()));
            Files.copy(input, spec.directory().resolve(files.inputFile()));
        }
        WrittenFiles written = writtenFiles(spec);
        measured = job.mayRunWarm(task.program())
                ? task.engine().warm.run(task.program(), spec, job.isInstrumented())
                : runner.run(spec, job.instrumentation().observer());
        callTime = job.solution().code().language().callsMethod()
                ? spec.directory().resolve(MethodDriver.TIME_FILE)
                : null;
        String named = files.outputFile();
        output = named == null ? spec.output() : spec.directory().resolve(named);
        if (files.allCountAsOutput()) {
            measured = measured.withMoreOutput(written.bytes());
        } else if (named != null && Files.isRegularFile(output)) {
            measured = measured.withMoreOutput(Files.size(output));
        }
        result = verdict.ofBatchRun(new RunVerdict.Ended(measured, spec, input, written), output);
        if (!result.accepts() || named != null) {
            runner.faults().checkDisk(spec.directory(), 0);
        }
    }

    private void runInteractive(OutputChecker interactor) throws IOException {
        ProcessSpec solution = spec(task.files().newPipe());
        WrittenFiles written = writtenFiles(solution);
        ProcessSpec validator = interactor.interactor(input, caps.wallTime().plus(caps.cpuTime()));
        InteractiveRun.End end = InteractiveRun.run(
                runner,
                solution,
                validator,
                interactor::interactorMayAccept,
                job.instrumentation().observer());
        measured = end.solution().withMoreOutput(problem.ioFiles().allCountAsOutput() ? written.bytes() : 0);
        boolean wasBusy =
                end.validator().cpuTime().compareTo(measured.wallTime().dividedBy(4)) > 0;
        keptWaiting = measured.stop() == Measurement.Stop.WALL_TIME
                && (wasBusy || end.silence().compareTo(PAUSE) < 0);
        result = verdict.ofInteractiveRun(
                end, new RunVerdict.Ended(measured, solution, input, written), validator, interactor);
        output = result.accepts() ? interactor.interactorsOutput() : solution.output();
    }

    /** The second step. The function gets the verdict with its score and its evidence, and the required phrases that were said. */
    <T> T check(BiFunction<CheckResult, List<String>, T> conclusion) throws IOException {
        if (peer != null) {
            return conclude(result, peer, conclusion);
        }
        return task.engine().withAuxiliaries(task.validators(), files -> {
            OutputChecker checker = task.newChecker(files);
            CheckResult checked = checkedBy(checker);
            if (checked.accepts()) {
                // It throws if the validator asks for a pass that the problem does not have.
                checker.takeInputOf(2);
            }
            return conclude(checked, checker, conclusion);
        });
    }

    private CheckResult checkedBy(OutputChecker checker) throws IOException {
        if (!result.accepts()) {
            return result.withEvidence(checker.evidence(input, output));
        }
        CheckResult checked = checker.check(input, output);
        if (!checked.accepts()) {
            runner.faults().checkDisk(task.engine().files.root, 0);
        }
        // A JVM exits with 0 although a thread other than main has died.
        String crash = checked.verdict() == Verdict.WA ? ProgramOutput.ofCrash(errors) : "";
        return crash.startsWith(ProgramOutput.UNCAUGHT)
                ? checked.withMessage(checked.message() + "\n" + crash)
                : checked;
    }

    private <T> T conclude(
            CheckResult checked, OutputChecker checker, BiFunction<CheckResult, List<String>, T> conclusion)
            throws IOException {
        TestData data = problem.data();
        CheckResult scored = data.scoring() == null ? checked : checker.scored(checked, data.scoringOf(task.test()));
        List<Diagnostic> hints = task.engine().hints.of(task.test(), scored.verdict(), job.limits());
        CheckResult explained =
                hints.isEmpty() ? scored : scored.withMessage(scored.message() + "\n" + StringUtils.join(hints, "\n"));
        return conclusion.apply(
                explained.withErrors(errors), checker.saidAmong(job.solution().requiredMessages()));
    }

    boolean is(Verdict other) {
        return result.verdict() == other;
    }

    boolean filledMemory() {
        return measured.peakKiB() > job.limits().memoryKiB() / 8 * 7;
    }
}
