package io.gridjudge.judge.engine.check;

import static io.gridjudge.judge.text.Quantities.score;

import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Holds a solution's results on all cases against its expectation. */
record ExpectationCheck(
        Expectation expected,
        List<CaseResult> cases,
        @Nullable ScoreGroup scoring) {
    /** Returns the case behind the verdict: the first JE, else the first unexpected failure, else the first failure. */
    Optional<CaseResult> decisive() {
        Comparator<CaseResult> errorsFirst = Comparator.comparing(run -> run.verdict() != Verdict.JE);
        return cases.stream().filter(CaseResult::failed).min(errorsFirst.thenComparing(expected::permits));
    }

    /** Returns nothing unless the problem has scores, and every case has got one. */
    Optional<Grade> grade() {
        return Optional.ofNullable(scoring).flatMap(this::grade);
    }

    private Optional<Grade> grade(ScoreGroup group) {
        Map<String, Grade> grades = new HashMap<>();
        for (CaseResult run : cases) {
            Double score = run.score();
            if (score == null) {
                return Optional.empty();
            }
            grades.put(run.name(), new Grade(run.accepted(), score));
        }
        return Optional.of(Grade.of(group, grades));
    }

    /** Returns why the expectation is not met, as far as the cases that were run can tell. */
    Optional<String> breach() {
        Requirement ofFolder = new Requirement(Glob.ALL, expected.permitted(), expected.required(), "", null);
        Stream<Requirement> rules = Stream.concat(Stream.of(ofFolder), expected.further().stream());
        return decisive()
                .filter(run -> !expected.permits(run))
                .map(CaseResult::describe)
                .or(() -> rules.flatMap(rule -> breach(rule).stream()).findFirst())
                .or(this::forbiddenAccept)
                .or(this::notPartial);
    }

    private Optional<String> forbiddenAccept() {
        String message = "expected %s, but it got AC on %s; change the case or the expectation";
        Stream<CaseResult> forbidden = cases.stream().filter(run -> !expected.permits(run));
        return forbidden.findFirst().map(run -> message.formatted(expected.name(), run.name()));
    }

    private Optional<String> breach(Requirement rule) {
        Glob names = rule.cases();
        List<CaseResult> concerned =
                cases.stream().filter(run -> names.matches(run.name())).toList();
        // What is required may lie in a case that a filter or a shard left out.
        if (concerned.isEmpty() || concerned.stream().anyMatch(run -> run.verdict() == null)) {
            return Optional.empty();
        }
        String where = names.text().isEmpty() ? "" : " on " + names.text();
        List<Verdict> required = rule.required();
        if (!required.isEmpty() && concerned.stream().map(CaseResult::verdict).noneMatch(required::contains)) {
            String never = ", but it never got " + StringUtils.join(required, " or ") + where;
            String remedy = "; add a case that catches it, or change the expectation";
            return Optional.of("expected " + expected.name() + never + remedy);
        }
        String phrase = rule.message();
        if (!phrase.isEmpty() && concerned.stream().map(CaseResult::phrases).noneMatch(said -> said.contains(phrase))) {
            String remedy = "; correct it, or the message in submissions.yaml";
            return Optional.of("the validator never said \"" + phrase + "\"" + where + remedy);
        }
        return rule.score() == null || scoring == null ? Optional.empty() : scoreOutside(rule.score(), names, scoring);
    }

    /** Of groups inside each other that the names match, only the outermost counts. */
    private Optional<String> scoreOutside(Requirement.Range range, Glob names, ScoreGroup group) {
        if (!names.matches(group.name())) {
            return group.groups().stream()
                    .flatMap(inner -> scoreOutside(range, names, inner).stream())
                    .findFirst();
        }
        String high = range.high() > range.low() ? " to " + Quantities.score(range.high()) : "";
        String where = names.text().isEmpty() ? "" : " on " + group.name();
        String wanted = ", and submissions.yaml expects " + Quantities.score(range.low()) + high;
        Optional<Double> outside = grade(group).map(Grade::score).filter(score -> !range.holds(score));
        return outside.map(score -> "it scores " + Quantities.score(score) + where + wanted);
    }

    private Optional<String> notPartial() {
        Double best = scoring == null ? null : scoring.best();
        Grade grade = expected.name().equals(Solution.PARTIALLY_ACCEPTED) ? grade().orElse(null) : null;
        if (grade == null
                || (grade.accepted() && (best == null || !new Requirement.Range(best, best).holds(grade.score())))) {
            return Optional.empty();
        }
        String fact = grade.accepted() ? "has the best score, " + score(grade.score()) : "is rejected as a whole";
        return Optional.of("expected a partial result, but it " + fact + "; move it to another folder");
    }
}
