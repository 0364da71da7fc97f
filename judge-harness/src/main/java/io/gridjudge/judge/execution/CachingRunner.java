package io.gridjudge.judge.execution;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.build.Builds.BuildResult;
import io.gridjudge.judge.build.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.cache.CacheKeys;
import io.gridjudge.judge.cache.ResultCache;
import io.gridjudge.judge.check.CaseResults;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;

/** Builds, validates and runs through the cache. Unless it is incremental, only timing runs are stored and reused. */
record CachingRunner(JudgeSession session, ResultCache cache, CacheKeys keys, boolean incremental) {
    BuildResult build(Problem problem, Solution solution) throws IOException {
        Supplier<String> key = () -> keys.ofBuild(problem, solution);
        return cached(key, BuildResult.class, () -> session.build(problem, solution), it -> it.verdict() != Verdict.JE);
    }

    InputValidation validate(Problem problem, TestCase test, boolean asSaved) throws IOException {
        IOSupplier<InputValidation> work = () -> session.validate(problem, test, asSaved);
        return cached(() -> keys.ofValidation(problem, test, asSaved), InputValidation.class, work, result -> true);
    }

    private <T> T cached(Supplier<String> keyOf, Class<T> type, IOSupplier<T> work, Predicate<T> lasts)
            throws IOException {
        Optional<String> key = incremental ? known(keyOf) : Optional.empty();
        Optional<T> earlier = stored(key, type);
        return earlier.isPresent() ? earlier.get() : store(key, work.get(), lasts);
    }

    CaseResult judge(Problem problem, Solution solution, TestCase test) throws IOException {
        if (!incremental) {
            return session.judge(problem, solution, test);
        }
        Optional<CaseResult> earlier = stored(problem, solution, test);
        return earlier.isPresent() ? earlier.get() : judgeAndStore(problem, solution, test);
    }

    Optional<CaseResult> stored(Problem problem, Solution solution, TestCase test) throws IOException {
        return stored(key(problem, solution, test), CaseResult.class)
                .map(run -> CaseResults.copy(run, test.name(), true, run.evidence()))
                .filter(run -> lasts(solution, run));
    }

    CaseResult judgeAndStore(Problem problem, Solution solution, TestCase test) throws IOException {
        return store(key(problem, solution, test), session.judge(problem, solution, test), run -> lasts(solution, run));
    }

    /** A time-out that was not expected may be the machine's fault, and gets another chance. */
    private static boolean lasts(Solution solution, CaseResult run) {
        return run.verdict() == Verdict.TLE ? solution.expectation().permits(run) : run.verdict() != Verdict.JE;
    }

    private Optional<String> key(Problem problem, Solution solution, TestCase test) {
        return known(() -> keys.ofRun(problem, solution, test, PreparedCase.caps(problem, solution, false)));
    }

    private static Optional<String> known(Supplier<String> key) {
        try {
            return Optional.of(key.get());
        } catch (UncheckedIOException | JudgeException e) {
            // The work itself will say what is missing.
            return Optional.empty();
        }
    }

    private <T> Optional<T> stored(Optional<String> key, Class<T> type) throws IOException {
        return key.isPresent() ? cache.get(key.get(), type) : Optional.empty();
    }

    private <T> T store(Optional<String> key, T result, Predicate<T> lasts) throws IOException {
        if (key.isPresent() && lasts.test(result)) {
            cache.put(key.get(), result);
        }
        return result;
    }
}
