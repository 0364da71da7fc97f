package io.gridjudge.judge.check;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a solution's results on all cases against its expectation. */
public record ExpectationCheck(
        Expectation expected,
        List<CaseResult> cases,
        @Nullable ScoreGroup scoring) {
    /** Returns the case behind the verdict: the first JE, else the first unexpected failure, else the first failure. */
    public Optional<CaseResult> decisive() {
        return cases.stream()
                .filter(CaseResult::failed)
                .min(Comparator.comparing((CaseResult run) -> run.verdict() != Verdict.JE)
                        .thenComparing(run -> isPermitted(expected, run)));
    }

    public static boolean isPermitted(Expectation expected, CaseResult run) {
        Verdict verdict = run.verdict();
        return verdict == null || expected.permits(verdict, run.name());
    }

    /** Returns nothing unless the problem has scores, and every case has got one. */
    public Optional<ScoreGroup.Grade> grade() {
        return Optional.ofNullable(scoring).flatMap(this::grade);
    }

    private Optional<ScoreGroup.Grade> grade(ScoreGroup group) {
        Map<String, ScoreGroup.Grade> grades = new HashMap<>();
        for (CaseResult run : cases) {
            Double score = run.score();
            if (score == null) {
                return Optional.empty();
            }
            grades.put(run.name(), new ScoreGroup.Grade(run.accepted(), score));
        }
        return Optional.of(group.grade(grades));
    }

    /** Returns why the expectation is not met, as far as the cases that were run can tell. */
    public Optional<String> breach() {
        return decisive()
                .filter(run -> !isPermitted(expected, run))
                .map(ExpectationCheck::describe)
                .or(() -> expected.requirements().stream()
                        .flatMap(rule -> breach(rule).stream())
                        .findFirst())
                .or(() -> cases.stream()
                        .filter(run -> !isPermitted(expected, run))
                        .findFirst()
                        .map(run -> "expected " + expected.name() + ", but it got AC on " + run.name()
                                + "; change the case or the expectation"))
                .or(this::notPartial);
    }

    public static String describe(CaseResult run) {
        return run.verdict() + " on " + ControlChars.escape(run.name()) + ": " + run.message();
    }

    private Optional<String> breach(Requirement rule) {
        List<CaseResult> concerned =
                cases.stream().filter(run -> rule.cases().matches(run.name())).toList();
        // What is required may lie in a case that a filter or a shard left out.
        if (concerned.isEmpty() || concerned.stream().anyMatch(run -> run.verdict() == null)) {
            return Optional.empty();
        }
        String where =
                rule.cases().text().isEmpty() ? "" : " on " + rule.cases().text();
        if (!rule.required().isEmpty()
                && concerned.stream().noneMatch(run -> rule.required().contains(run.verdict()))) {
            return Optional.of("expected " + expected.name() + ", but it never got "
                    + rule.required().stream().map(Verdict::name).collect(Collectors.joining(" or ")) + where
                    + "; add a case that catches it, or change the expectation");
        }
        if (!rule.message().isEmpty()
                && concerned.stream().noneMatch(run -> run.phrases().contains(rule.message()))) {
            return Optional.of("the validator never said \"" + rule.message() + "\"" + where
                    + "; correct it, or the message in submissions.yaml");
        }
        return Optional.ofNullable(rule.score()).flatMap(range -> scoreOutside(range, rule.cases()));
    }

    private Optional<String> scoreOutside(Requirement.Range range, Glob names) {
        List<ScoreGroup> matching = Stream.ofNullable(scoring)
                .flatMap(ScoreGroup::flattened)
                .filter(group -> names.matches(group.name()))
                .toList();
        String wanted = Quantities.score(range.low())
                + (range.high() > range.low() ? " to " + Quantities.score(range.high()) : "");
        return matching.stream()
                .filter(group ->
                        matching.stream().noneMatch(outer -> outer.groups().contains(group)))
                .flatMap(group -> grade(group)
                        .filter(grade -> !range.holds(grade.score()))
                        .map(grade -> "it scores " + Quantities.score(grade.score())
                                + (names.text().isEmpty() ? "" : " on " + group.name())
                                + ", and submissions.yaml expects " + wanted)
                        .stream())
                .findFirst();
    }

    private Optional<String> notPartial() {
        Double best = scoring == null ? null : scoring.best();
        return grade().filter(grade -> expected.name().equals(Expectation.PARTIALLY_ACCEPTED))
                .filter(grade ->
                        !grade.accepted() || (best != null && new Requirement.Range(best, best).holds(grade.score())))
                .map(grade -> "expected a partial result, but it "
                        + (grade.accepted()
                                ? "has the best score, " + Quantities.score(grade.score())
                                : "is rejected as a whole")
                        + "; move it to another folder");
    }
}
