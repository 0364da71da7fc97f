package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.DefaultValidator.Difference;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData.CaseScoring;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Checks outputs for one case, by the problem's own validators or else the default one. */
public final class OutputChecker {
    private final ValidationConfig config;
    private final List<BuiltAuxiliary> validators;
    private final TestCase test;
    private final ProcessRunner runner;
    private final RunFiles runFiles;
    private final @Nullable Program submission;
    // One for all passes, and none for the default validator, whose runs should stay cheap.
    private final @Nullable ValidatorFeedback feedback;
    private @Nullable Path interactorsOutput;

    /** If a submission is given, its sources are put in a validator's working directory. */
    public OutputChecker(
            ValidationConfig config,
            List<BuiltAuxiliary> validators,
            TestCase test,
            @Nullable Program submission,
            RunFiles runFiles,
            ProcessRunner runner)
            throws IOException {
        this.config = config;
        this.validators = new ArrayList<>(validators);
        this.validators.removeIf(validator -> !test.settings().asksFor(validator.auxiliary()));
        this.test = test;
        this.submission = submission;
        this.runner = runner;
        this.runFiles = runFiles;
        feedback = validators.isEmpty() ? null : ValidatorFeedback.at(runFiles);
    }

    public CheckResult check(Path input, Path output) throws IOException {
        if (feedback == null && config.comparesValues()) {
            CheckResult result =
                    ValueComparison.of(test.settings().forOutputValidator()).check(test.answer(), output);
            return result.accepts() ? result : result.withEvidence(evidence(input, output));
        }
        return feedback == null
                ? compare(ValidatorFlags.parse(test.settings().forOutputValidator()), input, output)
                : checkWith(
                        validators,
                        input,
                        config.trimsOutputs() ? CleanText.trim(output, runFiles.newPath("trimmed")) : output);
    }

    private CheckResult checkWith(List<BuiltAuxiliary> checkers, Path input, Path output) throws IOException {
        CheckResult result = CheckResult.ACCEPTED;
        for (BuiltAuxiliary validator : checkers) {
            Path standardInput = protocolOf(validator, output).readsOutputAsInput()
                    ? output
                    : Files.createFile(runFiles.newPath("empty"));
            ProcessSpec spec = spec(
                    validator, input, output, standardInput, Duration.ZERO, files -> files.reading(List.of(output)));
            result = resultOf(validator, runner.run(spec), spec, output);
            if (!result.accepts()) {
                return result.withEvidence(evidence(input, output));
            }
        }
        return result;
    }

    /** The output is the solution's, or else a file that an interactor may write for a checker. */
    private ValidatorProtocol protocolOf(BuiltAuxiliary validator, Path output) {
        ValidatorFeedback folder = Objects.requireNonNull(feedback);
        return validator.usesTestlib()
                ? new TestlibProtocol(folder, config.points(), output)
                : new IcpcProtocol(folder, config.interactive());
    }

    private ProcessSpec spec(
            BuiltAuxiliary validator,
            Path input,
            Path output,
            Path standardInput,
            Duration extraWallTime,
            UnaryOperator<Confinement> accessToOutput)
            throws IOException {
        CaseCopies copies = CaseCopies.of(input, test, runFiles);
        if (config.trimsOutputs()) {
            CleanText.trim(copies.answer(), copies.answer());
        }
        List<String> arguments = new ArrayList<>(protocolOf(validator, output).arguments(copies));
        arguments.addAll(test.settings().forOutputValidator());
        Confinement confinement = accessToOutput
                .apply(validator.confinementWith(test.settings().forOutputValidator()))
                .reading(List.of(copies.input().resolveSibling("")))
                .leavingFilesIn(Objects.requireNonNull(feedback).folder());
        ProcessSpec spec = validator
                .spec(arguments, standardInput, runFiles, extraWallTime)
                .wrappedBy(confinement);
        // A validator with files of its own there might import a submission's by mistake.
        if (submission != null && validator.program().files() == null) {
            submission.copySourcesTo(spec.directory());
        }
        return spec;
    }

