package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import java.util.List;

/**
 * Something to run on every case of a problem.
 *
 * @param bounds what its times say about the time limit
 */
public record Solution(
        String name, Code code, List<String> arguments, Expectation expectation, List<TimeLimitRules.Bound> bounds) {
    public static final Expectation ACCEPTED = new Expectation("accepted", List.of(Verdict.AC), List.of(), List.of());
    public static final String PARTIALLY_ACCEPTED = "partially_accepted";
    public static final String UNGRADED = "ungraded";

    /** Returns what a validator has to say about it. */
    public List<String> requiredMessages() {
        return expectation.further().stream()
                .map(Requirement::message)
                .filter(message -> !message.isEmpty())
                .toList();
    }

    public boolean mustBeAccepted() {
        return expectation.demandsAccepted();
    }
}
