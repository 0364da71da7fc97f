package io.gridjudge.judge.execution;

import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out a package's time limit from its solutions, and tells when a limit leaves too little margin. */
public final class TimeLimits {
    /** While the limit is unknown, a solution that should be fast may take this long. */
    private static final Duration PROVISIONAL = Duration.ofSeconds(30);

    private final JudgeSession session;
    private final Map<List<String>, CaseResult> timed = new ConcurrentHashMap<>();

    private record Run(Solution solution, TestCase test) {}

    private record Slowest(String solution, CaseResult result) {
        double millis() {
            return result.cpuMillisOrZero();
        }

        @Override
        public String toString() {
            return solution + " took " + Quantities.millisAsSeconds(millis()) + " on " + result.name();
        }
    }

    public TimeLimits(JudgeSession session) {
        this.session = session;
    }

    /** Returns the problem with its time limit. Filters play no part, so that a rerun of one case has the same limit. */
    public Problem settle(Problem problem, Predicate<Language> usable) {
        TimeLimitRules timing = problem.timeLimitRules();
        if (timing == null || !timing.derived() || problem.cases().isEmpty()) {
            return problem;
        }
        List<Run> runs = problem.cases().stream()
                .flatMap(test -> problem.solutions().stream()
                        .filter(solution -> usable.test(solution.code().language())
                                && bounds(solution, TimeLimitRules.Side.LOWER, test.name()))
                        .map(solution -> new Run(solution, test)))
                .toList();
        Problem generous = problem.withTimeLimit(PROVISIONAL);
        Set<String> hopeless = ConcurrentHashMap.newKeySet();
        OptionalDouble slowest = session.inParallel(runs, run -> time(generous, run, hopeless)).stream()
                .flatMapToDouble(OptionalDouble::stream)
                .max();
        return slowest.isPresent()
                ? problem.withTimeLimit(timing.limitFor(slowest.getAsDouble()))
                : problem.withWarnings(
                        List.of(
                                "no solution could be timed to derive a time limit, so the default holds; add an accepted one, or give limits.time_limit"));
    }

    private OptionalDouble time(Problem problem, Run run, Set<String> hopeless) {
        if (hopeless.contains(run.solution().name())
                || !session.build(problem, run.solution()).accepted()) {
            return OptionalDouble.empty();
        }
        CaseResult result = session.judge(problem, run.solution(), run.test());
        if (result.verdict() == Verdict.TLE || result.cpuMillis() == null) {
            hopeless.add(run.solution().name());
            return OptionalDouble.empty();
        }
        timed.put(List.of(problem.name(), run.solution().name(), run.test().name()), result);
        return OptionalDouble.of(result.cpuMillisOrZero());
    }

    /** Returns a result from the timing, if it stands under the final limit too. */
    Optional<CaseResult> timed(Problem problem, Solution solution, TestCase test) {
        Limits limits = problem.limitsFor(solution);
        return Optional.ofNullable(timed.get(List.of(problem.name(), solution.name(), test.name())))
                .filter(result -> result.cpuMillisOrZero() <= limits.cpuTime().toMillis()
                        && Objects.requireNonNullElse(result.wallMillis(), 0.0)
                                <= limits.wallTime().toMillis());
    }

    private static boolean bounds(Solution solution, TimeLimitRules.Side side, String test) {
        return solution.bounds().stream()
                .anyMatch(bound -> bound.side() == side && bound.cases().matches(test));
    }

    /** Solutions with an allowance are left out: the format's margins do not know of one. */
    static List<String> marginWarnings(Problem problem, List<SolutionResult> results) {
        TimeLimitRules timing = problem.timeLimitRules();
        if (timing == null) {
            return List.of();
        }
        long limit = problem.limits().cpuTime().toMillis();
        Optional<Slowest> fast =
                slowest(problem, results, TimeLimitRules.Side.LOWER).max(Comparator.comparing(Slowest::millis));
        Optional<Slowest> slow =
                slowest(problem, results, TimeLimitRules.Side.UPPER).min(Comparator.comparing(Slowest::millis));
        long least = timing.limitFor(fast.map(Slowest::millis).orElse(0.0)).toMillis();
        String start = "the time limit of " + Quantities.timeLimit(limit) + " leaves too little margin: ";
        List<String> warnings = new ArrayList<>();
        fast.filter(run -> run.millis() * timing.below() > limit)
                .ifPresent(run -> warnings.add(start + run + ", and should have "
                        + Quantities.score(timing.below()) + " times that; " + Quantities.timeLimit(least)
                        + (run.result().verdict() == Verdict.TLE ? " is the least that could do" : " would do")));
        slow.filter(run -> run.millis() < limit * timing.above())
                .ifPresent(run -> warnings.add(start + run + ", and should take "
                        + Quantities.score(timing.above()) + " times the limit; "
                        + (least * timing.above() <= run.millis()
                                ? Quantities.timeLimit(least) + " would do"
                                : "no multiple of "
                                        + Quantities.timeLimit(
                                                timing.resolution().toMillis())
                                        + " would do, so add a harder case or lower limits.time_resolution")));
        return warnings;
    }

    private static Stream<Slowest> slowest(Problem problem, List<SolutionResult> results, TimeLimitRules.Side side) {
        Map<String, SolutionResult> byName =
                results.stream().collect(Collectors.toMap(SolutionResult::name, result -> result));
        return problem.solutions().stream()
                .filter(solution -> byName.containsKey(solution.name())
                        && problem.limitsFor(solution).equals(problem.limits()))
                .flatMap(solution -> solution.bounds().stream()
                        .filter(bound -> bound.side() == side)
                        .flatMap(
                                bound -> slowest(Objects.requireNonNull(byName.get(solution.name())), bound).stream()));
    }

    /** From above, a bound is unknown while a case is missing, and is none if a run was stopped for sleeping. */
    private static Optional<Slowest> slowest(SolutionResult solution, TimeLimitRules.Bound bound) {
        List<CaseResult> cases = solution.cases().stream()
                .filter(test -> bound.cases().matches(test.name()))
                .toList();
        boolean isOpen = bound.side() == TimeLimitRules.Side.UPPER
                && cases.stream()
                        .anyMatch(test -> test.cpuMillis() == null
                                || (test.verdict() == Verdict.TLE
                                        && test.cpuMillisOrZero()
                                                <= solution.limits().cpuMillis()));
        return cases.stream()
                .filter(test -> !isOpen && test.cpuMillis() != null)
                .max(Comparator.comparing(CaseResult::cpuMillisOrZero))
                .map(test -> new Slowest(solution.name(), test));
    }
}
