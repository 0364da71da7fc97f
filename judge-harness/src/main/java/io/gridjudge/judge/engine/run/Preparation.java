package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/**
 * Gets a problem ready: it checks the machine, and works out a package's time limit from its solutions. Filters play no
 * part in that, so a rerun of one case has the same limit. A timing run that was not itself asked for is made once, and from
 * then on taken from the cache.
 */
public final class Preparation {
    // While the limit is unknown, a solution that should be fast may take this long.
    private static final Duration PROVISIONAL = Duration.ofSeconds(30);

    private final CachingRunner runner;
    private final ReadyProblem generous;
    private final Map<List<String>, CaseResult> timed = new ConcurrentHashMap<>();
    private final Set<String> untimeable = ConcurrentHashMap.newKeySet();
    private final BiPredicate<Solution, TestCase> isSelected;
    private final List<Job> toMake = new ArrayList<>();

    /**
     * Throws {@link JudgeException} if this machine cannot run these solutions or the problem's own programs as it has to.
     *
     * @param isSelected tells whether the caller wants a run's result too
     */
    public Preparation(
            CachingRunner runner, Problem problem, List<Solution> toRun, BiPredicate<Solution, TestCase> isSelected)
            throws IOException {
        this.runner = runner;
        this.isSelected = isSelected;
        Engine engine = runner.engine();
        generous = withTimeLimit(engine, problem, toRun, PROVISIONAL);
        List<Job> jobs = new ArrayList<>();
        for (TestCase test : problem.derivesTimeLimit() ? problem.cases() : List.<TestCase>of()) {
            for (Solution solution : problem.solutions()) {
                if (engine.settings.source().runs(solution.code().language()) && solution.boundsFromBelow(test)) {
                    jobs.add(generous.job(solution, test));
                }
            }
        }
        // Side by side, since looking a result up may take a compilation.
        engine.workers.inParallel(jobs, this::unlessStored).forEach(job -> job.ifPresent(toMake::add));
    }

    /** For a goal that wants none of the timing runs' results. It also builds the output validators, so that no budget pays for that. */
    public static ReadyProblem of(Engine engine, Problem problem, List<Solution> toRun, JudgeListener listener)
            throws IOException {
        var preparation = new Preparation(
                new CachingRunner(engine, false, solution -> false), problem, toRun, (solution, test) -> false);
        ReadyProblem ready = preparation.finish(
                () -> listener.progress(problem.name() + ": deriving the time limit"), listener::diagnostic);
        ready.auxiliaries.build(problem.validation().outputValidators());
        return ready;
    }

    /** Derives nothing. */
    public static ReadyProblem withTimeLimit(Engine engine, Problem problem, List<Solution> toRun, Duration timeLimit) {
        Procfs.requireOwnNamespace();
        engine.sandbox.requireUsable(problem, toRun);
        return new ReadyProblem(engine, problem, timeLimit);
    }

    /** They need no time limit. */
    public Auxiliaries auxiliaries() {
        return generous.auxiliaries;
    }

    private boolean isSelected(Job job) {
        return isSelected.test(job.solution(), job.test());
    }

    private Optional<Job> unlessStored(Job job) throws IOException {
        boolean mayReuse = (!isSelected(job) || runner.incremental())
                && generous.checkSize(job.solution()).succeeded();
        Optional<CaseResult> stored = mayReuse ? runner.stored(job) : Optional.empty();
        stored.ifPresent(result -> note(job, result));
        return stored.isPresent() ? Optional.empty() : Optional.of(job);
    }

    /** Counts the runs that are made only to derive the limit. */
    public int extraRuns() {
        return (int) toMake.stream().filter(job -> !isSelected(job)).count();
    }

    public ReadyProblem finish(Runnable afterExtraRun, Consumer<Diagnostic> warnings) throws IOException {
        Problem problem = generous.problem;
        generous.engine.workers.inParallel(toMake, job -> {
            if (!untimeable.contains(job.solution().name())
                    && runner.build(generous, job.solution()).succeeded()) {
                note(job, runner.judgeAndStore(job));
            }
            if (!isSelected(job)) {
                afterExtraRun.run();
            }
            return job;
        });
        OptionalDouble slowest =
                timed.values().stream().mapToDouble(CaseResult::cpuMillisOrZero).max();
        if (slowest.isEmpty() && problem.derivesTimeLimit() && !problem.cases().isEmpty()) {
            String message = "no solution could be timed to derive a time limit, so the default holds";
            warnings.accept(Diagnostic.warning(message, "add an accepted one, or give limits.time_limit"));
        }
        TimeLimitRules rules = problem.timing();
        Duration limit = rules != null && slowest.isPresent()
                ? rules.limitFor(slowest.getAsDouble())
                : problem.limits().cpuTime();
        return new ReadyProblem(generous.engine, problem, limit);
    }

    private static List<String> id(Job job) {
        return List.of(job.solution().name(), job.test().name());
    }

    private void note(Job job, CaseResult result) {
        if (result.verdict() == Verdict.TLE || result.cpuMillis() == null) {
            untimeable.add(job.solution().name());
        } else {
            timed.put(id(job), result);
        }
    }

    /** Returns the result of a timing run, if it stands under the job's final limits too. */
    public Optional<CaseResult> resultOf(Job job) {
        AppliedLimits limit = job.limits().applied();
        return Optional.ofNullable(timed.get(id(job)))
                .filter(run -> run.cpuMillisOrZero() <= limit.cpuMillis())
                .filter(run -> Objects.requireNonNull(run.wallMillis()) <= limit.wallMillis());
    }
}
