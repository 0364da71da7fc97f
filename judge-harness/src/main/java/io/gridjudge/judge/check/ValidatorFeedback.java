package io.gridjudge.judge.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.build.BuiltAuxiliaryProgram;
import io.gridjudge.judge.problem.CaseScoring;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Decimals;
import io.gridjudge.judge.text.ProgramOutput;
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
record ValidatorFeedback(Path folder) {
    private static final String MESSAGE = "judgemessage.txt";
    private static final int MESSAGE_LINES = 30;

    static ValidatorFeedback at(RunFiles runFiles) throws IOException {
        return new ValidatorFeedback(Files.createDirectory(runFiles.newPath("feedback")));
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

    CheckResult resultOf(BuiltAuxiliaryProgram validator, Measurement run, ProcessSpec spec) throws IOException {
        String message = read("judgeerror.txt").orElse("")
                + read(MESSAGE).orElse(read("teammessage.txt").orElse(""));
        String shown = ProgramOutput.firstLines(message.strip().lines().toList(), MESSAGE_LINES);
        String name = "the validator " + validator.auxiliary().name();
        if (BuiltAuxiliaryProgram.endedWith(BuiltAuxiliaryProgram.ACCEPTS, run)) {
            return new CheckResult(Verdict.AC, shown);
        }
        if (!BuiltAuxiliaryProgram.endedWith(BuiltAuxiliaryProgram.REJECTS, run)) {
            return new CheckResult(
                    Verdict.JE,
                    (name + " has to exit with 42 or 43: " + validator.describeEnd(run, spec) + "\n" + shown).strip());
        }
        if (Files.exists(nextInput())) {
            return new CheckResult(
                    Verdict.JE, name + " wrote nextpass.in but rejected the output; have it do only one");
        }
        return new CheckResult(
                Verdict.WA,
                shown.isEmpty()
                        ? (name + " rejects the output\n" + ProgramOutput.ofCrash(spec.errors())).strip()
                        : shown);
    }

    /** Adds the score to a ruling, or overturns it if the validator broke the rules of scoring. */
    CheckResult scored(CheckResult result, CaseScoring caseScoring) throws IOException {
        Optional<String> score = read("score.txt");
        Optional<String> multiplier = read("score_multiplier.txt");
        Optional<String> given = score.or(() -> multiplier);
        if (given.isEmpty()
                || caseScoring.validatorScore() == CaseScoring.ValidatorScorePolicy.IGNORED
                || (caseScoring.validatorScore() == CaseScoring.ValidatorScorePolicy.FREE && !result.accepts())) {
            return scoredByWorth(result, caseScoring);
        }
        if (!result.accepts() || caseScoring.validatorScore() == CaseScoring.ValidatorScorePolicy.FORBIDDEN) {
            return result.accepts() || result.verdict() == Verdict.WA
                    ? broken("gave a score, which only an accepted case in a group with sum or min may get")
                    : scoredByWorth(result, caseScoring);
        }
        if (score.isPresent() && multiplier.isPresent()) {
            return broken("wrote both score.txt and score_multiplier.txt");
        }
        return scoredByValidator(result, caseScoring, given.get().strip(), multiplier.isPresent());
    }

    private static CheckResult scoredByValidator(
            CheckResult result, CaseScoring caseScoring, String text, boolean isMultiplier) {
        double number = Decimals.parse(text).map(BigDecimal::doubleValue).orElse(Double.NaN);
        double full = Objects.requireNonNullElse(caseScoring.accepted(), Double.POSITIVE_INFINITY);
        double points = isMultiplier ? number * full : number;
        boolean inRange = isMultiplier
                ? new Requirement.Range(0, 1).holds(number)
                : caseScoring.validatorScore() == CaseScoring.ValidatorScorePolicy.FREE
                        || new Requirement.Range(0, full).holds(number);
        return Double.isFinite(points) && inRange
                ? result.scoring(points)
                : broken("gave the " + (isMultiplier ? "multiplier" : "score") + " \""
                        + ControlChars.escape(StringUtils.abbreviate(text, 40))
                        + "\", which is no number that this case can get");
    }

    static CheckResult scoredByWorth(CheckResult result, CaseScoring caseScoring) {
        if (!result.accepts()) {
            return result.scoring(caseScoring.rejected());
        }
        Double points = caseScoring.accepted();
        return points == null
                ? broken("wrote no score.txt, and this case has no score of its own")
                : result.scoring(points);
    }

    private static CheckResult broken(String deed) {
        return new CheckResult(Verdict.JE, "the validator " + deed + "; correct it, or the group's settings");
    }

    private Optional<String> read(String name) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file) ? Optional.of(ProgramOutput.head(file)) : Optional.empty();
    }
}
