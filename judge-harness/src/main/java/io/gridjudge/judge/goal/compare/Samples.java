package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.engine.run.Job;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.engine.run.Run;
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
    private static final double MIN_CALL_MILLIS = 0.001;

    final Solution solution;
    private final List<List<Timed>> rounds = new ArrayList<>();
    private final boolean goesByCall;

    @Nullable
    CaseResult failure;

    /** The time is that which ranks it. */
    private record Timed(CaseResult run, double millis) {}

    /** Methods are ranked by the time inside their calls, and programs by their CPU time. */
    Samples(Solution solution, boolean goesByCall) {
        this.goesByCall = goesByCall;
        this.solution = solution;
    }

    Language language() {
        return solution.code().language();
    }

    void startRound() {
        rounds.add(new ArrayList<>());
    }

    void add(Job job) {
        try (Run run = job.run()) {
            CaseResult result = run.check();
            add(result, run.callMillis().filter(millis -> goesByCall).orElse(result.cpuMillisOrZero()));
        }
    }

    void add(CaseResult run, double millis) {
        if (run.accepted()) {
            rounds.get(rounds.size() - 1).add(new Timed(run, millis));
        } else {
            failure = run;
        }
    }

    /** Drops the warm-up's times, and returns its score. An expectation may ask for more than AC on every case. */
    Optional<Double> endWarmUp(ReadyProblem ready) {
        SolutionResult result = SolutionVerdict.ofRuns(
                ready.problem,
                solution,
                ready.limitsFor(solution),
                rounds.remove(0).stream().map(Timed::run).toList());
        if (isCorrect() && !result.ok()) {
            failure = CaseResults.unmeasured("", Verdict.WA, result.message());
        }
        return Optional.ofNullable(result.score()).filter(score -> isCorrect());
    }

    boolean isCorrect() {
        return failure == null;
    }

    /** Returns the time of each round, by which it is ranked. */
    double[] totals() {
        return totals(Timed::millis);
    }

    private double[] totals(ToDoubleFunction<Timed> figure) {
        return byRound(round -> round.stream().mapToDouble(figure).sum());
    }

    private double[] byRound(ToDoubleFunction<List<Timed>> millis) {
        DoubleStream times = rounds.stream().mapToDouble(millis);
        return times.map(time -> Math.max(time, goesByCall ? MIN_CALL_MILLIS : MIN_MILLIS))
                .toArray();
    }

    double[] timesOn(int caseIndex) {
        return byRound(round -> round.get(caseIndex).millis());
    }

    double cpuMillisOn(int caseIndex) {
        return Ratio.median(byRound(round -> round.get(caseIndex).run().cpuMillisOrZero()));
    }

    double millis() {
        return Ratio.median(totals());
    }

    @Nullable
    Double callMillis() {
        return goesByCall ? millis() : null;
    }

    double medianOn(int caseIndex) {
        return Ratio.median(timesOn(caseIndex));
    }

    double cpuMillis() {
        return Ratio.median(totals(timed -> timed.run().cpuMillisOrZero()));
    }

    double wallMillis() {
        return Ratio.median(
                totals(timed -> Objects.requireNonNullElse(timed.run().wallMillis(), 0.0)));
    }

    long peakKiB() {
        Stream<Long> peaks =
                rounds.stream().flatMap(List::stream).map(timed -> timed.run().peakKiB());
        return peaks.filter(Objects::nonNull).reduce(0L, Math::max);
    }
}
