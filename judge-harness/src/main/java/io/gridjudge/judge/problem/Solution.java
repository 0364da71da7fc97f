package io.gridjudge.judge.problem;

import io.gridjudge.judge.problem.TimeLimitRules.Bound;
import io.gridjudge.judge.problem.TimeLimitRules.Side;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Something to run on every case of a problem. Its bounds are what its times say about the time limit. */
public record Solution(String name, Code code, List<String> arguments, Expectation expectation, List<Bound> bounds) {
    public static final Expectation ACCEPTED = new Expectation("accepted", List.of(Verdict.AC), List.of(), List.of());
    public static final String PARTIALLY_ACCEPTED = "partially_accepted";
    public static final String UNGRADED = "ungraded";

    public List<String> requiredMessages() {
        Stream<String> messages = expectation.further().stream().map(Requirement::message);
        return messages.filter(message -> !message.isEmpty()).toList();
    }

    /** What a solution's expectation says of RTE. */
    public enum Crash {
        FORBIDDEN,
        PERMITTED,
        REQUIRED
    }

    public Crash crashOn(TestCase test) {
        Predicate<Requirement> forbids =
                rule -> !rule.permitted().contains(Verdict.RTE) && rule.cases().matches(test.name());
        boolean isPermitted = expectation.permitted().contains(Verdict.RTE)
                && expectation.further().stream().noneMatch(forbids);
        return !isPermitted
                ? Crash.FORBIDDEN
                : expectation.required().contains(Verdict.RTE) ? Crash.REQUIRED : Crash.PERMITTED;
    }

    /** Tells whether it is a student's, whatever is expected of it. */
    public boolean isUngraded() {
        return expectation.name().equals(UNGRADED) || liesIn(UNGRADED);
    }

    /** Tells whether it is only expected to be right. To file a solution in {@code submissions/} is to vouch for it. */
    public boolean isDraft() {
        return mustBeAccepted() && !liesIn(ACCEPTED.name());
    }

    private boolean liesIn(String kind) {
        return code instanceof Code.Sources sources
                && sources.location().resolveSibling("").endsWith(Path.of("submissions", kind));
    }

    public boolean mustBeAccepted() {
        return expectation.demandsAccepted();
    }

    public boolean boundsFromBelow(TestCase test) {
        return bounds(Side.LOWER).anyMatch(cases -> cases.matches(test.name()));
    }

    /** Returns the sets of cases whose slowest run bounds the time limit from one side. */
    public Stream<Glob> bounds(Side side) {
        return bounds.stream().filter(bound -> bound.side() == side).map(Bound::cases);
    }
}
