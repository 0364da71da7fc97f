package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.cache.CacheKey;
import io.gridjudge.judge.engine.cache.CacheKeys;
import io.gridjudge.judge.engine.cache.ResultCache;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.problem.Problem;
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
public record CachingRunner(
        JudgeSession session,
        ResultCache cache,
        CacheKeys keys,
        boolean incremental,
        Predicate<Solution> reusesTimeOuts) {
    public BuildResult build(Problem problem, Solution solution) throws IOException {
        BuildResult size = session.checkSize(problem, solution);
        // As with a time-out, a compilation that was stopped gets another chance unless that was expected.
        boolean reusesAStop = solution.expectation().permitted().contains(Verdict.CE) || reusesTimeOuts.test(solution);
        var entry = new Entry<>(
                () -> keys.ofBuild(session.targetOf(problem, solution)),
                BuildResult.class,
                build -> build.verdict() != Verdict.JE,
                build -> !build.wasStopped() || reusesAStop);
        return size.succeeded() ? cached(entry, () -> session.build(problem, solution)) : size;
    }

    public InputValidation validate(Problem problem, TestCase test, boolean asSaved) throws IOException {
        Entry<InputValidation> entry = new Entry<>(
                () -> keys.ofValidation(problem, test, asSaved), InputValidation.class, result -> true, result -> true);
        return cached(entry, () -> session.validate(problem, test, asSaved));
    }

    public CheckResult checkExample(Problem problem, TestCase test, Path output) throws IOException {
        Entry<CheckResult> entry = new Entry<>(
                () -> keys.ofCheck(problem, test, output),
                CheckResult.class,
                result -> result.verdict() != Verdict.JE,
                result -> true);
        return cached(entry, () -> session.check(problem, test, session.cleanCopy(output)));
    }

    public JudgedCase judge(Problem problem, Solution solution, TestCase test) throws IOException {
        if (!incremental) {
            return session.run(problem, solution, test, null);
        }
        Optional<JudgedCase> earlier = stored(problem, solution, test);
        return earlier.isPresent() ? earlier.get() : judgeAndStore(problem, solution, test);
    }

    Optional<JudgedCase> stored(Problem problem, Solution solution, TestCase test) throws IOException {
        return stored(entry(problem, solution, test)).map(JudgedCase::reused);
    }

    JudgedCase judgeAndStore(Problem problem, Solution solution, TestCase test) throws IOException {
        return store(entry(problem, solution, test), session.run(problem, solution, test, null));
    }

    /** A time-out that was not expected may be the machine's fault, and gets another chance. */
    private Entry<JudgedCase> entry(Problem problem, Solution solution, TestCase test) {
        Predicate<JudgedCase> isStored = judged ->
                judged.result().verdict() != Verdict.JE && judged.result().verdict() != Verdict.CE;
        Predicate<CaseResult> lasts = run ->
                run.verdict() != Verdict.TLE || solution.expectation().permits(run) || reusesTimeOuts.test(solution);
        IOSupplier<CacheKey> key = () -> keys.ofRun(
                problem,
                solution,
                session.targetOf(problem, solution),
                test,
                PreparedCase.caps(problem, solution, false));
        return new Entry<>(
                key,
                JudgedCase.class,
                isStored,
                judged -> lasts.test(judged.result()) && session.failedOutputs.areIntact(judged));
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
                ? cache.get(key.get().digest(), entry.type()).filter(entry.isReused())
                : Optional.empty();
    }

    private <T> T store(Entry<T> entry, T result) throws IOException {
        Optional<CacheKey> key =
                entry.isStored().test(result) ? entry.knownKey().filter(keys::holds) : Optional.empty();
        if (key.isPresent()) {
            cache.put(key.get().digest(), result);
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
