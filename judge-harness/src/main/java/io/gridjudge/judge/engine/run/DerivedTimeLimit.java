package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.goal.Plan;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;

/**
 * Works out a package's time limit from its solutions. Filters play no part, so that a rerun of one case has the same
 * limit. A timing run that was not itself asked for is made once, and from then on taken from the cache.
 */
public final class DerivedTimeLimit {
    // While the limit is unknown, a solution that should be fast may take this long.
    private static final Duration PROVISIONAL = Duration.ofSeconds(30);

    private final CachingRunner runner;
    private final Problem problem;
    private final Problem generous;
    private final List<Run> toMake = new ArrayList<>();
    private final Map<List<String>, JudgedCase> timed = new ConcurrentHashMap<>();
    private final Set<String> untimeable = ConcurrentHashMap.newKeySet();

    private record Run(Solution solution, TestCase test, boolean selected) {}

    /** Takes the runs that the caller wants results for. */
    public DerivedTimeLimit(CachingRunner runner, Problem problem, List<Plan.Entry> entries) throws IOException {
        this.runner = runner;
        this.problem = problem;
        generous = problem.withTimeLimit(PROVISIONAL);
        Set<List<String>> selected = new HashSet<>();
        entries.forEach(entry -> entry.cases().forEach(test -> selected.add(id(entry.solution(), test))));
        List<Run> runs = new ArrayList<>();
        for (TestCase test : problem.derivesTimeLimit() ? problem.cases() : List.<TestCase>of()) {
            for (Solution solution : problem.solutions()) {
                if (runner.session().source().runs(solution.code().language()) && solution.boundsFromBelow(test)) {
                    runs.add(new Run(solution, test, selected.contains(id(solution, test))));
                }
            }
        }
        // Side by side, since looking a result up may take a compilation.
        runner.session().inParallel(runs, this::unlessStored).forEach(run -> run.ifPresent(toMake::add));
    }

    /** Returns the problem with its time limit, for a goal that wants none of the timing runs' results. */
    public static Problem apply(JudgeSession session, Problem problem, Consumer<Diagnostic> warnings)
            throws IOException {
        DerivedTimeLimit limit = new DerivedTimeLimit(session.caching(false, solution -> false), problem, List.of());
        return limit.derive(() -> session.progress(problem.name() + ": deriving the time limit"), warnings);
    }

    private static List<String> id(Solution solution, TestCase test) {
        return List.of(solution.name(), test.name());
    }

    private Optional<Run> unlessStored(Run run) throws IOException {
        boolean mayReuse = (!run.selected() || runner.incremental())
                && runner.session().checkSize(problem, run.solution()).succeeded();
        Optional<JudgedCase> stored = mayReuse ? runner.stored(generous, run.solution(), run.test()) : Optional.empty();
        stored.ifPresent(result -> note(run, result));
        return stored.isPresent() ? Optional.empty() : Optional.of(run);
    }

    public int extraRuns() {
        return (int) toMake.stream().filter(run -> !run.selected()).count();
    }

    public Problem derive(Runnable afterExtraRun, Consumer<Diagnostic> warnings) throws IOException {
        TimeLimitRules rules = problem.timing();
        if (rules == null || !rules.derived() || problem.cases().isEmpty()) {
            return problem;
        }
        runner.session().inParallel(toMake, run -> {
            if (!untimeable.contains(run.solution.name())
                    && runner.build(problem, run.solution).succeeded()) {
                note(run, runner.judgeAndStore(generous, run.solution, run.test));
            }
            if (!run.selected()) {
                afterExtraRun.run();
            }
            return run;
        });
        if (timed.isEmpty()) {
            String message = "no solution could be timed to derive a time limit, so the default holds";
            warnings.accept(Diagnostic.warning(message, "add an accepted one, or give limits.time_limit"));
            return problem;
        }
        DoubleStream times =
                timed.values().stream().mapToDouble(run -> run.result().cpuMillisOrZero());
        return problem.withTimeLimit(rules.limitFor(times.max().orElseThrow()));
    }

    private void note(Run run, JudgedCase result) {
        if (result.result().verdict() == Verdict.TLE || result.result().cpuMillis() == null) {
            untimeable.add(run.solution().name());
        } else {
            timed.put(id(run.solution(), run.test()), result);
        }
    }

    /** Returns the result of a timing run, if it stands under the final limits too. */
    public Optional<JudgedCase> resultWithin(Limits limits, Solution solution, TestCase test) {
        AppliedLimits limit = limits.applied();
        return Optional.ofNullable(timed.get(id(solution, test)))
                .filter(run -> run.result().cpuMillisOrZero() <= limit.cpuMillis())
                .filter(run -> Objects.requireNonNull(run.result().wallMillis()) <= limit.wallMillis());
    }
}
