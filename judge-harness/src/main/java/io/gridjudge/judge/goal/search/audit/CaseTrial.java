package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.goal.search.audit.MutatedSolution.Variant;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Runs each mutant on the problem's cases, the smallest first, until one catches it. */
record CaseTrial(int mutants, int caught, int unjudged, List<Variant> survivors) {
    static final CaseTrial NONE = new CaseTrial(0, 0, 0, List.of());

    // A case that takes longer than this many times the smallest is a slow one.
    private static final int MAX_QUICK_FACTOR = 3;

    private enum Fate {
        CAUGHT,
        SURVIVED,
        UNJUDGED,
        UNTRIED
    }

    static CaseTrial of(
            SearchContext context,
            List<Variant> variants,
            List<Answer> cases,
            Deadline time,
            Consumer<Diagnostic> warnings)
            throws IOException {
        Queue<CaseResult> errors = new ConcurrentLinkedQueue<>();
        Map<Variant, Fate> fates = new ConcurrentHashMap<>();
        // The few that need the slow cases must not use up the time of the many that a quick one catches.
        for (boolean isQuick : List.of(true, false)) {
            List<Variant> left = variants.stream()
                    .filter(variant -> fates.getOrDefault(variant, Fate.SURVIVED) == Fate.SURVIVED)
                    .toList();
            AtomicInteger done = new AtomicInteger();
            context.call().workers.inParallel(left, variant -> {
                double longest = MAX_QUICK_FACTOR * cases.get(0).millis(variant.original());
                Fate fate = fateOf(
                        variant,
                        cases.stream()
                                .filter(test -> (test.millis(variant.original()) <= longest) == isQuick)
                                .toList(),
                        time,
                        errors);
                fates.put(variant, fate);
                context.call()
                        .progress(context.problem().name() + ": ran " + done.incrementAndGet() + " of "
                                + Quantities.count(left.size(), "mutant") + (isQuick ? "" : " on the slow cases"));
                return fate;
            });
        }
        errors.stream()
                .findFirst()
                .ifPresent(first -> warnings.accept(Diagnostic.warning(
                        Quantities.count(errors.size(), "mutant") + " could not be judged, as in "
                                + ProgramOutput.firstLine(first.describe()),
                        "")));
        List<Variant> survivors = variants.stream()
                .filter(variant -> fates.get(variant) == Fate.SURVIVED)
                .toList();
        return new CaseTrial(
                variants.size(), Collections.frequency(fates.values(), Fate.CAUGHT), errors.size(), survivors);
    }

    private static Fate fateOf(Variant variant, List<Answer> cases, Deadline time, Queue<CaseResult> errors)
            throws IOException {
        for (Answer test : cases) {
            if (time.isOver()) {
                return Fate.UNTRIED;
            }
            if (variant.mayDifferOn(test)) {
                CaseResult run = variant.runOnCase(test);
                if (run.verdict() == Verdict.JE) {
                    errors.add(run);
                    return Fate.UNJUDGED;
                } else if (run.failed()) {
                    return Fate.CAUGHT;
                }
            }
        }
        return Fate.SURVIVED;
    }

    int untried() {
        return mutants - caught - unjudged - survivors.size();
    }
}
