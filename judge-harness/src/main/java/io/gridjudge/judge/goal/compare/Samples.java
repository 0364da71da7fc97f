package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A solution and its runs so far. After a failure it is run no more. */
final class Samples {
    // A sampled meter reads zero for a short run, and nothing can be divided by that.
    private static final double MIN_MILLIS = 0.01;

    final Solution solution;
    private final List<List<CaseResult>> rounds = new ArrayList<>();

    @Nullable
    CaseResult failure;

    Samples(Solution solution) {
        this.solution = solution;
    }

    Language language() {
        return solution.code().language();
    }

    void startRound() {
        rounds.add(new ArrayList<>());
    }

    void add(CaseResult run) {
        if (run.accepted()) {
            rounds.get(rounds.size() - 1).add(run);
        } else {
            failure = run;
        }
    }

    /** Drops the warm-up's times, and returns its score. An expectation may ask for more than AC on every case. */
    Optional<Double> endWarmUp(ReadyProblem ready) {
        SolutionResult result =
                SolutionVerdict.ofRuns(ready.problem, solution, ready.limitsFor(solution), rounds.remove(0));
        if (isCorrect() && !result.ok()) {
            failure = CaseResults.unmeasured("", Verdict.WA, result.message());
        }
        return Optional.ofNullable(result.score()).filter(score -> isCorrect());
    }

    boolean isCorrect() {
        return failure == null;
    }

    /** Returns the CPU time of each round. */
    double[] totals() {
        return totals(CaseResult::cpuMillisOrZero);
    }

    private double[] totals(ToDoubleFunction<CaseResult> figure) {
        return byRound(round -> round.stream().mapToDouble(figure).sum());
    }

    private double[] byRound(ToDoubleFunction<List<CaseResult>> millis) {
        DoubleStream times = rounds.stream().mapToDouble(millis);
        return times.map(time -> Math.max(time, MIN_MILLIS)).toArray();
    }

    double[] timesOn(int caseIndex) {
        return byRound(round -> round.get(caseIndex).cpuMillisOrZero());
    }

    double medianOn(int caseIndex) {
        return Ratio.median(timesOn(caseIndex));
    }

    double cpuMillis() {
        return Ratio.median(totals());
    }

    double wallMillis() {
        return Ratio.median(totals(run -> Objects.requireNonNullElse(run.wallMillis(), 0.0)));
    }

    long peakKiB() {
        Stream<Long> peaks = rounds.stream().flatMap(List::stream).map(CaseResult::peakKiB);
        return peaks.filter(Objects::nonNull).reduce(0L, Math::max);
    }
}
