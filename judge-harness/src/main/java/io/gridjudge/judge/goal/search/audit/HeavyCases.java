package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.AuditedProblem;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** How near the cases bring the accepted solutions to the limits, and whether a generated input is clearly slower. */
record HeavyCases(SearchContext context, List<Answer> cases) {
    private static final double MIN_RATIO = 2;
    private static final double MIN_EXTRA_MILLIS = 100;

    record Heavy(Solution solution, Answer input, double millis, double slowestCaseMillis) {}

    List<AuditedProblem.Load> loads() {
        return context.accepted().stream()
                .map(solution -> {
                    long peak = cases.stream()
                            .flatMap(test -> test.replies().stream())
                            .filter(reply -> reply.solution().equals(solution))
                            .mapToLong(reply ->
                                    Objects.requireNonNullElse(reply.run().peakKiB(), 0L))
                            .max()
                            .orElse(0);
                    return new AuditedProblem.Load(
                            solution.name(),
                            slowest(solution),
                            peak,
                            context.ready().limitsFor(solution).applied());
                })
                .toList();
    }

    private double slowest(Solution solution) {
        return cases.stream().mapToDouble(test -> test.millis(solution)).max().orElse(0);
    }

    /** The slowest is run again, and the shorter time counts, so that a busy moment makes no heavy input. */
    Optional<Heavy> among(List<Answer> generated) {
        return context.accepted().stream()
                .flatMap(solution -> generated.stream()
                        .map(input -> new Heavy(solution, input, input.millis(solution), slowest(solution))))
                .filter(HeavyCases::isClearlySlower)
                .max(Comparator.comparing(Heavy::millis))
                .map(heavy -> {
                    double again = context.ready()
                            .job(heavy.solution(), heavy.input().test())
                            .judge()
                            .cpuMillisOrZero();
                    return new Heavy(
                            heavy.solution(),
                            heavy.input(),
                            Math.min(heavy.millis(), again),
                            heavy.slowestCaseMillis());
                })
                .filter(HeavyCases::isClearlySlower);
    }

    private static boolean isClearlySlower(Heavy heavy) {
        return heavy.millis()
                >= Math.max(MIN_RATIO * heavy.slowestCaseMillis(), heavy.slowestCaseMillis() + MIN_EXTRA_MILLIS);
    }
}