    private CheckResult compare(ValidatorFlags flags, Path input, Path output) throws IOException {
        Optional<Difference> first = DefaultValidator.firstDifference(test.answer(), output, flags);
        if (first.isEmpty()
                || (!test.savedAnswer().equals(test.answer())
                        && DefaultValidator.firstDifference(test.savedAnswer(), output, flags)
                                .isEmpty())) {
            return CheckResult.ACCEPTED;
        }
        Difference at = first.get();
        Evidence.Excerpt expected = Excerpts.around(test.answer(), at.answer().offset());
        Evidence.Excerpt actual = Excerpts.around(output, at.output().offset());
        List<Evidence.DiffRow> diff = new LineDiff(flags).of(test.answer(), output, at);
        Optional<String> hint =
                new NearMiss(test.answer(), output, flags).hint(at, "" + expected.marked(), "" + actual.marked());
        Evidence evidence = new Evidence(Excerpts.head(input), expected, actual, diff, "", null, null, null);
        return new CheckResult(
                Verdict.WA, at.message() + hint.map(text -> "\n" + text).orElse(""), null, evidence);
    }

    public Evidence evidence(Path input, Path output) throws IOException {
        Evidence.Excerpt actual = Files.isRegularFile(output) ? Excerpts.head(output) : null;
        return new Evidence(
                Excerpts.head(input), Excerpts.head(test.answer()), actual, List.of(), "", null, null, null);
    }

    /** Starts the validator of an interactive problem, which may wait as long as the solution may run. */
    public ProcessSpec interactor(Path input, Duration solutionsWallTime) throws IOException {
        Path output = Files.createFile(runFiles.newPath("interaction"));
        interactorsOutput = output;
        return spec(
                validators.get(0),
                input,
                output,
                runFiles.newPipe(),
                solutionsWallTime,
                files -> files.writing(List.of(output)));
    }

    public boolean interactorMayAccept(Measurement run) {
        return protocolOf(validators.get(0), interactorsOutput()).mayAccept(run);
    }

    /** Returns the file that the last interactor could write for a checker. */
    public Path interactorsOutput() {
        return Objects.requireNonNull(interactorsOutput);
    }

    /** Without a checker, what the interactor has written is compared with the answer, if there are both. */
    CheckResult checkInteractorsOutput(Path input, CheckResult ofInteractor) throws IOException {
        Path output = interactorsOutput();
        if (validators.size() > 1) {
            return checkWith(validators.subList(1, validators.size()), input, output);
        }
        boolean hasBoth =
                Files.size(output) > 0 && !ProgramOutput.head(test.answer()).isBlank();
        CheckResult compared = hasBoth ? compare(ValidatorFlags.parse(List.of()), input, output) : ofInteractor;
        return compared.accepts() ? ofInteractor : compared;
    }

    CheckResult resultOfInteractor(Measurement run, ProcessSpec spec) throws IOException {
        return resultOf(validators.get(0), run, spec, interactorsOutput());
    }

    private CheckResult resultOf(BuiltAuxiliary validator, Measurement run, ProcessSpec spec, Path output)
            throws IOException {
        // On a full disk, a score or the next pass may have been lost.
        runner.faults().checkDisk(spec.directory(), 0);
        return protocolOf(validator, output).resultOf(validator, run, spec);
    }

    /** Returns null if the validator asks for no such pass, and throws {@link JudgeException} if the problem does not have it. */
    public @Nullable Path takeInputOf(int pass) throws IOException {
        Path next = feedback == null ? null : feedback.nextInput();
        if (next == null || !Files.exists(next)) {
            return null;
        }
        if (pass > config.maxPasses()) {
            String remedy = config.maxPasses() == 1 ? "set \"type: multi-pass\"" : "raise limits.validation_passes";
            throw new JudgeException(
                    "the validator asks for pass " + pass + " of " + config.maxPasses(), "correct it, or " + remedy);
        }
        // A link that was moved might lead somewhere else.
        Path input = Files.copy(next, runFiles.newPath("pass"));
        Files.delete(next);
        return input;
    }

    public List<String> saidAmong(List<String> phrases) throws IOException {
        return feedback == null || phrases.isEmpty() ? List.of() : feedback.saidAmong(phrases);
    }

    public CheckResult scored(CheckResult result, CaseScoring rules) throws IOException {
        return feedback == null ? ValidatorFeedback.scoredByDefault(result, rules) : feedback.scored(result, rules);
    }
}
