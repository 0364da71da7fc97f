package io.gridjudge.judge.check;

import io.gridjudge.judge.build.BuiltAuxiliary;
import io.gridjudge.judge.problem.ValidationConfig.Points;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Decimals;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** testlib's way: {@code checker INPUT OUTPUT ANSWER}, whose exit status is the verdict and whose standard error the message. That may quote the output, which must not sway the verdict. */
record TestlibProtocol(ValidatorFeedback feedback, Points points, Path output) implements ValidatorProtocol {
    private static final int OK = 0;
    private static final int FAIL = 3;
    private static final int POINTS = 7;
    // Wrong answer, presentation error, text after the end, and an end that comes too soon.
    private static final Set<Integer> REJECTIONS = Set.of(1, 2, 4, 8);

    private static final Pattern GIVEN_POINTS = Pattern.compile("(?m)^points (\\S+)");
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
        if (!run.exitedWith(status)
                || (status != OK
                        && CRASH.matcher(said).find()
                        && !CRASH.matcher(ProgramOutput.head(output)).find())) {
            return new CheckResult(Verdict.JE, name + " has failed: " + validator.describeEnd(run, spec));
        }
        feedback.addMessage(said);
        String shown = ProgramOutput.firstLines(said.lines().toList(), MESSAGE_LINES);
        Matcher partial = PARTIALLY_CORRECT.matcher(said);
        if (partial.lookingAt() && partial.group(1).equals("" + status)) {
            return ofPoints(partial.group(1), name, shown);
        }
        if (status == POINTS) {
            Matcher given = GIVEN_POINTS.matcher(said);
            return ofPoints(given.find() ? given.group(1) : said.split("\\s", 2)[0], name, shown);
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

    /** An interactor's standard output is a pipe to the solution. */
    private static String saidBy(ProcessSpec spec) throws IOException {
        String errors = ProgramOutput.head(spec.errors()).strip();
        return errors.isEmpty() && Files.isRegularFile(spec.output())
                ? ProgramOutput.head(spec.output()).strip()
                : errors;
    }

    private CheckResult ofPoints(String number, String name, String shown) throws IOException {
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
        switch (points) {
            case NONE -> {
                return new CheckResult(
                        Verdict.JE,
                        name + " gave points, but the problem has no scores; set \"type: scoring\" in problem.yaml\n"
                                + shown);
            }
            case ABSOLUTE -> feedback.setScore(value);
            case PERCENT -> feedback.setMultiplier(value / 100);
            case FRACTION -> feedback.setMultiplier(value);
        }
        return new CheckResult(Verdict.AC, shown);
    }

    /** It overturns any points of the interactor's. */
    private CheckResult rejection(String message) throws IOException {
        feedback.clearScore();
        return new CheckResult(Verdict.WA, message);
    }
}
