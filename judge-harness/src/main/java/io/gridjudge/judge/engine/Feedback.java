package io.gridjudge.judge.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.check.Decimals;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.Worth;
import io.gridjudge.judge.program.Diagnostics;
import io.gridjudge.judge.run.Launch;
import io.gridjudge.judge.run.Measurement;
import io.gridjudge.judge.text.Visible;
import io.gridjudge.judge.verdict.Requirement;
import io.gridjudge.judge.verdict.Verdict;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The folder in which an output validator leaves its message, a score, or the input of another pass. */
record Feedback(Path folder) {
    private static final String MESSAGE = "judgemessage.txt";
    private static final int MESSAGE_LINES = 30;

    static Feedback at(Desk desk) throws IOException {
        return new Feedback(Files.createDirectory(desk.newPath("feedback")));
    }

    List<String> arguments(Path input, Path answer, TestCase test) {
        return Stream.of(
                        List.of(input.toString(), answer.toString(), folder + File.separator),
                        test.settings().forOutputValidator(),
                        test.settings().forSolution())
                .flatMap(List::stream)
                .toList();
    }

    Path nextInput() {
        return folder.resolve("nextpass.in");
    }

    List<String> saidAmong(List<String> phrases) throws IOException {
        Path file = folder.resolve(MESSAGE);
        String message = Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        return phrases.stream().filter(message::contains).toList();
    }

    Ruling rulingOf(Tool validator, Measurement run, Launch launch) throws IOException {
        String message = read("judgeerror.txt").orElse("")
                + read(MESSAGE).orElse(read("teammessage.txt").orElse(""));
        String shown = Diagnostics.firstLines(message.strip().lines().toList(), MESSAGE_LINES);
        String name = "the validator " + validator.helper().name();
        if (Tool.endedWith(Tool.ACCEPTS, run)) {
            return new Ruling(Verdict.AC, shown);
        }
        if (!Tool.endedWith(Tool.REJECTS, run)) {
            return new Ruling(
                    Verdict.JE,
                    (name + " has to exit with 42 or 43: " + validator.describeEnd(run, launch) + "\n" + shown)
                            .strip());
        }
        if (Files.exists(nextInput())) {
            return new Ruling(Verdict.JE, name + " wrote nextpass.in but rejected the output; have it do only one");
        }
        return new Ruling(
                Verdict.WA,
                shown.isEmpty()
                        ? (name + " rejects the output\n" + Diagnostics.ofCrash(launch.errors())).strip()
                        : shown);
    }

    /** Adds the score to a ruling, or overturns it if the validator broke the rules of scoring. */
    Ruling scored(Ruling ruling, Worth worth) throws IOException {
        Optional<String> score = read("score.txt");
        Optional<String> multiplier = read("score_multiplier.txt");
        Optional<String> given = score.or(() -> multiplier);
        if (given.isEmpty()
                || worth.validatorsSay() == Worth.Say.IGNORED
                || (worth.validatorsSay() == Worth.Say.FREE && !ruling.accepts())) {
            return scoredByWorth(ruling, worth);
        }
        if (!ruling.accepts() || worth.validatorsSay() == Worth.Say.FORBIDDEN) {
            return ruling.accepts() || ruling.verdict() == Verdict.WA
                    ? broken("gave a score, which only an accepted case in a group with sum or min may get")
                    : scoredByWorth(ruling, worth);
        }
        if (score.isPresent() && multiplier.isPresent()) {
            return broken("wrote both score.txt and score_multiplier.txt");
        }
        return scoredByValidator(ruling, worth, given.get().strip(), multiplier.isPresent());
    }

    private static Ruling scoredByValidator(Ruling ruling, Worth worth, String text, boolean isMultiplier) {
        double number = Decimals.parse(text).map(BigDecimal::doubleValue).orElse(Double.NaN);
        double full = Objects.requireNonNullElse(worth.accepted(), Double.POSITIVE_INFINITY);
        double points = isMultiplier ? number * full : number;
        boolean inRange = isMultiplier
                ? new Requirement.Range(0, 1).holds(number)
                : worth.validatorsSay() == Worth.Say.FREE || new Requirement.Range(0, full).holds(number);
        return Double.isFinite(points) && inRange
                ? ruling.scoring(points)
                : broken("gave the " + (isMultiplier ? "multiplier" : "score") + " \""
                        + Visible.line(StringUtils.abbreviate(text, 40))
                        + "\", which is no number that this case can get");
    }

    static Ruling scoredByWorth(Ruling ruling, Worth worth) {
        if (!ruling.accepts()) {
            return ruling.scoring(worth.rejected());
        }
        Double points = worth.accepted();
        return points == null
                ? broken("wrote no score.txt, and this case has no score of its own")
                : ruling.scoring(points);
    }

    private static Ruling broken(String deed) {
        return new Ruling(Verdict.JE, "the validator " + deed + "; correct it, or the group's settings");
    }

    private Optional<String> read(String name) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file) ? Optional.of(Diagnostics.head(file)) : Optional.empty();
    }
}
