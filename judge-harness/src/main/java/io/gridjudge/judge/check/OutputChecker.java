package io.gridjudge.judge.check;

import io.gridjudge.judge.build.BuiltAuxiliary;
import io.gridjudge.judge.problem.CaseScoring;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks outputs for one case, by the problem's own validators or else the default one. */
public final class OutputChecker {
    private final List<BuiltAuxiliary> validators;
    private final TestCase test;
    private final ProcessRunner runner;
    private final RunFiles runFiles;

    /** One for all passes, and none for the default validator, whose runs should stay cheap. */
    private final @Nullable ValidatorFeedback feedback;

    public OutputChecker(List<BuiltAuxiliary> validators, TestCase test, RunFiles runFiles, ProcessRunner runner)
            throws IOException {
        this.validators = validators.stream()
                .filter(validator -> test.settings().asksFor(validator.auxiliary()))
                .toList();
        this.test = test;
        this.runner = runner;
        this.runFiles = runFiles;
        feedback = validators.isEmpty() ? null : ValidatorFeedback.at(runFiles);
    }

    public CheckResult check(Path input, Path output) throws IOException {
        if (feedback == null) {
            return compare(input, output);
        }
        CheckResult result = CheckResult.ACCEPTED;
        for (BuiltAuxiliary validator : validators) {
            ProcessSpec spec = validator.spec(feedback.arguments(input, test), output, runFiles, Duration.ZERO);
            result = feedback.resultOf(validator, runner.run(spec), spec);
            if (!result.accepts()) {
                return result.withEvidence(evidence(input, output));
            }
        }
        return result;
    }

    private CheckResult compare(Path input, Path output) throws IOException {
        ValidatorFlags flags = ValidatorFlags.parse(test.settings().forOutputValidator());
        Difference difference =
                DefaultValidator.firstDifference(test.answer(), output, flags).orElse(null);
        if (difference == null) {
            return CheckResult.ACCEPTED;
        }
        Evidence.Excerpt expected = Excerpts.around(test.answer(), difference.answerOffset());
        Evidence evidence =
                new Evidence(Excerpts.head(input), expected, Excerpts.around(output, difference.outputOffset()));
        return new CheckResult(Verdict.WA, difference.message(), null, evidence);
    }

    public Evidence evidence(Path input, Path output) throws IOException {
        Evidence.Excerpt actual = Files.isRegularFile(output) ? Excerpts.head(output) : null;
        return new Evidence(Excerpts.head(input), Excerpts.head(test.answer()), actual);
    }

    /** Starts the validator of an interactive problem, which may wait as long as the solution may run. */
    public ProcessSpec interactor(Path input, Duration solutionsWallTime) throws IOException {
        List<String> arguments = Objects.requireNonNull(feedback).arguments(input, test);
        return validators.get(0).spec(arguments, runFiles.newPath("pipe"), runFiles, solutionsWallTime);
    }

    public CheckResult resultOfInteractor(Measurement run, ProcessSpec spec) throws IOException {
        return Objects.requireNonNull(feedback).resultOf(validators.get(0), run, spec);
    }

    public boolean asksForNextPass() {
        return feedback != null && Files.exists(feedback.nextInput());
    }

    public Path takeNextInput() throws IOException {
        return Files.move(Objects.requireNonNull(feedback).nextInput(), runFiles.newPath("pass"));
    }

    public List<String> saidAmong(List<String> phrases) throws IOException {
        return feedback == null || phrases.isEmpty() ? List.of() : feedback.saidAmong(phrases);
    }

    public CheckResult scored(CheckResult result, CaseScoring rules) throws IOException {
        return feedback == null ? ValidatorFeedback.scoredByDefault(result, rules) : feedback.scored(result, rules);
    }
}
