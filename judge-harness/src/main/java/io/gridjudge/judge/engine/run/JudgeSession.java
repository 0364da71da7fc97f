package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.cache.CacheKeys;
import io.gridjudge.judge.engine.cache.ResultCache;
import io.gridjudge.judge.engine.check.CaseFileHints;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.compile.BuildTarget;
import io.gridjudge.judge.engine.compile.Builds;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.compile.ProgramBuilder;
import io.gridjudge.judge.engine.compile.Snapshots;
import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Jvm;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.SandboxPolicy;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.format.settings.ProblemSource;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.FileStamp;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.OwnFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.ThreadUtils;
import org.jspecify.annotations.Nullable;

/** The judge during one call: it builds and runs a problem's programs. Safe for several threads. */
public final class JudgeSession implements AutoCloseable {

    // javac recurses once for each term of an expression.
    private static final long READER_STACK_BYTES = 64 << 20;

    public final JudgeSettings settings;
    private final ProcessRunner runner;
    private final ResultCache cache;
    private final Consumer<Consumer<JudgeListener>> events;
    private final WorkDirectory workDirectory;
    public final Workers workers;
    public final SandboxPolicy sandbox;
    private final Snapshots snapshots;
    private final Builds builds;
    private final CacheKeys keys;
    private final CaseRunner cases;
    private final AuxiliaryRunner auxiliaries;
    public final CleanCaseFiles files;
    final FailedOutputs failedOutputs;
    public final CaseFileHints hints = new CaseFileHints();

