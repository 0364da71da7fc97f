package io.gridjudge.judge.engine;

import io.gridjudge.judge.check.DefaultValidator;
import io.gridjudge.judge.check.Difference;
import io.gridjudge.judge.check.ValidatorFlags;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.Worth;
import io.gridjudge.judge.run.Launch;
import io.gridjudge.judge.run.Measurement;
import io.gridjudge.judge.run.Supervisor;
import io.gridjudge.judge.text.Excerpt;
import io.gridjudge.judge.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks outputs for one case, by the problem's own validators or else the default one. */
final class OutputCheck {
    private final List<Tool> validators;
    private final TestCase test;
    private final Path answer;
    private final Desk desk;

    /** One for all passes, and none for the default validator, whose runs should stay cheap. */
    private final @Nullable Feedback feedback;

    OutputCheck(List<Tool> validators, TestCase test, Path answer, Desk desk) throws IOException {
        this.validators = validators.stream()
                .filter(validator -> test.settings().asksFor(validator.helper()))
                .toList();
        this.test = test;
        this.answer = answer;
        this.desk = desk;
        feedback = validators.isEmpty() ? null : Feedback.at(desk);
    }

    Ruling check(Path input, Path output, Supervisor supervisor) throws IOException {
        if (feedback == null) {
            return compare(input, output);
        }
        Ruling ruling = Ruling.ACCEPTED;
        for (Tool validator : validators) {
            Launch launch = validator.launch(feedback.arguments(input, answer, test), output, desk, Duration.ZERO);
            ruling = feedback.rulingOf(validator, supervisor.run(launch), launch);
            if (!ruling.accepts()) {
                return ruling.showing(evidence(input, output));
            }
        }
        return ruling;
    }

    private Ruling compare(Path input, Path output) throws IOException {
        Optional<Difference> found = DefaultValidator.firstDifference(
                answer, output, ValidatorFlags.parse(test.settings().forOutputValidator()));
        if (found.isEmpty()) {
            return Ruling.ACCEPTED;
        }
        Difference difference = found.get();
        return new Ruling(Verdict.WA, difference.message())
                .showing(new Evidence(
                        Excerpt.head(input),
                        Excerpt.around(answer, difference.answerOffset()),
                        Excerpt.around(output, difference.outputOffset())));
    }

    Evidence evidence(Path input, Path output) throws IOException {
        return new Evidence(
                Excerpt.head(input), Excerpt.head(answer), Files.isRegularFile(output) ? Excerpt.head(output) : null);
    }

    /** Starts the validator of an interactive problem, which may wait as long as the solution may run. */
    Launch interactor(Path input, Duration solutionsWallTime) throws IOException {
        return validators
                .get(0)
                .launch(
                        Objects.requireNonNull(feedback).arguments(input, answer, test),
                        desk.newPath("pipe"),
                        desk,
                        solutionsWallTime);
    }

    Ruling rulingOfInteractor(Measurement run, Launch launch) throws IOException {
        return Objects.requireNonNull(feedback).rulingOf(validators.get(0), run, launch);
    }

    /** Takes away the input that the validator has written for another pass, if it has. */
    Optional<Path> takeNextInput() throws IOException {
        return feedback != null && Files.exists(feedback.nextInput())
                ? Optional.of(Files.move(feedback.nextInput(), desk.newPath("pass")))
                : Optional.empty();
    }

    List<String> saidAmong(List<String> phrases) throws IOException {
        return feedback == null || phrases.isEmpty() ? List.of() : feedback.saidAmong(phrases);
    }

    Ruling scored(Ruling ruling, Worth worth) throws IOException {
        return feedback == null ? Feedback.scoredByWorth(ruling, worth) : feedback.scored(ruling, worth);
    }
}
