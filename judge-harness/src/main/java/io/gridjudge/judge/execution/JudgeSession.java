package io.gridjudge.judge.execution;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.build.Builds;
import io.gridjudge.judge.build.Builds.BuildResult;
import io.gridjudge.judge.build.BuiltAuxiliary;
import io.gridjudge.judge.build.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.build.CompileException;
import io.gridjudge.judge.build.Jvm;
import io.gridjudge.judge.build.Program;
import io.gridjudge.judge.build.ProgramBuilder;
import io.gridjudge.judge.cache.CacheKeys;
import io.gridjudge.judge.cache.ResultCache;
import io.gridjudge.judge.check.CaseResults;
import io.gridjudge.judge.check.CheckResult;
import io.gridjudge.judge.check.OutputChecker;
import io.gridjudge.judge.format.ProblemSource;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.process.Futures;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.process.WorkDirectory;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The judge during one call: it builds and runs a problem's programs. Safe for several threads. */
public final class JudgeSession implements AutoCloseable {
    private static final long MAX_GENERATED_BYTES = 256 << 20;

    public final JudgeSettings settings;
    private final ProcessRunner runner;
    private final ResultCache cache;
    private final Consumer<Consumer<JudgeListener>> events;
    private final WorkDirectory workDirectory;
    final Workers workers;
    private final Builds builds;
    private final CacheKeys keys;
    private final CaseRunner cases;
    final CleanCaseFiles files;

    JudgeSession(
            JudgeSettings settings, ProcessRunner runner, ResultCache cache, Consumer<Consumer<JudgeListener>> events)
            throws IOException {
        this.settings = settings;
        this.runner = runner;
        this.cache = cache;
        this.events = events;
        workDirectory = new WorkDirectory(settings.workDirectory());
        workers = new Workers(settings.threads());
        ProgramBuilder builder = new ProgramBuilder(settings.jvm(), workDirectory.root, runner);
        builds = new Builds(code -> workers.besideOthers(() -> builder.build(code)));
        keys = new CacheKeys(language -> workers.besideOthers(() -> builder.toolchain(language)), settings.meter());
        cases = new CaseRunner(runner, workers, workDirectory, ConcurrentHashMap.newKeySet());
        files = new CleanCaseFiles(workDirectory);
    }

    public ProblemSource source() {
        return settings.source();
    }

    public FrontEnd frontEnd() {
        return source().frontEnd();
    }

    public String flag(Option option) {
        return frontEnd().flag(option);
    }

    void send(Consumer<JudgeListener> event) {
        events.accept(event);
    }

    public void report(Diagnostic diagnostic) {
        send(listener -> listener.diagnostic(diagnostic));
    }

    public void info(String message) {
        report(Diagnostic.info(message));
    }

    public void warn(String message, String remedy) {
        report(Diagnostic.warning(message, remedy));
    }

    public void progress(String status) {
        send(listener -> listener.progress(status));
    }

    CachingRunner caching(boolean incremental) {
        return new CachingRunner(this, cache, keys, incremental);
    }

    /** Returns a path that is free, and is removed with the session. */
    public Path newFile() {
        return workDirectory.newPath("file");
    }

    /** Works on the items side by side, and returns the results in order. The work must not call this again. */
    public <T, R> List<R> inParallel(List<T> items, IOFunction<T, R> work) throws IOException {
        List<CompletableFuture<R>> results = new ArrayList<>();
        items.forEach(item -> results.add(workers.submit(() -> work.apply(item))));
        return results.stream().map(Futures::join).toList();
    }

    public BuildResult build(Problem problem, Solution solution) {
        Long size = solution.code().sourceBytes();
        Long limit = problem.limits().codeBytes();
        if (size != null && limit != null && size > limit) {
            String message = "it has " + Quantities.bytes(size) + "; the limit is " + Quantities.bytes(limit);
            return new BuildResult(Verdict.SLE, message);
        }
        return orFailure(BuildResult::new, () -> {
            builds.of(solution.code());
            return BuildResult.SUCCESS;
        });
    }

    public CaseResult judge(Problem problem, Solution solution, TestCase test) {
        return run(problem, solution, test, null);
    }

