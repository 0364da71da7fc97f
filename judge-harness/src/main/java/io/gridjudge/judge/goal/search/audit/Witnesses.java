package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.search.audit.AcceptedSolutions.Agreed;
import io.gridjudge.judge.goal.search.audit.GapSearch.Witness;
import io.gridjudge.judge.goal.search.audit.MutatedSolution.Variant;
import io.gridjudge.judge.problem.Draw;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes the inputs that show gaps small and few. */
record Witnesses(AcceptedSolutions solutions, GeneratedInputs inputs) {
    private static final int SMALLER_TRIES = 4;

    /** An input that all accepted solutions agree on, and the mutants that fail on it. */
    record Proof(TimedCase input, Map<Variant, Verdict> caught) {}

    /** Each mutant is in one proof: the smallest that catches it, of the fewest that catch all. */
    List<Proof> reduce(List<Witness> witnesses, Deadline time) throws IOException {
        JudgeSession session = solutions.context().session();
        Deadline shrinking = time.share(0.8);
        AtomicInteger left = new AtomicInteger(witnesses.size());
        List<Proof> shrunk = session.inParallel(
                witnesses,
                witness -> shrink(
                        witness,
                        shrinking.share(1 / Math.ceil((double) left.getAndDecrement() / session.settings.threads()))));
        List<Variant> gaps = shrunk.stream()
                .flatMap(proof -> proof.caught().keySet().stream())
                .toList();
        List<Proof> proofs = new ArrayList<>();
        for (Proof proof : shrunk) {
            Map<Variant, Verdict> caught = new ConcurrentHashMap<>(proof.caught());
            session.inParallel(gaps, gap -> {
                if (!time.isOver() && !caught.containsKey(gap) && gap.mayDifferOn(proof.input())) {
                    GapSearch.failure(gap, proof.input()).ifPresent(verdict -> caught.put(gap, verdict));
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

    private Proof shrink(Witness witness, Deadline time) throws IOException {
        Proof found = new Proof(witness.input().answered(), witness.caught());
        if (witness.caught().containsValue(Verdict.TLE)) {
            return found;
        }
        Attempts attempts = new Attempts(found, time);
        Draw draw = witness.input().draw();
        for (int size = draw.size(), tries = 0; size > 1 && tries < SMALLER_TRIES && !time.isOver(); tries++) {
            Path smaller = inputs.generate(new Draw(draw.generator(), draw.seed() ^ tries, size / 3 + 1));
            size = Files.size(smaller) < attempts.best.input().bytes() && attempts.allFailOn(smaller) ? size / 3 : size;
        }
        // Without a validator, nothing but the generator vouches for an input.
        if (solutions.context().isValidated()) {
            solutions.context().shrink(attempts.best.input().test().input(), time, attempts::allFailOn);
        }
        boolean isConfirmed = attempts.best.equals(found)
                || solutions.context().accepted().size() == 1
                || solutions.answer(attempts.best.input().test().input()) instanceof Agreed;
        return isConfirmed ? attempts.best : found;
    }

    /** Tries smaller inputs with one accepted solution alone. */
    private final class Attempts {
        private Proof best;
        private final Deadline time;
        // The mutant that passed last comes first, since it is the likeliest to pass again.
        private final List<Variant> order;

        Attempts(Proof found, Deadline time) {
            best = found;
            this.time = time;
            order = new ArrayList<>(found.caught().keySet());
        }

        boolean allFailOn(Path input) throws IOException {
            if (!(solutions.answer(input, solutions.context().accepted().subList(0, 1)) instanceof Agreed agreed)) {
                return false;
            }
            Map<Variant, Verdict> caught = new LinkedHashMap<>();
            for (int i = 0; i < order.size(); i++) {
                Optional<Verdict> verdict =
                        time.isOver() ? Optional.empty() : GapSearch.failure(order.get(i), agreed.input());
                if (verdict.isEmpty()) {
                    order.add(0, order.remove(i));
                    return false;
                }
                caught.put(order.get(i), verdict.get());
            }
            best = new Proof(agreed.input(), caught);
            return true;
        }
    }
}
