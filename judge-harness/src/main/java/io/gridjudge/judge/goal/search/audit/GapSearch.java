package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.search.InputSeries;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.goal.search.audit.MutatedSolution.Variant;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Runs the mutants that the cases have passed on generated inputs, until each is shown wrong or the search has had its share. */
final class GapSearch {
    // The search is bounded by runs, not by the clock, so that a second audit looks no further than the first.
    private static final int RUNS_PER_SECOND_OF_BUDGET = 5;
    private static final int RUNS_TO_MAKE_AN_INPUT = 3;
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
    private final Answer smallestCase;
    private final Duration budget;
    private final Map<Variant, Integer> runs = new ConcurrentHashMap<>();
    private final Set<Variant> slow = ConcurrentHashMap.newKeySet();

    GapSearch(
            SearchContext context,
            GeneratedInputs inputs,
            List<Variant> survivors,
            Answer smallestCase,
            Duration budget) {
        this.context = context;
        this.inputs = inputs;
        this.survivors = new ArrayList<>(survivors);
        this.smallestCase = smallestCase;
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
                witnesses.add(new Witness(input.get(), caught));
            }
            inputsTried += time.isOver() ? 0 : 1;
            context.call()
                    .progress(context.problem().name() + ": tried " + Quantities.count(inputsTried, "input") + "; "
                            + Quantities.count(survivors.size(), "mutant") + " left");
        }
    }

    private long runsThatASecondAuditRepeats() {
        return (long) inputsTried * (context.accepted().size() + RUNS_TO_MAKE_AN_INPUT)
                + survivors.stream()
                        .mapToLong(survivor -> runs.getOrDefault(survivor, 0))
                        .sum();
    }

    /** Returns AC unless it surely fails here, and surely works at all: it may never have run on a case. */
    private Verdict verdictOn(Answer input, Variant survivor) throws IOException {
        if (slow.contains(survivor) || !survivor.mayDifferOn(input)) {
            return Verdict.AC;
        }
        runs.merge(survivor, 1, Integer::sum);
        CaseResult run = survivor.runBriefly(input);
        if (run.verdict() == Verdict.TLE) {
            slow.add(survivor);
            Duration limit = context.ready().limitsFor(survivor.original()).cpuTime();
            run = limit.multipliedBy(BUDGET_PER_TIME_LIMIT).compareTo(budget) <= 0 ? survivor.runInFull(input) : run;
            if (run.verdict() == Verdict.TLE && !isClearTimeOut(run, limit)) {
                return Verdict.AC;
            }
        }
        boolean fails = run.failed()
                && run.verdict() != Verdict.JE
                && (survivor.mayDifferOn(smallestCase)
                        || survivor.runInFull(smallestCase).accepted());
        return fails ? Objects.requireNonNull(run.verdict()) : Verdict.AC;
    }

    /** A narrow miss may pass next time. */
    private static boolean isClearTimeOut(CaseResult run, Duration limit) {
        return run.cpuMillisOrZero() >= 1.45 * limit.toMillis();
    }

    /** Tells whether a mutant fails by more than its time. */
    static Optional<Verdict> failure(Variant variant, Answer input) throws IOException {
        return Optional.ofNullable(variant.runBriefly(input).verdict())
                .filter(verdict -> verdict != Verdict.AC && verdict != Verdict.TLE && verdict != Verdict.JE);
    }
}
