package io.gridjudge.judge.format;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Scoring;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code submissions/submissions.yaml} says about each submission, on top of what its folder's name says. */
final class SubmissionRules {
    private static final List<String> RULE_KEYS =
            List.of("permitted", "required", "score", "message", "use_for_time_limit");
    private static final List<String> OTHER_KEYS = List.of("language", "entrypoint", "authors", "model_solution");

    private final FormatVersion version;
    private final TestData data;
    private final Map<String, Yaml> entries;

    SubmissionRules(Path file, FormatVersion version, TestData data) {
        this.version = version;
        this.data = data;
        entries = Yaml.read(file).entries();
    }

    /** Returns a warning for each pattern that matches none of these submissions. */
    List<Diagnostic> unused(List<String> names) {
        Map<String, Yaml> unused = new LinkedHashMap<>(entries);
        unused.keySet().removeIf(glob -> names.stream().anyMatch(new Glob(glob)::matches));
        List<Diagnostic> warnings = new ArrayList<>();
        unused.forEach((glob, entry) ->
                warnings.add(entry.warning("\"" + glob + "\" matches no submission", "correct or remove it")));
        return warnings;
    }

    private List<Yaml> matching(String name) {
        return entries.entrySet().stream()
                .filter(entry -> new Glob(entry.getKey()).matches(name))
                .map(Map.Entry::getValue)
                .toList();
    }

    @Nullable
    String setting(String name, String key) {
        return matching(name).stream()
                .flatMap(entry -> entry.get(key).stream())
                .map(Yaml::text)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** A folder that the format does not know is still judged if the file says what to expect of it. */
    boolean expectsSomethingOf(String folder, String name) {
        Stream<String> keys = matching(name).stream().flatMap(entry -> entry.entries().keySet().stream());
        return version.expectation(folder).isPresent() || !keys.allMatch(OTHER_KEYS::contains);
    }

    Solution solution(String folder, String name, Code code) {
        Requirement first = version.expectation(folder)
                .map(FormatVersion::ruleOf)
                .orElse(new Requirement(Glob.ALL, FormatVersion.ANY_RUN, List.of(), "", null));
        Yaml override = entries.get(folder);
        Map<Requirement, Yaml> further = new LinkedHashMap<>();
        List<TimeLimitRules.Bound> bounds = new ArrayList<>(override == null ? version.bounds(first) : List.of());
        for (Yaml entry : matching(name)) {
            // The folder's bare name replaces the defaults; any other pattern adds to them.
            boolean replaces = entry.equals(override);
            Requirement rule =
                    replaces ? rule(entry, Glob.ALL, first.permitted(), first.required()) : rule(entry, Glob.ALL);
            first = replaces ? rule : first;
            further.put(rule, entry);
            bounds.addAll(bounds(rule, entry));
            groupRules(entry).forEach((groupRule, given) -> {
                further.put(groupRule, given);
                bounds.addAll(bounds(groupRule, given));
            });
        }
        List<Verdict> permitted = new ArrayList<>(first.permitted());
        further.forEach((rule, entry) -> narrow(permitted, rule, entry));
        List<Requirement> rules = further.keySet().stream()
                .filter(SubmissionRules::demandsSomething)
                .toList();
        return new Solution(name, code, List.of(), new Expectation(folder, permitted, first.required(), rules), bounds);
    }

    private static void narrow(List<Verdict> permitted, Requirement rule, Yaml entry) {
        boolean isGiven = entry.get("permitted").isPresent();
        String message = "no verdict is permitted both here and by the folder or an earlier pattern";
        entry.require(!isGiven || !Collections.disjoint(permitted, rule.permitted()), message, "correct one of them");
        if (isGiven && rule.cases().equals(Glob.ALL)) {
            permitted.retainAll(rule.permitted());
        }
    }

    private static boolean demandsSomething(Requirement rule) {
        return !rule.cases().equals(Glob.ALL)
                || !rule.required().isEmpty()
                || !rule.message().isEmpty()
                || rule.score() != null;
    }

    private Map<Requirement, Yaml> groupRules(Yaml entry) {
        Map<Requirement, Yaml> rules = new LinkedHashMap<>();
        List<String> keys = new ArrayList<>(RULE_KEYS);
        keys.addAll(OTHER_KEYS);
        entry.entries().forEach((key, given) -> {
            if (!keys.contains(key)) {
                Glob cases = new Glob(key);
                boolean matches = data.cases().stream().anyMatch(test -> cases.matches(test.name()));
                given.require(matches, "\"" + key + "\" matches no case, and is no key", Yaml.suggestion(key, keys));
                given.requireKeys(RULE_KEYS);
                rules.put(rule(given, cases), given);
            }
        });
        return rules;
    }

    private Requirement rule(Yaml entry, Glob cases) {
        return rule(entry, cases, FormatVersion.ANY_RUN, List.of());
    }

    private Requirement rule(Yaml entry, Glob cases, List<Verdict> permitted, List<Verdict> required) {
        return new Requirement(
                cases,
                entry.get("permitted").map(SubmissionRules::verdicts).orElse(permitted),
                entry.get("required").map(SubmissionRules::verdicts).orElse(required),
                entry.get("message").map(Yaml::text).orElse(""),
                entry.get("score").map(score -> range(score, cases)).orElse(null));
    }

    private static List<Verdict> verdicts(Yaml given) {
        return given.wordsFrom(FormatVersion.ANY_RUN.stream().map(Verdict::name).toList()).stream()
                .map(Verdict::valueOf)
                .flatMap(verdict -> verdict == Verdict.RTE ? FormatVersion.CRASHES.stream() : Stream.of(verdict))
                .distinct()
                .toList();
    }

    private Requirement.Range range(Yaml score, Glob cases) {
        Scoring scoring = data.scoring();
        boolean hasScore = scoring != null && scoring.root().flattened().anyMatch(group -> cases.matches(group.name()));
        String remedy = "remove this, or set \"type: scoring\"";
        score.require(hasScore, "only a scoring problem and its groups have a score", remedy);
        List<String> ends = score.words();
        score.require(
                ends.size() == 1 || ends.size() == 2,
                "",
                "give one number, or the lowest and the highest, as in [20, 40]");
        return new Requirement.Range(score.score(ends.get(0)), score.score(ends.get(ends.size() - 1)));
    }

    private List<TimeLimitRules.Bound> bounds(Requirement rule, Yaml entry) {
        Optional<Yaml> use = entry.get("use_for_time_limit");
        return switch (use.isEmpty() ? "true" : use.get().oneOf("true", "false", "lower", "upper")) {
            case "false" -> List.of();
            case "lower" -> List.of(new TimeLimitRules.Bound(TimeLimitRules.Side.LOWER, rule.cases()));
            case "upper" -> List.of(new TimeLimitRules.Bound(TimeLimitRules.Side.UPPER, rule.cases()));
            default -> version.bounds(rule);
        };
    }
}
