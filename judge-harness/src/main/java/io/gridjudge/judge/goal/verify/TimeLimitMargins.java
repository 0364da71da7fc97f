package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.problem.TimeLimitRules.Side;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells when a package's time limit leaves its solutions too little margin. */
final class TimeLimitMargins {
    private record Slowest(String solution, CaseResult result) {
        double millis() {
            return result.cpuMillisOrZero();
        }

        @Override
        public String toString() {
            return solution + " took " + Quantities.millisAsSeconds(millis()) + " on " + result.name();
        }
    }

    static List<Diagnostic> warnings(Problem problem, Limits limits, List<SolutionResult> results) {
        TimeLimitRules rules = problem.timing();
        if (rules == null) {
            return List.of();
        }
        long limit = limits.cpuTime().toMillis();
        Comparator<Slowest> byTime = Comparator.comparing(Slowest::millis);
        Slowest fast = slowest(problem, results, Side.LOWER).max(byTime).orElse(null);
        Slowest slow = slowest(problem, results, Side.UPPER).min(byTime).orElse(null);
        long least = rules.limitFor(fast == null ? 0 : fast.millis()).toMillis();
        String start = "the time limit of " + Quantities.timeLimit(limit) + " leaves too little margin: ";
        List<Diagnostic> warnings = new ArrayList<>();
        if (fast != null && fast.millis() * rules.below() > limit) {
            String message = start + fast + ", and should have " + Quantities.score(rules.below()) + " times that";
            String suffices = fast.result().verdict() == Verdict.TLE ? " is the least that could do" : " would do";
            warnings.add(Diagnostic.warning(message, Quantities.timeLimit(least) + suffices));
        }
        if (slow != null && slow.millis() < limit * rules.above()) {
            String message = start + slow + ", and should take " + Quantities.score(rules.above()) + " times the limit";
            String step = Quantities.timeLimit(rules.resolution().toMillis());
            String remedy = least * rules.above() <= slow.millis()
                    ? Quantities.timeLimit(least) + " would do"
                    : "no multiple of " + step + " would do, so add a harder case or lower limits.time_resolution";
            warnings.add(Diagnostic.warning(message, remedy));
        }
        return warnings;
    }

    /** Solutions with an allowance are left out: the format's margins do not know of one. */
    private static Stream<Slowest> slowest(Problem problem, List<SolutionResult> results, Side side) {
        return problem.solutions().stream()
                .filter(solution ->
                        problem.withAllowance(problem.limits(), solution).equals(problem.limits()))
                .flatMap(solution -> results.stream()
                        .filter(result -> result.name().equals(solution.name()))
                        .flatMap(result ->
                                solution.bounds(side).flatMap(cases -> slowest(result, side, cases).stream())));
    }

    /** From above, a bound is unknown while a case is missing, and is none if a run was stopped for sleeping. */
    private static Optional<Slowest> slowest(SolutionResult solution, Side side, Glob names) {
        List<CaseResult> cases = new ArrayList<>(solution.cases());
        cases.removeIf(test -> !names.matches(test.name()));
        long limit = solution.limits().cpuMillis();
        Predicate<CaseResult> slept = test -> test.verdict() == Verdict.TLE && test.cpuMillisOrZero() <= limit;
        boolean isOpen = side == Side.UPPER && cases.stream().anyMatch(slept.or(test -> test.cpuMillis() == null));
        return cases.stream()
                .filter(test -> !isOpen && test.cpuMillis() != null)
                .max(Comparator.comparing(CaseResult::cpuMillisOrZero))
                .map(test -> new Slowest(solution.name(), test));
    }
}
