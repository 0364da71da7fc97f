package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.cache.CacheKey;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;

/** Builds, validates and runs through the cache. Unless it is incremental, only timing runs are stored and reused. */
public record CachingRunner(Engine engine, boolean incremental, Predicate<Solution> reusesTimeOuts) {
    /** A result, and a digest of the files that its evidence names. */
    private record StoredRun(CaseResult result, String outputsDigest) {}

    public BuildResult build(ReadyProblem problem, Solution solution) throws IOException {
        BuildResult size = problem.checkSize(solution);
        // As with a time-out, a compilation that was stopped gets another chance unless that was expected.
        boolean reusesAStop = solution.expectation().permitted().contains(Verdict.CE) || reusesTimeOuts.test(solution);
        var entry = new Entry<>(
                () -> engine.keys.ofBuild(problem.targetOf(solution)),
                BuildResult.class,
                build -> build.verdict() != Verdict.JE,
                build -> !build.wasStopped() || reusesAStop);
        return size.succeeded() ? cached(entry, () -> problem.build(solution)) : size;
    }

    public InputValidation validate(Auxiliaries validators, TestCase test, boolean asSaved) throws IOException {
        IOSupplier<CacheKey> key = () -> engine.keys.ofValidation(validators.problem(), test, asSaved);
        return cached(
                new Entry<>(key, InputValidation.class, result -> true, result -> true),
                () -> validators.validate(test, asSaved));
    }

    public CheckResult checkExample(Auxiliaries validators, TestCase test, Path output) throws IOException {
        IOSupplier<CacheKey> key = () -> engine.keys.ofCheck(validators.problem(), test, output);
        var entry = new Entry<>(key, CheckResult.class, result -> result.verdict() != Verdict.JE, result -> true);
        return cached(entry, () -> validators.check(test, engine.files.cleanCopy(output)));
    }

    public CaseResult judge(Job job) throws IOException {
        if (!incremental) {
            return job.judge();
        }
        Optional<CaseResult> earlier = stored(job);
        return earlier.isPresent() ? earlier.get() : judgeAndStore(job);
    }

    Optional<CaseResult> stored(Job job) throws IOException {
        return stored(entry(job))
                .map(run -> CaseResults.copy(run.result(), true, run.result().evidence()));
    }

    CaseResult judgeAndStore(Job job) throws IOException {
        CaseResult result = job.judge();
        return store(entry(job), new StoredRun(result, engine.failedOutputs.digest(result)))
                .result();
    }

    /** A time-out that was not expected may be the machine's fault, and gets another chance. */
    private Entry<StoredRun> entry(Job job) {
        Solution solution = job.solution();
        Predicate<CaseResult> lasts = run ->
                run.verdict() != Verdict.TLE || solution.expectation().permits(run) || reusesTimeOuts.test(solution);
        return new Entry<>(
                () -> engine.keys.ofRun(job.problem(), solution, job.test(), job.limits(), job.caps(false)),
                StoredRun.class,
                run -> run.result().verdict() != Verdict.JE && run.result().verdict() != Verdict.CE,
                run -> lasts.test(run.result())
                        && engine.failedOutputs.digest(run.result()).equals(run.outputsDigest()));
    }

    private <T> T cached(Entry<T> entry, IOSupplier<T> work) throws IOException {
        if (!incremental) {
            return work.get();
        }
        Optional<T> earlier = stored(entry);
        return earlier.isPresent() ? earlier.get() : store(entry, work.get());
    }

    private <T> Optional<T> stored(Entry<T> entry) throws IOException {
        Optional<CacheKey> key = entry.knownKey();
        return key.isPresent()
                ? engine.cache.get(key.get().digest(), entry.type()).filter(entry.isReused())
                : Optional.empty();
    }

    private <T> T store(Entry<T> entry, T result) throws IOException {
        Optional<CacheKey> key =
                entry.isStored().test(result) ? entry.knownKey().filter(engine.keys::holds) : Optional.empty();
        if (key.isPresent()) {
            engine.cache.put(key.get().digest(), result);
        }
        return result;
    }

    /** A place in the cache, which results are stored there, and which of those are reused. */
    private record Entry<T>(IOSupplier<CacheKey> key, Class<T> type, Predicate<T> isStored, Predicate<T> isReused) {
        Optional<CacheKey> knownKey() {
            try {
                return Optional.of(key.get());
            } catch (CacheKey.UnknownException
                    | IOException
                    | UncheckedIOException
                    | InvalidPathException
                    | JudgeException
                    | CompileException e) {
                // If something is missing or broken, the work itself will say so.
                return Optional.empty();
            }
        }
    }
}
