package io.gridjudge.judge.result;

import java.util.List;
import java.util.function.Predicate;

/**
 * What a solution should get.
 *
 * @param name as in {@code accepted} or {@code wrong_answer}
 * @param permitted every case must get one of these
 * @param required unless it is empty, some case must get one of these
 * @param further the rules of {@code submissions.yaml}
 */
public record Expectation(String name, List<Verdict> permitted, List<Verdict> required, List<Requirement> further) {
    /** Tells whether a run's verdict is permitted on its case. One without a verdict is. */
    public boolean permits(CaseResult run) {
        Verdict verdict = run.verdict();
        Predicate<Requirement> forbids =
                rule -> !rule.permitted().contains(verdict) && rule.cases().matches(run.name());
        return verdict == null
                || (permitted.contains(verdict) && further.stream().noneMatch(forbids));
    }

    /** Tells whether AC is the only verdict permitted. */
    public boolean demandsAccepted() {
        return permitted.equals(List.of(Verdict.AC));
    }
}
