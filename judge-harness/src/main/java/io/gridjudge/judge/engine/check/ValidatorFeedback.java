package io.gridjudge.judge.engine.check;

import static io.gridjudge.judge.text.ControlChars.escape;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.problem.TestData.CaseScoring;
import io.gridjudge.judge.problem.TestData.CaseScoring.ValidatorScorePolicy;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Decimals;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The folder in which an output validator leaves its message, a score, or the input of another pass. */
record ValidatorFeedback(Path folder) {
    private static final String MESSAGE = "judgemessage.txt";
    private static final String SCORE = "score.txt";
    private static final String MULTIPLIER = "score_multiplier.txt";

    static ValidatorFeedback at(RunFiles runFiles) throws IOException {
        return new ValidatorFeedback(Files.createDirectory(runFiles.newPath("feedback")));
    }

    Path nextInput() {
        return folder.resolve("nextpass.in");
    }

    List<String> saidAmong(List<String> phrases) throws IOException {
        Path file = folder.resolve(MESSAGE);
        String message = Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        return phrases.stream().filter(message::contains).toList();
    }

    String message() throws IOException {
        return read("judgeerror.txt").orElse("")
                + read(MESSAGE).orElse(read("teammessage.txt").orElse(""));
    }

    void addMessage(String text) throws IOException {
        Files.writeString(folder.resolve(MESSAGE), text + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    void setScore(double score) throws IOException {
        Files.writeString(folder.resolve(SCORE), "" + score);
    }

    void setMultiplier(double multiplier) throws IOException {
        Files.writeString(folder.resolve(MULTIPLIER), "" + multiplier);
    }

    void clearScore() throws IOException {
        Files.deleteIfExists(folder.resolve(SCORE));
        Files.deleteIfExists(folder.resolve(MULTIPLIER));
    }

    /** Adds the score to a result, or overturns it if the validator broke the rules of scoring. */
    CheckResult scored(CheckResult result, CaseScoring caseScoring) throws IOException {
        Optional<String> score = read(SCORE);
        Optional<String> multiplier = read(MULTIPLIER);
        Optional<String> given = score.or(() -> multiplier);
        ValidatorScorePolicy policy = given.isEmpty() ? ValidatorScorePolicy.IGNORED : caseScoring.validatorScore();
        boolean isRejectedHere = result.verdict() == Verdict.WA && policy != ValidatorScorePolicy.FREE;
        if (policy == ValidatorScorePolicy.IGNORED || !(result.accepts() || isRejectedHere)) {
            return scoredByDefault(result, caseScoring);
        }
        if (isRejectedHere || policy == ValidatorScorePolicy.FORBIDDEN) {
            return broken("gave a score, which only an accepted case in a group with sum or min may get");
        }
        if (score.isPresent() && multiplier.isPresent()) {
            return broken("wrote both score.txt and score_multiplier.txt");
        }
        return scored(result, caseScoring, given.get().strip(), multiplier.isPresent());
    }

    private static CheckResult scored(CheckResult result, CaseScoring caseScoring, String text, boolean isMultiplier) {
        double number = Decimals.parse(text).map(BigDecimal::doubleValue).orElse(Double.NaN);
        double full = Objects.requireNonNullElse(caseScoring.accepted(), Double.POSITIVE_INFINITY);
        double points = isMultiplier ? number * full : number;
        boolean isFree = !isMultiplier && caseScoring.validatorScore() == ValidatorScorePolicy.FREE;
        if (Math.abs(points) <= TestData.MAX_SCORE
                && (isFree || new Requirement.Range(0, isMultiplier ? 1 : full).holds(number))) {
            return result.withScore(points);
        }
        String given = (isMultiplier ? "multiplier \"" : "score \"") + escape(StringUtils.abbreviate(text, 40));
        String worth = Double.isInfinite(full) ? "" : " (it is worth " + Quantities.score(full) + ")";
        return broken("gave the " + given + "\", which is no number that this case can get" + worth);
    }

    static CheckResult scoredByDefault(CheckResult result, CaseScoring caseScoring) {
        Double points = result.accepts() ? caseScoring.accepted() : Double.valueOf(caseScoring.rejected());
        return points == null
                ? broken("wrote no score.txt, and this case has no score of its own")
                : result.withScore(points);
    }

    private static CheckResult broken(String deed) {
        return new CheckResult(Verdict.JE, "the validator " + deed + "; correct it, or the group's settings");
    }

    private Optional<String> read(String name) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file) ? Optional.of(ProgramOutput.head(file)) : Optional.empty();
    }
}
