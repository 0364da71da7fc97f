package io.gridjudge.judge.engine.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.problem.ValidationConfig.Points;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Decimals;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** testlib's way: {@code checker INPUT OUTPUT ANSWER}, whose exit status is the verdict and whose standard error the message. A log may come before that, and either may quote the output, which must not raise the verdict. */
record TestlibProtocol(ValidatorFeedback feedback, Points points, Path output) implements ValidatorProtocol {
    private static final int OK = 0;
    private static final int FAIL = 3;
    private static final int POINTS = 7;
    private static final double PERCENT = 100;
    // Wrong answer, presentation error, text after the end, and an end that comes too soon.
    private static final Set<Integer> REJECTIONS = Set.of(1, 2, 4, 8);

    private static final Pattern GIVEN_POINTS = Pattern.compile("points (\\S+)");
    private static final Pattern OTHER_VERDICT = Pattern.compile("ok |wrong (answer|output format) |FAIL ");
    // _pc(N) exits with N, which may look like any other status.
    private static final Pattern PARTIALLY_CORRECT = Pattern.compile("partially correct \\((\\d+)\\)");
    // Python, the JVM, Node, Mono and Go end a crash with the status of a rejection.
    private static final Pattern CRASH = Pattern.compile(
            "(?m)^(Traceback \\(most recent call last\\)|Exception in thread \"|Node\\.js v\\d|Unhandled Exception:|goroutine \\d+ \\[running])");

    @Override
    public List<String> arguments(CaseCopies files) {
        return List.of("" + files.input(), "" + output, "" + files.answer());
    }

    @Override
    public boolean readsOutputAsInput() {
        return false;
    }

    @Override
    public boolean mayAccept(Measurement run) {
        return run.exitedWith(run.exitStatus()) && !REJECTIONS.contains(run.exitStatus()) && run.exitStatus() != FAIL;
    }

    @Override
    public CheckResult resultOf(BuiltAuxiliary validator, Measurement run, ProcessSpec spec) throws IOException {
        String said = saidBy(spec);
        String name = validator.auxiliary().name();
        int status = run.exitStatus();
        if (!run.exitedWith(status) || (status != OK && CRASH.matcher(said).find() && !outputHolds(CRASH))) {
            return new CheckResult(Verdict.JE, name + " has failed: " + validator.describeEnd(run, spec));
        }
        feedback.addMessage(said);
        String shown = shownOf(said);
        if (isPartiallyCorrect(said, status)) {
            boolean mayBeQuoted = status != OK && outputHolds(Pattern.compile("partially"));
            String scale = "\n_pc(" + status + ") counts as " + status
                    + "% of the case; for another scale, set checker_points in judge.yaml to the points of a whole case";
            return mayBeQuoted
                    ? rejection(shown)
                    : points.isGiven()
                            ? ofPoints("" + status, points.full(), name, shown)
                            : ofPoints("" + status, PERCENT, name, shown + scale);
        }
        if (status == POINTS) {
            return ofPoints(pointsIn(said), points.full(), name, shown);
        }
        if (status == OK) {
            return new CheckResult(Verdict.AC, shown);
        }
        if (REJECTIONS.contains(status)) {
            return rejection(shown.isEmpty() ? name + " rejects the output" : shown);
        }
        String cause = status == FAIL
                ? " reports a fault of its own, or of the case"
                : " exited with status " + status + ", which means nothing; 0 accepts, and 1 rejects";
        return new CheckResult(Verdict.JE, (name + cause + "\n" + shown).strip());
    }

    /** The verdict comes last, on either stream. An interactor's standard output is a pipe to the solution. */
    private static String saidBy(ProcessSpec spec) throws IOException {
        String printed = Files.isRegularFile(spec.output()) ? ProgramOutput.tail(spec.output()) : "";
        return (printed.strip() + "\n" + ProgramOutput.tail(spec.errors()).strip()).strip();
    }

    private static String shownOf(String said) {
        List<String> lines = said.lines().toList();
        int skipped = Math.max(0, lines.size() - MESSAGE_LINES);
        return (skipped > 0 ? "...\n" : "")
                + ProgramOutput.firstLines(lines.subList(skipped, lines.size()), MESSAGE_LINES);
    }

    /** A log need not end its last line. */
    private static boolean isPartiallyCorrect(String said, int status) {
        return said.lines()
                .filter(line -> !OTHER_VERDICT.matcher(line).lookingAt())
                .flatMap(line -> PARTIALLY_CORRECT.matcher(line).results())
                .anyMatch(found -> found.group(1).equals("" + status));
    }

    /** Takes the last number that is given as points, at the start of a line if there is such a one. If the output may be quoted, the least. */
    private String pointsIn(String said) throws IOException {
        List<MatchResult> given = GIVEN_POINTS
                .matcher(said)
                .results()
                .filter(found -> Decimals.parse(found.group(1)).isPresent())
                .toList();
        Comparator<MatchResult> preference = outputHolds(Pattern.compile("points"))
                ? Comparator.comparing(
                        found -> Decimals.parse(found.group(1)).orElseThrow().negate())
                : Comparator.<MatchResult, Boolean>comparing(
                                found -> found.start() == 0 || said.charAt(found.start() - 1) == '\n')
                        .thenComparingInt(MatchResult::start);
        return given.stream().max(preference).map(found -> found.group(1)).orElse(said.split("\\s", 2)[0]);
    }

    private boolean outputHolds(Pattern words) throws IOException {
        try (Scanner text = new Scanner(output, ISO_8859_1)) {
            return text.findWithinHorizon(words, 0) != null;
        }
    }

    private CheckResult ofPoints(String number, @Nullable Double full, String name, String shown) throws IOException {
        Optional<BigDecimal> given = Decimals.parse(number).filter(parsed -> Double.isFinite(parsed.doubleValue()));
        if (given.isEmpty()) {
            return new CheckResult(
                    Verdict.JE,
                    (name + " exited with status 7, but gave no number as in \"points 2.5\"\n" + shown).strip());
        }
        if (given.get().signum() == 0) {
            return rejection(shown);
        }
        double value = given.get().doubleValue();
        if (!points.isScored()) {
            return new CheckResult(
                    Verdict.JE,
                    name + " gave points, but the problem has no scores; set \"type: scoring\" in problem.yaml\n"
                            + shown);
        } else if (full == null) {
            feedback.setScore(value);
        } else if (value > full) {
            return new CheckResult(
                    Verdict.JE,
                    name + " gave " + number + " points of " + Quantities.score(full)
                            + "; correct it, or checker_points in judge.yaml\n" + shown);
        } else {
            feedback.setMultiplier(value / full);
        }
        return new CheckResult(Verdict.AC, shown);
    }

    /** It overturns any points of the interactor's. */
    private CheckResult rejection(String message) throws IOException {
        feedback.clearScore();
        return new CheckResult(Verdict.WA, message);
    }
}
