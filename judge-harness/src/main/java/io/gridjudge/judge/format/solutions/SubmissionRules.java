package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.format.settings.SettingHints;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.problem.TestData.Scoring;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code submissions/submissions.yaml} says about each submission, on top of what its folder's name says. */
record SubmissionRules(Map<String, Yaml> entries, FormatVersion version, TestData data, Set<Diagnostic> warnings) {
    private static final List<String> RULE_KEYS = Yaml.keys("permitted required score message use_for_time_limit");
    private static final List<String> OTHER_KEYS = List.of("language", "entrypoint", "authors", "model_solution");
    private static final Requirement ANYTHING = new Requirement(Glob.ALL, FormatVersion.ANY_RUN, List.of(), "", null);

    /** Is to be called last, with the names of all submissions. */
    List<Diagnostic> warningsAfter(List<String> names) {
        entries.entrySet().stream()
                .filter(entry -> names.stream().noneMatch(new Glob(entry.getKey())::matches))
                .map(entry -> entry.getValue()
                        .warning('"' + entry.getKey() + "\" matches no submission", "correct or remove it"))
                .forEach(warnings::add);
        return List.copyOf(warnings);
    }

    private List<Yaml> matching(String name) {
        Stream<String> globs = entries.keySet().stream().filter(glob -> new Glob(glob).matches(name));
        return globs.map(entries::get).toList();
    }

    @Nullable
    String setting(String name, String key) {
        Stream<Yaml> values = matching(name).stream().flatMap(entry -> entry.get(key).stream());
        return values.map(Yaml::text).reduce((earlier, later) -> later).orElse(null);
    }

    /** A folder that the format does not know is still judged if the file says what to expect of it. */
    boolean expectsSomethingOf(String folder, String name) {
        Stream<String> keys = matching(name).stream().flatMap(entry -> entry.entries().keySet().stream());
        return version.expectation(folder).isPresent() || !keys.allMatch(OTHER_KEYS::contains);
    }

    /** Takes the verdicts that the source itself announces, if any. */
    Solution solution(String folder, String name, Code code, List<Verdict> announced) {
        Optional<Requirement> ofFolder = version.expectation(folder).map(FormatVersion::ruleOf);
        Requirement first = announced.isEmpty() ? ofFolder.orElse(ANYTHING) : ExpectedResults.rule(announced, ofFolder);
        Yaml override = entries.get(folder);
        Map<Requirement, Yaml> further = new LinkedHashMap<>();
        List<TimeLimitRules.Bound> bounds =
                new ArrayList<>(override == null ? version.bounds(ofFolder.orElse(ANYTHING)) : List.of());
        for (Yaml entry : matching(name)) {
            // The folder's bare name replaces the defaults; any other pattern adds to them.
            boolean replaces = entry.equals(override);
            Requirement rule = rule(entry, Glob.ALL, replaces ? first : ANYTHING);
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
        List<Requirement> rules = new ArrayList<>(further.keySet());
        // One that only narrows the verdicts of all cases has had its effect.
        rules.removeIf(rule -> rule.equals(new Requirement(Glob.ALL, rule.permitted(), List.of(), "", null)));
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

    private Map<Requirement, Yaml> groupRules(Yaml entry) {
        Map<Requirement, Yaml> rules = new LinkedHashMap<>();
        List<String> keys = new ArrayList<>(RULE_KEYS);
        keys.addAll(OTHER_KEYS);
        entry.entries().forEach((key, given) -> {
            if (!keys.contains(key)) {
                Glob cases = new Glob(key);
                boolean matches = data.cases().stream().anyMatch(test -> cases.matches(test.name()));
                given.require(
                        matches || given.isMap(),
                        "\"" + key + "\" matches no case, and is no key",
                        SettingHints.forWord(key, keys));
                given.requireKeys(RULE_KEYS);
                if (matches) {
                    rules.put(rule(given, cases, ANYTHING), given);
                } else {
                    warnings.add(given.warning('"' + key + "\" matches no case", "correct or remove it"));
                }
            }
        });
        return rules;
    }

    private Requirement rule(Yaml entry, Glob cases, Requirement defaults) {
        return new Requirement(
                cases,
                entry.get("permitted").map(SubmissionRules::verdicts).orElse(defaults.permitted()),
                entry.get("required").map(SubmissionRules::verdicts).orElse(defaults.required()),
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
        score.require(ends.size() == 1 || ends.size() == 2, "", "give one number, or a range as in [20, 40]");
        return new Requirement.Range(score.score(ends.get(0)), score.score(ends.get(ends.size() - 1)));
    }

    private List<TimeLimitRules.Bound> bounds(Requirement rule, Yaml entry) {
        Optional<String> use = entry.get("use_for_time_limit")
                .map(given -> given.asBoolean()
                        .map(String::valueOf)
                        .orElseGet(() -> given.oneOf("true", "false", "lower", "upper")));
        return switch (use.orElse("true")) {
            case "false" -> List.of();
            case "lower" -> List.of(new TimeLimitRules.Bound(TimeLimitRules.Side.LOWER, rule.cases()));
            case "upper" -> List.of(new TimeLimitRules.Bound(TimeLimitRules.Side.UPPER, rule.cases()));
            default -> version.bounds(rule);
        };
    }
}
