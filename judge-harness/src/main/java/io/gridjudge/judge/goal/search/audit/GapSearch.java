package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.engine.process.Once;
import io.gridjudge.judge.engine.run.Job;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.search.Draw;
import io.gridjudge.judge.goal.search.InputSeries;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.goal.search.audit.MutatedSolution.Variant;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Runs the mutants that the cases have passed on generated inputs, until each is shown wrong or the search has had its share. */
final class GapSearch {
    // The search is bounded by runs, not by the clock, so that a second audit looks no further than the first.
    private static final int RUNS_PER_SECOND_OF_BUDGET = 5;
    private static final int RUNS_TO_MAKE_AN_INPUT = 3;
    private static final double COST_OF_A_WARM_RUN = 0.04;
    private static final int MIN_INPUTS = 3;
    // To see a time-out under the problem's own limit takes long.
    private static final int BUDGET_PER_TIME_LIMIT = 20;

    /** An input, and the mutants that fail on it. */
    record Witness(InputSeries.Input input, Map<Variant, Verdict> caught) {}

    final List<Witness> witnesses = new ArrayList<>();
    final List<Variant> survivors;
    int inputsTried;
    boolean ranOutOfTime;

    private final SearchContext context;
    private final GeneratedInputs inputs;
    private final List<Answer> cases;
    private double costOfInputs;
    private final Duration budget;
    private final Map<Variant, Double> runs = new ConcurrentHashMap<>();
    private final Once<Path, Answer> confirmed = new Once<>();

    // Too slow to try again, or caught by a case after all.
    private final Set<Variant> givenUp = ConcurrentHashMap.newKeySet();

    GapSearch(
            SearchContext context,
            GeneratedInputs inputs,
            List<Variant> survivors,
            List<Answer> cases,
            Duration budget) {
        this.context = context;
        this.inputs = inputs;
        this.survivors = new ArrayList<>(survivors);
        this.cases = cases;
        this.budget = budget;
    }

    void run(Deadline time, int maxInputs) throws IOException {
        long maxRuns = budget.toSeconds() * RUNS_PER_SECOND_OF_BUDGET;
        while (inputsTried < maxInputs && (inputsTried < MIN_INPUTS || runsThatASecondAuditRepeats() < maxRuns)) {
            Optional<InputSeries.Input> input = time.isOver() ? Optional.empty() : inputs.get(inputsTried, time);
            if (input.isEmpty()) {
                ranOutOfTime = time.isOver();
                return;
            }
            boolean isFree = input.get().draw() instanceof Draw.OfSpec
                    && context.problem().validation().inputValidators().isEmpty();
            costOfInputs += (isFree ? 0 : RUNS_TO_MAKE_AN_INPUT)
                    + context.accepted().stream()
                            .mapToDouble(one -> costOf(one, input.get().answer()))
                            .sum();
            List<Verdict> verdicts = context.call()
                    .workers
                    .inParallel(
                            survivors,
                            survivor -> time.isOver()
                                    ? Verdict.AC
                                    : verdictOn(input.get().answer(), survivor));
            Map<Variant, Verdict> caught = new LinkedHashMap<>();
            IntStream.range(0, verdicts.size())
                    .filter(i -> verdicts.get(i) != Verdict.AC)
                    .forEach(i -> caught.put(survivors.get(i), verdicts.get(i)));
            survivors.removeAll(caught.keySet());
            if (!caught.isEmpty()) {
                witnesses.add(new Witness(
                        new InputSeries.Input(
                                input.get().draw(), confirmed(input.get().answer())),
                        caught));
            }
            inputsTried += time.isOver() ? 0 : 1;
            context.call()
                    .progress(context.problem().name() + ": tried " + Quantities.count(inputsTried, "input") + "; "
                            + Quantities.count(survivors.size(), "mutant") + " left");
        }
    }

    private double runsThatASecondAuditRepeats() {
        return costOfInputs
                + survivors.stream()
                        .mapToDouble(survivor -> runs.getOrDefault(survivor, 0.0))
                        .sum();
    }

    private double costOf(Solution solution, Answer input) {
        return input.bytes() <= Job.MAX_WARM_INPUT_BYTES && context.runsWarm(solution) ? COST_OF_A_WARM_RUN : 1;
    }

    /** Returns AC unless fresh processes show that it fails here, and that it passes the cases. */
    private Verdict verdictOn(Answer input, Variant survivor) throws IOException {
        if (givenUp.contains(survivor) || !survivor.mayDifferOn(input)) {
            return Verdict.AC;
        }
        runs.merge(survivor, costOf(survivor.original(), input), Double::sum);
        CaseResult run = survivor.runBriefly(input);
        if (run.verdict() == Verdict.TLE) {
            givenUp.add(survivor);
            Duration limit = context.ready().limitsFor(survivor.original()).cpuTime();
            if (limit.multipliedBy(BUDGET_PER_TIME_LIMIT).compareTo(budget) > 0) {
                return Verdict.AC;
            }
            run = survivor.runInFull(input);
            if (run.verdict() == Verdict.TLE && !isClearTimeOut(run, limit)) {
                return Verdict.AC;
            }
        }
        if (!run.failed() || run.verdict() == Verdict.JE) {
            return Verdict.AC;
        }
        Verdict verdict = run.verdict() == Verdict.TLE
                ? Verdict.TLE
                : confirmedFailure(survivor, input).orElse(Verdict.AC);
        if (verdict != Verdict.AC && !passesTheCases(survivor)) {
            givenUp.add(survivor);
            return Verdict.AC;
        }
        return verdict;
    }

    /** A warm JVM has said so, or it has never run on one: then the smallest shows whether it works at all. */
    private boolean passesTheCases(Variant survivor) throws IOException {
        for (Answer test : cases) {
            boolean isConfirmed =
                    survivor.mayDifferOn(test) ? costOf(survivor.original(), test) == 1 : !test.equals(cases.get(0));
            if (!isConfirmed && !survivor.runInFull(test).accepted()) {
                return false;
            }
        }
        return true;
    }

    /** Holds a mutant against an answer that a fresh process has given too. */
    private Optional<Verdict> confirmedFailure(Variant survivor, Answer input) throws IOException {
        return confirmed(input).isAgreed() ? failure(survivor, confirmed(input), false) : Optional.empty();
    }

    Answer confirmed(Answer input) {
        return confirmed.get(
                input.test().input(),
                () -> new Oracle(context.ready(), context.accepted())
                        .ask(input.test().input()));
    }

    /** A narrow miss may pass next time. */
    private static boolean isClearTimeOut(CaseResult run, Duration limit) {
        return run.cpuMillisOrZero() >= 1.45 * limit.toMillis();
    }

    /** Tells whether a mutant fails by more than its time. */
    static Optional<Verdict> failure(Variant variant, Answer input, boolean isSearch) throws IOException {
        return Optional.ofNullable((isSearch ? variant.runBriefly(input) : variant.runInFull(input)).verdict())
                .filter(verdict -> verdict != Verdict.AC && verdict != Verdict.TLE && verdict != Verdict.JE);
    }
}