    /** If a file is given, the output goes there unchecked, and AC means that the solution ended well. */
    public CaseResult run(Problem problem, Solution solution, TestCase test, @Nullable Path output) {
        return orFailure((verdict, message) -> CaseResults.unmeasured(test.name(), verdict, message), () -> {
            Program program = builds.of(solution.code());
            List<BuiltAuxiliary> validators = builds.outputValidators(problem.validation());
            return cases.run(new PreparedCase(problem, solution, program, validators, files.clean(test), output));
        });
    }

    public CheckResult check(Problem problem, TestCase test, Path output) {
        return orFailure(CheckResult::new, () -> {
            try (RunFiles runFiles = new RunFiles(workDirectory)) {
                TestCase clean = files.clean(test);
                List<BuiltAuxiliary> validators = builds.outputValidators(problem.validation());
                OutputChecker checker = new OutputChecker(validators, clean, runFiles, runner);
                return workers.besideOthers(() -> checker.check(clean.input(), output));
            }
        });
    }

    /** Turns a compile error into CE, and any fault of the judge or the problem into JE. */
    private <T> T orFailure(BiFunction<Verdict, String, T> failure, IOSupplier<T> work) {
        try {
            runner.checkNotCancelled();
            return work.get();
        } catch (CompileException e) {
            return failure.apply(Verdict.CE, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            runner.checkNotCancelled();
            return failure.apply(Verdict.JE, "" + JudgeException.of(e).diagnostic(frontEnd()));
        }
    }

    /** Validates the input as saved, or as solutions get it. Throws {@link JudgeException} if a validator gives no answer. */
    public InputValidation validate(Problem problem, TestCase given, boolean asSaved) throws IOException {
        TestCase test = asSaved ? given : files.clean(given);
        for (AuxiliaryProgram source : problem.validation().inputValidators()) {
            BuiltAuxiliary validator = builds.of(source, problem.validation().limits());
            try (RunFiles runFiles = new RunFiles(workDirectory)) {
                List<String> arguments = test.settings().forInputValidator(source);
                ProcessSpec spec = validator.spec(arguments, test.input(), runFiles, Duration.ZERO);
                test.copyFilesTo(spec.directory());
                Measurement run = workers.besideOthers(() -> runner.run(spec));
                InputValidation validation = InputValidation.of(validator, run, spec);
                if (!validation.valid()) {
                    return validation;
                }
            }
        }
        return InputValidation.VALID;
    }

    /** Returns a new file with what the generator prints, made clean. Throws {@link JudgeException} if it fails. */
    public Path generate(Problem problem, AuxiliaryProgram source, long seed, int size) throws IOException {
        Limits plain = problem.validation().limits();
        BuiltAuxiliary generator =
                builds.of(source, new Limits(plain.cpuTime(), plain.memoryKiB(), MAX_GENERATED_BYTES, null));
        try (RunFiles runFiles = new RunFiles(workDirectory)) {
            Path nothing = Files.createFile(runFiles.newPath("empty"));
            ProcessSpec spec = generator.spec(List.of("" + seed, "" + size), nothing, runFiles, Duration.ZERO);
            Measurement run = workers.besideOthers(() -> runner.run(spec));
            if (!run.succeeded()) {
                String message =
                        "the generator failed when called as \"" + source.name() + " " + seed + " " + size + '"';
                String remedy = "it has to print one input and exit with 0: " + generator.describeEnd(run, spec);
                throw new JudgeException(message, remedy);
            }
            return cleanCopy(spec.output());
        }
    }

    /** Returns a new file with the same text, without what editors do to test data. */
    public Path cleanCopy(Path file) throws IOException {
        Path copy = newFile();
        CleanText.copy(file, copy);
        return copy;
    }

    @Override
    public void close() {
        // After a failure, other work may still be under way.
        runner.cancel();
        workers.close();
        workDirectory.close();
        cache.save(this::report);
    }

    /** What a judge was opened with. */
    public record JudgeSettings(
            ProblemSource source,
            Jvm jvm,
            Meter meter,
            int threads,
            Path workDirectory,
            @Nullable Path cacheDirectory) {}
}
