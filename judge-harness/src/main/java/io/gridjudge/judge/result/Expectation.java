package io.gridjudge.judge.result;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a solution should get.
 *
 * @param permitted every case must get one of these
 * @param required unless it is empty, some case must get one of these
 */
public record Expectation(String name, List<Verdict> permitted, List<Verdict> required, List<Requirement> further) {
    public static final Expectation ACCEPTED = new Expectation("accepted", List.of(Verdict.AC), List.of());
    public static final String PARTIALLY_ACCEPTED = "partially_accepted";
    public static final String UNGRADED = "ungraded";

    public Expectation {
        permitted = List.copyOf(permitted);
        required = List.copyOf(required);
        further = List.copyOf(further);
    }

    public Expectation(String name, List<Verdict> permitted, List<Verdict> required) {
        this(name, permitted, required, List.of());
    }

    public boolean permits(Verdict verdict) {
        return permitted.contains(verdict);
    }

    public boolean permits(Verdict verdict, String testCase) {
        return permits(verdict)
                && further.stream()
                        .allMatch(rule -> rule.permitted().contains(verdict)
                                || !rule.cases().matches(testCase));
    }

    /** Returns the folder's rule, then the further ones. */
    public List<Requirement> requirements() {
        return Stream.concat(Stream.of(new Requirement(Glob.ALL, permitted, required, "", null)), further.stream())
                .toList();
    }

    public List<String> messages() {
        return further.stream()
                .map(Requirement::message)
                .filter(message -> !message.isEmpty())
                .toList();
    }

    public boolean demandsAccepted() {
        return permitted.equals(List.of(Verdict.AC));
    }
}
