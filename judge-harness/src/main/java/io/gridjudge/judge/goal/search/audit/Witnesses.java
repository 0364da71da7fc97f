package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.search.Minimiser;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.goal.search.audit.GapSearch.Witness;
import io.gridjudge.judge.goal.search.audit.MutatedSolution.Variant;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes the inputs that show gaps small and few. */
record Witnesses(SearchContext context, int maxTries) {

    /** An input that all accepted solutions agree on, and the mutants that fail on it. */
    record Proof(Answer input, Map<Variant, Verdict> caught) {}

    /** Each mutant is in one proof: the smallest that catches it, of the fewest that catch all. */
    List<Proof> reduce(List<Witness> witnesses, Deadline time) throws IOException {
        Call call = context.call();
        Deadline shrinking = time.share(0.8);
        AtomicInteger left = new AtomicInteger(witnesses.size());
        List<Proof> shrunk = call.workers.inParallel(
                witnesses,
                witness -> shrink(
                        witness,
                        shrinking.share(
                                1 / Math.ceil((double) left.getAndDecrement() / call.engine.settings.threads()))));
        List<Variant> gaps = shrunk.stream()
                .flatMap(proof -> proof.caught().keySet().stream())
                .toList();
        List<Proof> proofs = new ArrayList<>();
        for (Proof proof : shrunk) {
            Map<Variant, Verdict> caught = new ConcurrentHashMap<>(proof.caught());
            call.workers.inParallel(gaps, gap -> {
                if (!time.isOver() && !caught.containsKey(gap) && gap.mayDifferOn(proof.input())) {
                    if (GapSearch.failure(gap, proof.input(), true).isPresent()) {
                        GapSearch.failure(gap, proof.input(), false).ifPresent(verdict -> caught.put(gap, verdict));
                    }
                }
                return gap;
            });
            proofs.add(new Proof(proof.input(), caught));
        }
        return fewest(proofs);
    }

    /** Drops, the largest first, each that the others make needless. */
    private static List<Proof> fewest(List<Proof> proofs) {
        List<Proof> kept = new ArrayList<>(proofs);
        kept.sort(Comparator.comparing(proof -> proof.input().bytes()));
        for (int i = kept.size() - 1; i >= 0; i--) {
            Proof proof = kept.remove(i);
            if (!proof.caught().keySet().stream()
                    .allMatch(gap ->
                            kept.stream().anyMatch(other -> other.caught().containsKey(gap)))) {
                kept.add(i, proof);
            }
        }
        Set<Variant> shown = new HashSet<>();
        kept.forEach(proof -> proof.caught().keySet().removeIf(gap -> !shown.add(gap)));
        return kept;
    }

    /** Smaller inputs are tried with one accepted solution alone, and the others confirm the last. */
    private Proof shrink(Witness witness, Deadline time) throws IOException {
        Proof found = new Proof(witness.input().answer(), witness.caught());
        if (witness.caught().containsValue(Verdict.TLE)) {
            return found;
        }
        List<Variant> order = new ArrayList<>(found.caught().keySet());
        Map<Variant, Verdict> verdicts = new LinkedHashMap<>(found.caught());
        var first = new Oracle(context.ready(), context.accepted().subList(0, 1));
        var minimiser = new Minimiser(
                context,
                first,
                found.input(),
                (input, isSearch) -> input.isAgreed() && allFail(order, input, isSearch, verdicts),
                time,
                maxTries);
        minimiser.byGenerator(witness.input().draw());
        // Without a validator, nothing but the generator vouches for an input.
        if (context.isValidated()) {
            minimiser.byText(witness.input().draw());
        }
        Answer small = minimiser.smallest();
        boolean isConfirmed = small.equals(found.input())
                || context.accepted().size() == 1
                || new Oracle(context.ready(), context.accepted())
                        .ask(small.test().input())
                        .isAgreed();
        return isConfirmed ? new Proof(small, verdicts) : found;
    }

    /** If fresh processes show that they do, it notes their verdicts. One that passes moves to the front, since it is the likeliest to pass again. */
    private static boolean allFail(List<Variant> order, Answer input, boolean isSearch, Map<Variant, Verdict> verdicts)
            throws IOException {
        Map<Variant, Verdict> caught = new HashMap<>();
        for (int i = 0; i < order.size(); i++) {
            Optional<Verdict> verdict = GapSearch.failure(order.get(i), input, isSearch);
            if (verdict.isEmpty()) {
                order.add(0, order.remove(i));
                return false;
            }
            caught.put(order.get(i), verdict.get());
        }
        verdicts.putAll(isSearch ? Map.of() : caught);
        return true;
    }
}
