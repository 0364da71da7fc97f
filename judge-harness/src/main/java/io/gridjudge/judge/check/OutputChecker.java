package io.gridjudge.judge.check;

import io.gridjudge.judge.build.BuiltAuxiliaryProgram;
import io.gridjudge.judge.problem.CaseScoring;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Excerpt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks outputs for one case, by the problem's own validators or else the default one. */
public final class OutputChecker {
    private final List<BuiltAuxiliaryProgram> validators;
    private final TestCase test;
    private final Path answer;
    private final RunFiles runFiles;

    /** One for all passes, and none for the default validator, whose runs should stay cheap. */
    private final @Nullable ValidatorFeedback feedback;

    public OutputChecker(List<BuiltAuxiliaryProgram> validators, TestCase test, Path answer, RunFiles runFiles)
            throws IOException {
        this.validators = validators.stream()
                .filter(validator -> test.settings().asksFor(validator.auxiliary()))
                .toList();
        this.test = test;
        this.answer = answer;
        this.runFiles = runFiles;
        feedback = validators.isEmpty() ? null : ValidatorFeedback.at(runFiles);
    }

    public CheckResult check(Path input, Path output, ProcessRunner runner) throws IOException {
        if (feedback == null) {
            return compare(input, output);
        }
        CheckResult result = CheckResult.ACCEPTED;
        for (BuiltAuxiliaryProgram validator : validators) {
            ProcessSpec spec = validator.spec(feedback.arguments(input, answer, test), output, runFiles, Duration.ZERO);
            result = feedback.resultOf(validator, runner.run(spec), spec);
            if (!result.accepts()) {
                return result.showing(evidence(input, output));
            }
        }
        return result;
    }

    private CheckResult compare(Path input, Path output) throws IOException {
        Optional<Difference> found = DefaultValidator.firstDifference(
                answer, output, ValidatorFlags.parse(test.settings().forOutputValidator()));
        if (found.isEmpty()) {
            return CheckResult.ACCEPTED;
        }
        Difference difference = found.get();
        return new CheckResult(Verdict.WA, difference.message())
                .showing(new Evidence(
                        Excerpt.head(input),
                        Excerpt.around(answer, difference.answerOffset()),
                        Excerpt.around(output, difference.outputOffset())));
    }

    public Evidence evidence(Path input, Path output) throws IOException {
        return new Evidence(
                Excerpt.head(input), Excerpt.head(answer), Files.isRegularFile(output) ? Excerpt.head(output) : null);
    }

    /** Starts the validator of an interactive problem, which may wait as long as the solution may run. */
    public ProcessSpec interactor(Path input, Duration solutionsWallTime) throws IOException {
        return validators
                .get(0)
                .spec(
                        Objects.requireNonNull(feedback).arguments(input, answer, test),
                        runFiles.newPath("pipe"),
                        runFiles,
                        solutionsWallTime);
    }

    public CheckResult resultOfInteractor(Measurement run, ProcessSpec spec) throws IOException {
        return Objects.requireNonNull(feedback).resultOf(validators.get(0), run, spec);
    }

    /** Takes away the input that the validator has written for another pass, if it has. */
    public Optional<Path> takeNextInput() throws IOException {
        return feedback != null && Files.exists(feedback.nextInput())
                ? Optional.of(Files.move(feedback.nextInput(), runFiles.newPath("pass")))
                : Optional.empty();
    }

    public List<String> saidAmong(List<String> phrases) throws IOException {
        return feedback == null || phrases.isEmpty() ? List.of() : feedback.saidAmong(phrases);
    }

    public CheckResult scored(CheckResult result, CaseScoring caseScoring) throws IOException {
        return feedback == null
                ? ValidatorFeedback.scoredByWorth(result, caseScoring)
                : feedback.scored(result, caseScoring);
    }
}
