package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.cache.CacheKeys;
import io.gridjudge.judge.engine.cache.FileKeys;
import io.gridjudge.judge.engine.cache.ResultCache;
import io.gridjudge.judge.engine.check.CaseFileHints;
import io.gridjudge.judge.engine.compile.BuildTarget;
import io.gridjudge.judge.engine.compile.Builds;
import io.gridjudge.judge.engine.compile.ProgramBuilder;
import io.gridjudge.judge.engine.compile.Snapshots;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.ProgramFolder;
import io.gridjudge.judge.engine.sandbox.SandboxPolicy;
import io.gridjudge.judge.engine.warm.WarmJvms;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;

/** The parts that build and run programs during one call. Goals reach them through a {@link ReadyProblem}. */
public final class Engine implements AutoCloseable {
    public final JudgeSettings settings;
    public final Workers workers;
    public final WorkDirectory files;
    public final Snapshots snapshots;
    public final CacheKeys keys;
    public final ResultCache cache;
    public final ProcessRunner runner;
    public final WarmJvms warm;
    final SandboxPolicy sandbox;
    final Builds builds;
    final FailedOutputs failedOutputs;
    final CleanCaseFiles cleanCases;
    final CaseFileHints hints = new CaseFileHints();
    final CaseRunner cases = new CaseRunner();

    /** A result is not stored if one of its files has changed after the start. */
    public Engine(JudgeSettings settings, ProcessRunner runner, ResultCache cache, Instant start) throws IOException {
        this.settings = settings;
        this.runner = runner;
        this.cache = cache;
        files = new WorkDirectory(settings.workDirectory());
        workers = new Workers(settings.threads(), runner);
        warm = new WarmJvms(runner, files, settings.threads());
        snapshots = new Snapshots(files);
        sandbox = new SandboxPolicy(settings.sandboxPaths(), settings.source(), runner, files);
        builds = new Builds(
                new ProgramBuilder(new BuildContext(settings.jvm(), runner, files.root)),
                workers,
                snapshots,
                sandbox,
                this::keptBuildOf);
        keys = new CacheKeys(
                builds,
                cache,
                settings.meter(),
                runner.machine(),
                settings.sandboxPaths(),
                settings.isOutput(),
                new FileKeys(files.root, start));
        failedOutputs = new FailedOutputs(settings.failedOutputsDirectory());
        cleanCases = new CleanCaseFiles(files);
    }

    private KeptBuild keptBuildOf(BuildTarget target) {
        return keys.keptBuildOf(target);
    }

    /** Turns a compile error into CE, and any fault of the judge or the problem into JE. */
    <T> T orFailure(BiFunction<Verdict, String, T> failure, IOSupplier<T> work) {
        try {
            runner.checkNotCancelled();
            return work.get();
        } catch (CompileException e) {
            return failure.apply(Verdict.CE, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            runner.checkNotCancelled();
            return failure.apply(
                    Verdict.JE,
                    "" + JudgeException.of(e).diagnostic(settings.source().frontEnd()));
        }
    }

    /** Does work that runs validators or generators, with files that last as long. */
    <T> T withAuxiliaries(List<BuiltAuxiliary> auxiliaries, IOFunction<RunFiles, T> work) throws IOException {
        List<Program> programs =
                auxiliaries.stream().map(BuiltAuxiliary::program).toList();
        return workers.besideOthers(() -> ProgramFolder.isolate(programs, () -> {
            try (RunFiles runFiles = new RunFiles(files)) {
                return work.apply(runFiles);
            }
        }));
    }

    @Override
    public void close() {
        // After a failure, other work may still be under way.
        runner.cancel();
        workers.close();
        warm.close();
        keys.trimKeptBuilds();
        files.close();
    }
}
