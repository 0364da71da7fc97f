package io.gridjudge.judge.execution;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.build.BuildResult;
import io.gridjudge.judge.build.Builds;
import io.gridjudge.judge.build.BuiltAuxiliaryProgram;
import io.gridjudge.judge.build.ProgramBuilder;
import io.gridjudge.judge.cache.CacheKeys;
import io.gridjudge.judge.cache.CachingRunner;
import io.gridjudge.judge.cache.ResultCache;
import io.gridjudge.judge.check.OutputChecker;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.process.HelperPool;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.process.WorkDirectory;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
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
public final class JudgeSession implements AutoCloseable {
    private static final long MAX_GENERATED_BYTES = 256 << 20;

    private final WorkDirectory workDirectory;
    private final Workers workers;
    private final Builds builds;
    private final CachingRunner reuse;
    private final CaseRunner cases;
    private final ProcessRunner runner;
    private final HelperPool helpers;
    private final CleanCaseFiles files;
    private final int threads;

    public JudgeSession(JudgeConfig judge, @Nullable ResultCache cache) throws IOException {
        threads = judge.threads();
        workDirectory = new WorkDirectory(judge.workDirectory());
        workers = new Workers(threads);
        helpers = new HelperPool(judge.meter());
        runner = new ProcessRunner(helpers);
        ProgramBuilder programs = new ProgramBuilder(judge.jvm(), workDirectory.root, runner);
        builds = new Builds(programs, workers);
        reuse = new CachingRunner(cache, new CacheKeys(programs, workers, judge.meter()));
        files = new CleanCaseFiles(workDirectory);
        cases = new CaseRunner(runner, workers, workDirectory);
    }

    public int threads() {
        return threads;
    }

    /** Returns a path that is free, and is removed with the bench. */
    public Path newFile() {
        return workDirectory.newPath("file");
    }

    /** Tasks start in the order in which they are given, so a task may wait for an earlier one. */
    <T> CompletableFuture<T> submit(Supplier<T> task) {
        return workers.submit(task::get);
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
                () -> builds.of(solution.code()) instanceof BuildResult.Failed failure
                        ? CaseResult.unmeasured("", failure.verdict(), failure.message())
                        : CaseResult.unmeasured("", Verdict.AC, ""),
                result -> true);
    }

    public CaseResult judge(Problem problem, Solution solution, TestCase test) {
        // A time-out that was not expected may be the machine's fault, and gets another chance.
        return reuse.of(
                test.name(),
                prints -> prints.ofRun(problem, solution, test, PreparedCase.caps(problem, solution, false)),
                () -> run(problem, solution, test, null),
                result -> result.verdict() != Verdict.TLE
                        || solution.expectation().permits(Verdict.TLE, test.name()));
    }

    /** Runs a solution without checking its output, which goes to the file. AC means that it ended well. */
    public CaseResult produce(Problem problem, Solution solution, TestCase test, Path output) {
        return run(problem, solution, test, output);
    }

    private CaseResult run(Problem problem, Solution solution, TestCase test, @Nullable Path output) {
        BuildResult build = builds.of(solution.code());
        if (build instanceof BuildResult.Failed failure) {
            return CaseResult.unmeasured(test.name(), failure.verdict(), failure.message());
        }
        return orJudgeError(
                test,
                () -> cases.run(new PreparedCase(
                        problem,
                        solution,
                        ((BuildResult.Built) build).program(),
                        builds.outputValidators(problem.validation()),
                        test,
                        files.clean(test.input()),
                        files.clean(test.answer()),
                        output)));
    }

    /** Checks an output that is at hand. */
    public CaseResult check(Problem problem, TestCase test, Path output) {
        return orJudgeError(test, () -> {
            try (RunFiles runFiles = new RunFiles(workDirectory)) {
                OutputChecker check = new OutputChecker(
                        builds.outputValidators(problem.validation()), test, files.clean(test.answer()), runFiles);
                Path input = files.clean(test.input());
                return CaseResult.notRun(test.name())
                        .ruled(workers.besideOthers(() -> check.check(input, output, runner)));
            }
        });
    }

    /** Returns AC if every input validator takes the input as solutions get it, WA if one does not, or JE. */
    public CaseResult validate(Problem problem, TestCase test) {
        return orJudgeError(test, () -> validate(problem, test, files.clean(test.input())));
    }

    CaseResult validate(Problem problem, TestCase test, Path input) {
        return problem.validation().inputValidators().stream()
                .map(validator -> reuse.of(
                        test.name(),
                        prints -> prints.ofValidation(validator, test) + input.equals(test.input()),
                        () -> orJudgeError(
                                test,
                                () -> validate(
                                        builds.tool(
                                                validator, problem.validation().limits()),
                                        test,
                                        input)),
                        result -> true))
                .filter(CaseResult::failed)
                .findFirst()
                .orElse(CaseResult.unmeasured(test.name(), Verdict.AC, ""));
    }

    private CaseResult validate(BuiltAuxiliaryProgram validator, TestCase test, Path input) throws IOException {
        try (RunFiles runFiles = new RunFiles(workDirectory)) {
            ProcessSpec spec = validator.spec(
                    test.settings().forInputValidator(validator.auxiliary()), input, runFiles, Duration.ZERO);
            RunFiles.addFilesOf(test, spec);
            Measurement run = workers.besideOthers(() -> runner.run(spec));
            if (BuiltAuxiliaryProgram.endedWith(BuiltAuxiliaryProgram.ACCEPTS, run)) {
                return CaseResult.unmeasured(test.name(), Verdict.AC, "");
            }
            String said = validator.describeEnd(run, spec) + "\n" + ProgramOutput.ofCrash(spec.output());
            return CaseResult.unmeasured(
                    test.name(),
                    run.stop() == Measurement.Stop.NONE ? Verdict.WA : Verdict.JE,
                    validator.auxiliary().name() + " did not exit with 42: " + said.strip());
        }
    }

    /** Returns a new file with what the generator prints, made clean. Throws {@link JudgeException} if it fails. */
    public Path generate(Problem problem, AuxiliaryProgram generator, long seed, int size) {
        Limits plain = problem.validation().limits();
        try (RunFiles runFiles = new RunFiles(workDirectory)) {
            BuiltAuxiliaryProgram tool =
                    builds.tool(generator, new Limits(plain.cpuTime(), plain.memoryKiB(), MAX_GENERATED_BYTES, null));
            ProcessSpec spec = tool.spec(
                    List.of(Long.toString(seed), Integer.toString(size)),
                    Files.createFile(runFiles.newPath("empty")),
                    runFiles,
                    Duration.ZERO);
            Measurement run = workers.besideOthers(() -> runner.run(spec));
            if (!run.succeeded()) {
                throw new JudgeException("the generator failed when called as \"" + generator.name() + " " + seed + " "
                        + size + "\"; it has to print one input and exit with 0: " + tool.describeEnd(run, spec));
            }
            Path input = newFile();
            CleanText.copy(spec.output(), input);
            return input;
        } catch (IOException e) {
            throw new JudgeException(JudgeException.explain(e));
        }
    }

    Optional<String> warningFor(TestCase test) {
        return files.warningFor(test);
    }

    private interface Step {
        CaseResult make() throws IOException;
    }

    private static CaseResult orJudgeError(TestCase test, Step attempt) {
        try {
            return attempt.make();
        } catch (IOException | RuntimeException e) {
            return CaseResult.unmeasured(test.name(), Verdict.JE, JudgeException.explain(e));
        }
    }

    @Override
    public void close() {
        workers.close();
        helpers.close();
        workDirectory.close();
    }
}
