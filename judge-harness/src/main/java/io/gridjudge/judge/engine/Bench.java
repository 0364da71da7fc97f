package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.Helper;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.program.Diagnostics;
import io.gridjudge.judge.program.Programs;
import io.gridjudge.judge.run.Launch;
import io.gridjudge.judge.run.Measurement;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The judge at work: it builds and runs a problem's programs. Safe for several threads; close it when done. */
public final class Bench implements AutoCloseable {
    private static final long MOST_GENERATED_BYTES = 256 << 20;

    private final Scratch scratch;
    private final Workers workers;
    private final Builds builds;
    private final Reuse reuse;
    private final CaseRunner runner;
    private final CaseFiles files;
    private final int threads;

    Bench(Judge judge, @Nullable ResultCache cache) throws IOException {
        threads = judge.threads();
        scratch = new Scratch(judge.workDirectory());
        workers = new Workers(threads, judge.meter(), scratch);
        Programs programs = new Programs(judge.jvm(), scratch.root);
        builds = new Builds(programs, workers);
        reuse = new Reuse(cache, new Fingerprints(programs, workers, judge.meter()));
        files = new CaseFiles(scratch);
        runner = new CaseRunner(workers, scratch);
    }

    public int threads() {
        return threads;
    }

    /** Returns a path that is free, and is removed with the bench. */
    public Path newFile() {
        return scratch.newPath("file");
    }

    /** Tasks start in the order in which they are given, so a task may wait for an earlier one. */
    <T> CompletableFuture<T> submit(Supplier<T> task) {
        return workers.submit(task);
    }

    /** Works on the items side by side, and returns the results in order. The work must not call this again. */
    public <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
        List<CompletableFuture<R>> results =
                items.stream().map(item -> submit(() -> work.apply(item))).toList();
        try {
            return results.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Returns AC if the solution can be run, and else SLE, CE or JE. */
    public CaseResult build(Problem problem, Solution solution) {
        Long size = solution.code().sourceBytes();
        Long limit = problem.limits().codeBytes();
        if (size != null && limit != null && size > limit) {
            return CaseResult.unmeasured(
                    "", Verdict.SLE, "it has " + Quantities.bytes(size) + "; the limit is " + Quantities.bytes(limit));
        }
        return reuse.of(
                "",
                prints -> prints.of(solution.code()),
                () -> builds.of(solution.code()) instanceof Build.Failed failure
                        ? CaseResult.unmeasured("", failure.verdict(), failure.message())
                        : CaseResult.unmeasured("", Verdict.AC, ""),
                result -> true);
    }

    public CaseResult judge(Problem problem, Solution solution, TestCase test) {
        // A time-out that was not expected may be the machine's fault, and gets another chance.
        return reuse.of(
                test.name(),
                prints -> prints.ofRun(problem, solution, test, Task.caps(problem, solution, false)),
                () -> run(problem, solution, test, null),
                result -> result.verdict() != Verdict.TLE
                        || solution.expectation().permits(Verdict.TLE, test.name()));
    }

    /** Runs a solution without checking its output, which goes to the file. AC means that it ended well. */
    public CaseResult produce(Problem problem, Solution solution, TestCase test, Path output) {
        return run(problem, solution, test, output);
    }

    private CaseResult run(Problem problem, Solution solution, TestCase test, @Nullable Path output) {
        Build build = builds.of(solution.code());
        if (build instanceof Build.Failed failure) {
            return CaseResult.unmeasured(test.name(), failure.verdict(), failure.message());
        }
        return orJudgeError(
                test,
                () -> runner.run(new Task(
                        problem,
                        solution,
                        ((Build.Built) build).program(),
                        builds.outputValidators(problem.checking()),
                        test,
                        files.clean(test.input()),
                        files.clean(test.answer()),
                        output)));
    }

    /** Checks an output that is at hand. */
    public CaseResult check(Problem problem, TestCase test, Path output) {
        return orJudgeError(test, () -> {
            try (Desk desk = new Desk(scratch)) {
                OutputCheck check = new OutputCheck(
                        builds.outputValidators(problem.checking()), test, files.clean(test.answer()), desk);
                Path input = files.clean(test.input());
                return CaseResult.notRun(test.name())
                        .ruled(workers.besideOthers(seat -> check.check(input, output, seat.own())));
            }
        });
    }

    /** Returns AC if every input validator takes the input as solutions get it, WA if one does not, or JE. */
    public CaseResult validate(Problem problem, TestCase test) {
        return orJudgeError(test, () -> validate(problem, test, files.clean(test.input())));
    }

    CaseResult validate(Problem problem, TestCase test, Path input) {
        return problem.checking().inputValidators().stream()
                .map(validator -> reuse.of(
                        test.name(),
                        prints -> prints.ofValidation(validator, test) + input.equals(test.input()),
                        () -> orJudgeError(
                                test,
                                () -> validate(
                                        builds.tool(
                                                validator, problem.checking().limits()),
                                        test,
                                        input)),
                        result -> true))
                .filter(CaseResult::failed)
                .findFirst()
                .orElse(CaseResult.unmeasured(test.name(), Verdict.AC, ""));
    }

    private CaseResult validate(Tool validator, TestCase test, Path input) throws IOException {
        try (Desk desk = new Desk(scratch)) {
            Launch launch =
                    validator.launch(test.settings().forInputValidator(validator.helper()), input, desk, Duration.ZERO);
            Desk.addFilesOf(test, launch);
            Measurement run = workers.besideOthers(seat -> seat.own().run(launch));
            if (Tool.endedWith(Tool.ACCEPTS, run)) {
                return CaseResult.unmeasured(test.name(), Verdict.AC, "");
            }
            String said = validator.describeEnd(run, launch) + "\n" + Diagnostics.ofCrash(launch.output());
            return CaseResult.unmeasured(
                    test.name(),
                    run.stop() == Measurement.Stop.NONE ? Verdict.WA : Verdict.JE,
                    validator.helper().name() + " did not exit with 42: " + said.strip());
        }
    }

    /** Returns a new file with what the generator prints, made clean. Throws {@link JudgeException} if it fails. */
    public Path generate(Problem problem, Helper generator, long seed, int size) {
        Limits plain = problem.checking().limits();
        try (Desk desk = new Desk(scratch)) {
            Tool tool =
                    builds.tool(generator, new Limits(plain.cpuTime(), plain.memoryKiB(), MOST_GENERATED_BYTES, null));
            Launch launch = tool.launch(
                    List.of(Long.toString(seed), Integer.toString(size)),
                    Files.createFile(desk.newPath("empty")),
                    desk,
                    Duration.ZERO);
            Measurement run = workers.besideOthers(seat -> seat.own().run(launch));
            if (!run.succeeded()) {
                throw new JudgeException("the generator failed when called as \"" + generator.name() + " " + seed + " "
                        + size + "\"; it has to print one input and exit with 0: " + tool.describeEnd(run, launch));
            }
            Path input = newFile();
            CleanText.copy(launch.output(), input);
            return input;
        } catch (IOException e) {
            throw new JudgeException(JudgeException.explain(e));
        }
    }

    Optional<String> warningFor(TestCase test) {
        return files.warningFor(test);
    }

    private interface Attempt {
        CaseResult make() throws IOException;
    }

    private static CaseResult orJudgeError(TestCase test, Attempt attempt) {
        try {
            return attempt.make();
        } catch (IOException | RuntimeException e) {
            return CaseResult.unmeasured(test.name(), Verdict.JE, JudgeException.explain(e));
        }
    }

    @Override
    public void close() {
        workers.close();
        scratch.close();
    }
}
