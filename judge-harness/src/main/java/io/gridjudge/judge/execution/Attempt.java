package io.gridjudge.judge.execution;

import io.gridjudge.judge.build.BuiltAuxiliary;
import io.gridjudge.judge.check.CheckResult;
import io.gridjudge.judge.check.OutputChecker;
import io.gridjudge.judge.check.RunVerdict;
import io.gridjudge.judge.problem.IoFiles;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.process.InteractiveRun;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One try at a case with one command, through every pass. */
final class Attempt {
    /** An exchange with no longer pause than this was still going on. */
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final PreparedCase task;
    private final List<String> command;
    private final ProcessSpec.Caps caps;
    private final ProcessRunner runner;
    private final RunFiles runFiles;
    private final OutputChecker checker;
    private final RunVerdict verdict;

    Attempt(PreparedCase task, List<String> start, ProcessSpec.Caps caps, ProcessRunner runner, RunFiles runFiles)
            throws IOException {
        this.task = task;
        this.caps = caps;
        this.runner = runner;
        this.runFiles = runFiles;
        command = new ArrayList<>(start);
        command.addAll(task.solution().arguments());
        command.addAll(task.test().settings().forSolution());
        checker = new OutputChecker(task.validators(), task.test(), runFiles, runner);
        verdict = new RunVerdict(task.program(), task.limits(), checker);
    }

    AttemptResult run() throws IOException {
        int passes = task.problem().validation().passes();
        AttemptResult last = pass(task.test().input());
        for (int pass = 2; last.result().accepts() && checker.asksForNextPass(); pass++) {
            if (pass > passes) {
                String remedy = passes == 1 ? "set \"type: multi-pass\"" : "raise limits.validation_passes";
                String message = "the validator asks for pass " + pass + " of " + passes + "; correct it, or " + remedy;
                return new AttemptResult(new CheckResult(Verdict.JE, message), last.run(), false);
            }
            AttemptResult next = pass(checker.takeNextInput());
            CheckResult result = next.result();
            result = result.accepts() ? result : result.withMessage("pass " + pass + ": " + result.message());
            last = new AttemptResult(result, next.run().atLeast(last.run()), next.keptWaiting());
        }
        TestData data = task.problem().data();
        CheckResult result =
                data.scoring() == null ? last.result() : checker.scored(last.result(), data.scoringOf(task.test()));
        List<String> phrases = checker.saidAmong(task.solution().requiredMessages());
        return new AttemptResult(result, last.run(), last.keptWaiting(), phrases);
    }

    private AttemptResult pass(Path input) throws IOException {
        return task.problem().validation().interactive() ? runInteractive(input) : runBatch(input);
    }

    private ProcessSpec spec(Path input) throws IOException {
        ProcessSpec spec = task.program().spec(command, input, caps, runFiles);
        task.test().copyFilesTo(spec.directory());
        return spec;
    }

    private AttemptResult runBatch(Path input) throws IOException {
        ProcessSpec spec = spec(input);
        IoFiles files = task.problem().ioFiles();
        if (files.inputFile() != null) {
            Files.copy(input, spec.directory().resolve(files.inputFile()), StandardCopyOption.REPLACE_EXISTING);
        }
        Measurement run = runner.run(spec);
        Path output =
                files.outputFile() == null ? spec.output() : spec.directory().resolve(files.outputFile());
        if (files.outputFile() != null && Files.isRegularFile(output)) {
            run = run.withMoreOutput(Files.size(output));
        }
        Path copy = task.outputCopy();
        CheckResult result = verdict.ofBatchRun(run, spec, output, copy == null);
        if (copy != null && result.accepts()) {
            Files.copy(output, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        return new AttemptResult(result, run, false);
    }

    private AttemptResult runInteractive(Path input) throws IOException {
        ProcessSpec solution = spec(runFiles.newPath("pipe"));
        ProcessSpec validator = checker.interactor(input, caps.wallTime().plus(caps.cpuTime()));
        InteractiveRun.End end = InteractiveRun.run(runner, solution, validator, BuiltAuxiliary.ACCEPTS);
        Measurement run = end.solution();
        boolean validatorWasBusy =
                end.validator().cpuTime().compareTo(run.wallTime().dividedBy(4)) > 0;
        boolean keptWaiting = run.stop() == Measurement.Stop.WALL_TIME
                && (validatorWasBusy || end.silence().compareTo(PAUSE) < 0);
        return new AttemptResult(verdict.ofInteractiveRun(end, solution, validator, input), run, keptWaiting);
    }
}