    JudgeSession(
            JudgeSettings settings, ProcessRunner runner, ResultCache cache, Consumer<Consumer<JudgeListener>> events)
            throws IOException {
        this.settings = settings;
        this.runner = runner;
        this.cache = cache;
        this.events = events;
        workDirectory = new WorkDirectory(settings.workDirectory());
        workers = new Workers(settings.threads());
        ProgramBuilder builder = new ProgramBuilder(new BuildContext(settings.jvm(), runner, workDirectory.root));
        sandbox = new SandboxPolicy(settings.sandboxPaths(), source(), runner, workDirectory);
        snapshots = new Snapshots(workDirectory);
        builds = new Builds(builder, workers, snapshots, sandbox);
        keys = new CacheKeys(
                builds, cache, settings.meter(), runner.machine(), settings.sandboxPaths(), settings::isOutput);
        failedOutputs = new FailedOutputs(settings.failedOutputsDirectory());
        cases = new CaseRunner(runner, workers, workDirectory, hints, failedOutputs, ConcurrentHashMap.newKeySet());
        files = new CleanCaseFiles(workDirectory);
        auxiliaries = new AuxiliaryRunner(builds, runner, workers, workDirectory);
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

    /** Has the caller's thread do something with its listener. */
    public void send(Consumer<JudgeListener> event) {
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

    /** Has the supervisors start while the compilers work. */
    public void expectRuns(int runs) {
        runner.startSupervisors(Math.min(runs, settings.threads()));
    }

    public CachingRunner caching(boolean incremental, Predicate<Solution> reusesTimeOuts) {
        return new CachingRunner(this, cache, keys, incremental, reusesTimeOuts);
    }

    /** Counts this call as a round, and drops the judge's own results that so many rounds have had no use for. */
    public void forgetResultsUnusedFor(int rounds) {
        cache.endRound(rounds);
    }

    /** Returns a live view of the source files that have been read. */
    public Collection<Path> sourcesRead() {
        return snapshots.stamps.keySet();
    }

    /** Returns the stamps that the user's files had when they were read. */
    public Collection<FileStamp> stampsOfFilesRead() {
        return Stream.concat(snapshots.stamps.values().stream(), keys.stamps())
                .filter(stamp -> !stamp.file().startsWith(workDirectory.root))
                .toList();
    }

    public Code snapshotOf(Solution solution) {
        return builds.snapshotOf(solution.code());
    }

    public Code.Sources snapshotOf(Code.Sources sources) {
        return (Code.Sources) builds.snapshotOf(sources);
    }

    BuildTarget targetOf(Problem problem, Solution solution) {
        return new BuildTarget(sandbox.visibleCodeOf(problem, solution), sandbox.of(problem, solution));
    }

    /** Builds the validators and these generators. Throws {@link JudgeException} if one does not compile. */
    public void buildAuxiliaries(Problem problem, List<AuxiliaryProgram> generators) throws IOException {
        ValidationConfig validation = problem.validation();
        List<AuxiliaryProgram> all = Stream.of(validation.inputValidators(), validation.outputValidators(), generators)
                .flatMap(List::stream)
                .toList();
        inParallel(all, program -> builds.of(problem, program, validation.limits()));
    }

    /** Builds a solution, whatever its size, and throws {@link JudgeException} if that fails. */
    public Program programOf(Problem problem, Solution solution) throws IOException {
        try {
            return builds.of(targetOf(problem, solution));
        } catch (CompileException e) {
            throw new JudgeException(solution.name() + " cannot be run", "correct it first")
                    .withDetails("CE: " + e.getMessage());
        }
    }

    /** Does work that cannot be interrupted on a thread of its own, which a cancelled call leaves behind. */
    public <T> T awaitCancellably(Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = new Thread(null, () -> Futures.complete(result, work), "judge-reader", READER_STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        while (!result.isDone()) {
            runner.checkNotCancelled();
            ThreadUtils.sleepQuietly(Duration.ofMillis(10));
        }
        return Futures.join(result);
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

    BuildResult checkSize(Problem problem, Solution solution) {
        return orFailure(
                BuildResult::new,
                () -> builds.checkSize(solution.code(), problem.limits().codeBytes()));
    }

    public BuildResult build(Problem problem, Solution solution) {
        BuildResult size = checkSize(problem, solution);
        return !size.succeeded()
                ? size
                : orFailure(BuildResult::new, () -> {
                    try {
                        builds.of(targetOf(problem, solution));
                        return BuildResult.SUCCESS;
                    } catch (CompileException e) {
                        String advice = e.lacksMain && solution.code() instanceof Code.Sources sources
                                ? ", or leave it out with " + flag(Option.SOLUTION) + "='!*"
                                        + Globs.literal("" + sources.location().getFileName())
                                                .replace('\'', '?') + "'"
                                : "";
                        return new BuildResult(
                                Verdict.CE,
                                e.getMessage() + advice + sandbox.hintOnBuildOf(problem, solution),
                                e.wasStopped);
                    }
                });
    }

    public CaseResult judge(Problem problem, Solution solution, TestCase test) {
        return run(problem, solution, test, null).result();
    }

    /** If a file is given, the output goes there unchecked, and AC means that the solution ended well. */
    public JudgedCase run(Problem problem, Solution solution, TestCase test, @Nullable Path output) {
        return run(problem, solution, test, output, Instrumentation.NONE);
    }

    public JudgedCase run(
            Problem problem, Solution solution, TestCase test, @Nullable Path output, Instrumentation instrumentation) {
        return orFailure(
                (verdict, message) -> new JudgedCase(CaseResults.unmeasured(test.name(), verdict, message), ""), () -> {
                    Program program = builds.of(targetOf(problem, solution));
                    List<BuiltAuxiliary> validators = builds.outputValidators(problem);
                    return cases.run(new PreparedCase(
                            problem, solution, program, validators, files.clean(test), output, instrumentation));
                });
    }

    public CheckResult check(Problem problem, TestCase test, Path output) {
        return orFailure(CheckResult::new, () -> auxiliaries.check(problem, files.clean(test), output));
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
        InputValidation validation = auxiliaries.validate(problem, test);
        Optional<Diagnostic> hint = validation.valid() ? Optional.empty() : hints.ofText(test.input(), "it");
        return hint.map(flaw -> new InputValidation(false, validation.objection() + "\n" + flaw))
                .orElse(validation);
    }

    /** Returns a new file with what the generator prints, made clean. Throws {@link JudgeException} if it fails. */
    public Path generate(Problem problem, AuxiliaryProgram source, long seed, int size) throws IOException {
        return generate(problem, source.drawing(seed, size), null);
    }

    /** The generator has all its arguments. If a folder is given, it starts with that one's files, and leaves its own there. */
    public Path generate(Problem problem, AuxiliaryProgram generator, @Nullable Path folder) throws IOException {
        return auxiliaries.generate(problem, generator, folder);
    }

    public List<Diagnostic> hintsFor(TestCase test, Verdict verdict, Limits limits) {
        try {
            return hints.of(files.clean(test), verdict, limits);
        } catch (JudgeException removedMeanwhile) {
            return List.of();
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
            List<Path> sandboxPaths,
            int threads,
            Path workDirectory,
            @Nullable Path cacheDirectory,
            @Nullable Path failedOutputsDirectory,
            @Nullable Path startupCacheDirectory) {
        /** Tells whether the judge or a build writes a folder. */
        public boolean isOutput(Path folder) {
            boolean isBuild = folder.endsWith("target") && Files.exists(folder.resolveSibling("pom.xml"));
            boolean holdsReports =
                    Files.isDirectory(folder.resolve(OwnFiles.MARKERS)) && !ProblemFolders.isProblem(folder, false);
            return isBuild
                    || holdsReports
                    || Arrays.asList(workDirectory, cacheDirectory, failedOutputsDirectory)
                            .contains(folder);
        }
    }
}
