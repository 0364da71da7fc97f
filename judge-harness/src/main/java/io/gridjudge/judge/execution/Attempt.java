package io.gridjudge.judge.execution;

import io.gridjudge.judge.build.BuiltAuxiliaryProgram;
import io.gridjudge.judge.check.CheckResult;
import io.gridjudge.judge.check.OutputChecker;
import io.gridjudge.judge.check.VerdictDecider;
import io.gridjudge.judge.problem.IoFiles;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.process.InteractiveRun;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Excerpt;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One try at a case with one command: every pass, and the ruling on it. */
final class Attempt {
    /** A conversation with no longer pause than this was still going on. */
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final PreparedCase task;
    private final List<String> command;
    private final ProcessSpec.Caps caps;
    private final ProcessRunner runner;
    private final RunFiles runFiles;
    private final OutputChecker check;

    Attempt(PreparedCase task, List<String> start, ProcessSpec.Caps caps, ProcessRunner runner, RunFiles runFiles)
            throws IOException {
        this.task = task;
        this.caps = caps;
        this.runner = runner;
        this.runFiles = runFiles;
        command = Stream.of(
                        start,
                        task.solution().arguments(),
                        task.test().settings().forSolution())
                .flatMap(List::stream)
                .toList();
        check = new OutputChecker(task.validators(), task.test(), task.answer(), runFiles);
    }

    AttemptResult run() throws IOException {
        int passes = task.problem().validation().passes();
        AttemptResult outcome = pass(task.input());
        for (int pass = 2; outcome.result().accepts(); pass++) {
            Optional<Path> input = check.takeNextInput();
            if (input.isEmpty()) {
                break;
            }
            if (pass > passes) {
                String remedy = passes == 1 ? "set \"type: multi-pass\"" : "raise limits.validation_passes";
                return new AttemptResult(
                        new CheckResult(
                                Verdict.JE,
                                "the validator asks for pass " + pass + " of " + passes + "; correct it, or " + remedy),
                        outcome.run(),
                        false);
            }
            AttemptResult next = pass(input.get());
            CheckResult result = next.result().accepts()
                    ? next.result()
                    : next.result().saying("pass " + pass + ": " + next.result().message());
            outcome = new AttemptResult(result, next.run().atLeast(outcome.run()), next.keptWaiting());
        }
        TestData data = task.problem().data();
        CheckResult result =
                data.scoring() == null ? outcome.result() : check.scored(outcome.result(), data.scoringOf(task.test()));
        return new AttemptResult(
                result,
                outcome.run(),
                outcome.keptWaiting(),
                check.saidAmong(task.solution().expectation().messages()));
    }

    private AttemptResult pass(Path input) throws IOException {
        return task.problem().validation().interactive() ? converse(input) : runAlone(input);
    }

    private ProcessSpec spec(Path input) throws IOException {
        ProcessSpec spec = runFiles.spec(task.program(), command, input, caps);
        RunFiles.addFilesOf(task.test(), spec);
        return spec;
    }

    private AttemptResult runAlone(Path input) throws IOException {
        ProcessSpec spec = spec(input);
        IoFiles streams = task.problem().ioFiles();
        if (streams.inputFile() != null) {
            Files.copy(input, spec.directory().resolve(streams.inputFile()), StandardCopyOption.REPLACE_EXISTING);
        }
        Measurement run = runner.run(spec);
        Path output =
                streams.outputFile() == null ? spec.output() : spec.directory().resolve(streams.outputFile());
        if (streams.outputFile() != null && Files.isRegularFile(output)) {
            run = run.withMoreOutput(Files.size(output));
        }
        Optional<CheckResult> failure = VerdictDecider.of(run, spec, task.program(), task.limits());
        if (failure.isEmpty() && !Files.isRegularFile(output)) {
            failure = Optional.of(new CheckResult(
                    Verdict.WA,
                    "it left no " + Objects.requireNonNullElse(streams.outputFile(), "output") + " to check"));
        }
        return new AttemptResult(
                failure.isPresent() ? failure.get().showing(check.evidence(input, output)) : rule(input, output, spec),
                run,
                false);
    }

    private CheckResult rule(Path input, Path output, ProcessSpec spec) throws IOException {
        Path copy = task.outputCopy();
        if (copy != null) {
            Files.copy(output, copy, StandardCopyOption.REPLACE_EXISTING);
            return CheckResult.ACCEPTED;
        }
        CheckResult result = check.check(input, output, runner);
        // A JVM exits with 0 although a thread other than main has died.
        String crash = result.verdict() == Verdict.WA ? ProgramOutput.ofCrash(spec.errors()) : "";
        return crash.startsWith(ProgramOutput.UNCAUGHT) ? result.saying(result.message() + "\n" + crash) : result;
    }

    private AttemptResult converse(Path input) throws IOException {
        ProcessSpec solution = spec(runFiles.newPath("pipe"));
        ProcessSpec validator = check.interactor(input, caps.wallTime().plus(caps.cpuTime()));
        InteractiveRun.End end = InteractiveRun.run(runner, solution, validator, BuiltAuxiliaryProgram.ACCEPTS);
        CheckResult result = check.resultOfInteractor(end.validator(), validator);
        boolean settled =
                result.verdict() == Verdict.JE || (result.verdict() == Verdict.WA && end.validatorEndedFirst());
        if (!settled) {
            result = VerdictDecider.of(end.solution(), solution, task.program(), task.limits())
                    .orElse(result);
        }
        if (!result.accepts()) {
            String exchange = end.transcript().isEmpty()
                    ? "nothing was said; is the output flushed?"
                    : "the exchange ends:\n" + end.transcript();
            result = result.saying(result.message() + "\n" + exchange)
                    .showing(new Evidence(Excerpt.head(input), null, null));
        }
        boolean validatorWasBusy = end.validator()
                        .cpuTime()
                        .multipliedBy(4)
                        .compareTo(end.solution().wallTime())
                > 0;
        boolean keptWaiting = end.solution().stop() == Measurement.Stop.WALL_TIME
                && (validatorWasBusy || end.silence().compareTo(PAUSE) < 0);
        return new AttemptResult(result, end.solution(), keptWaiting);
    }
}
