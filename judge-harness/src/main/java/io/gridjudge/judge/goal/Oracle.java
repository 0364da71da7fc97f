package io.gridjudge.judge.goal;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.Excerpts;
import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.engine.run.Run;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives inputs their answers. The first solution's output is the answer, and every solution is held against it, the first
 * too, since the problem's own validator may find fault with it. A JE ends the call. Safe for several threads.
 *
 * @param limits changes the limits that a solution has in the problem
 * @param isChecking if not, no output is an answer, and the solutions only have to end well
 * @param isSearch whether warm JVMs may run them, so that what it says has to be confirmed
 */
public record Oracle(
        ReadyProblem ready,
        List<Solution> solutions,
        BiFunction<Solution, Limits, Limits> limits,
        boolean isChecking,
        boolean isSearch) {

    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w+(Exception|Error)\\b");

    public Oracle(ReadyProblem ready, List<Solution> solutions) {
        this(ready, solutions, (solution, own) -> own, true, false);
    }

    public Oracle withLimits(BiFunction<Solution, Limits, Limits> others) {
        return new Oracle(ready, solutions, others, isChecking, isSearch);
    }

    public Oracle checking(boolean checking) {
        return new Oracle(ready, solutions, limits, checking, isSearch);
    }

    public Oracle asSearch(boolean search) {
        return new Oracle(ready, solutions, limits, isChecking, search);
    }

    /**
     * What one solution has made of an input.
     *
     * @param said the start of its output, or how it has failed to give one
     */
    public record Reply(Solution solution, CaseResult run, String said) {
        public Verdict verdict() {
            return Objects.requireNonNull(run.verdict());
        }

        public boolean failsLike(Reply other) {
            return solution.equals(other.solution) && kind().equals(other.kind());
        }

        /** Crashes are told apart by the exception that the program names, or else by their signal or status. */
        private String kind() {
            Matcher exception = EXCEPTION.matcher(run.message());
            String crash = exception.find() ? exception.group() : ProgramOutput.firstLine(run.message());
            return verdict() + (verdict() == Verdict.RTE ? crash : "");
        }
    }

    /**
     * An input, with the replies in the order of the solutions.
     *
     * @param test its answer is empty unless the first solution has ended well
     * @param objection that of an input validator, in which case no solution was run
     * @param isChecked whether the first solution's output was meant as the answer
     */
    public record Answer(TestCase test, @Nullable String objection, List<Reply> replies, boolean isChecked) {

        public Answer(TestCase test, @Nullable String objection, List<Reply> replies) {
            this(test, objection, replies, true);
        }

        public Optional<Reply> replyOf(Solution solution) {
            return replies.stream()
                    .filter(reply -> reply.solution().equals(solution))
                    .findFirst();
        }
        /** Returns the first reply that is not accepted. */
        public Optional<Reply> dissent() {
            return replies.stream().filter(reply -> !reply.run().accepted()).findFirst();
        }

        public boolean isAgreed() {
            return objection == null && dissent().isEmpty();
        }

        /** Tells whether the first solution has given an answer. */
        public boolean isGiven() {
            return isChecked && objection == null && replies.get(0).run().accepted();
        }

        public long bytes() {
            return test.input().toFile().length();
        }

        /** For a solution that has not run on it, it gives the longest time that is known. */
        public double millis(Solution solution) {
            boolean hasRun = replies.stream().anyMatch(reply -> reply.solution().equals(solution));
            Stream<Reply> telling =
                    replies.stream().filter(reply -> !hasRun || reply.solution().equals(solution));
            return telling.mapToDouble(reply -> reply.run().cpuMillisOrZero())
                    .max()
                    .orElse(0);
        }

        /** A search goes through more inputs than a disk holds. */
        public void deleteFiles() throws IOException {
            Files.delete(test.input());
            Files.delete(test.answer());
        }
    }

    public Answer ask(Path input) throws IOException {
        return ask("secret/generated", input);
    }

    /** The input gets the settings of a case with this name. */
    public Answer ask(String name, Path input) throws IOException {
        TestCase test =
                ready.problem.data().newCase(name, input, Files.createFile(ready.engine.files.newPath("answer")));
        InputValidation validation = ready.auxiliaries.validate(test, false);
        if (!validation.valid()) {
            return new Answer(test, validation.objection(), List.of());
        }
        Workers workers = ready.engine.workers;
        List<Run> runs = workers.inParallel(
                solutions,
                one -> ready.job(one, test)
                        .withLimits(limits.apply(one, ready.limitsFor(one)))
                        .asSearch(isSearch)
                        .run());
        try {
            CaseResult first = runs.get(0).unchecked();
            if (first.verdict() == Verdict.JE && first.message().startsWith(MethodDriver.MISFIT)) {
                // The method's types are a validator too.
                return new Answer(test, first.message(), List.of());
            }
            Optional<Path> answer = runs.get(0).output().filter(output -> isChecking);
            if (answer.isPresent()) {
                CleanText.copy(answer.get(), test.answer());
            }
            return new Answer(
                    test, null, workers.inParallel(runs, run -> replyOf(run, answer.isPresent())), isChecking);
        } finally {
            runs.forEach(Run::close);
        }
    }

    private static Reply replyOf(Run run, boolean hasAnswer) throws IOException {
        CaseResult result = CaseResults.requireJudged(hasAnswer || !run.endedWell() ? run.check() : run.unchecked());
        Optional<Path> output = run.output();
        String said =
                output.isPresent() ? Excerpts.head(output.get()).text() : result.verdict() + ": " + result.message();
        return new Reply(run.job.solution(), result, said.isEmpty() ? "(no output)" : said);
    }
}
