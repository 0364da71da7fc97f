package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.text.Names;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Guesses what was meant by a key or a word that is not known where it stands. */
public final class SettingHints {
    private static final int MAX_TYPING_ERRORS = 2;
    // What people call a setting who have not looked it up, without the signs between words.
    private static final Map<String, String> SYNONYMS = Map.of(
            "time(out|limit\\w*)?|tl", "time_limit",
            "mem(ory)?(limit\\w*|mi?b)?|ml", "memory",
            "outputlimit", "output",
            "(code|source)(size)?limit", "code",
            "(float)?tolerance|eps(ilon)?|precision", "float_tolerance");

    private static final List<String> DECISIVE_KEYS = Yaml.keys("""
            limits validation validator_flags output_validator_args output_validator_flags checker interactor max_score
            score_aggregation require_pass sandbox
            """);

    /** Some keys, and how to say where one of them belongs. */
    private record Home(List<String> keys, String place) {}

    public static String forWord(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(name -> "did you mean \"" + name + "\"?")
                .orElse("use one of " + String.join(", ", known));
    }

    static String forKey(String typed, Collection<String> known) {
        String key = keyMeantBy(typed, known);
        return homes().stream()
                .filter(home -> !known.contains(key) && home.keys().contains(key))
                .map(home -> (key.equals(typed) ? "it" : "\"" + key + "\" was probably meant, which") + " belongs "
                        + home.place().formatted(key))
                .findFirst()
                .orElse(forWord(key, known));
    }

    /** Tells whether an unknown key seems meant as a limit, a comparison, a score or the sandbox. */
    static boolean bearsOnVerdicts(String typed, Collection<String> known) {
        String key = keyMeantBy(typed, known);
        // Two edits turn a short word into many others.
        boolean isPlausible = key.length() > 2 * MAX_TYPING_ERRORS || key.equals(typed);
        return isPlausible
                && (LimitsReader.KEYS.contains(key)
                        || ValidatorFlags.NAMES.contains(key)
                        || DECISIVE_KEYS.contains(key));
    }

    private static String keyMeantBy(String typed, Collection<String> known) {
        String letters = typed.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
        String meant = SYNONYMS.entrySet().stream()
                .filter(synonym -> letters.matches(synonym.getKey()))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse(typed);
        Set<String> all = new LinkedHashSet<>(known);
        homes().forEach(home -> all.addAll(home.keys()));
        return nearest(meant, all).orElse(meant);
    }

    private static List<Home> homes() {
        return List.of(
                new Home(LimitsReader.KEYS, "under limits in problem.yaml, indented, or as in \"limits: {%s: ...}\""),
                new Home(ValidatorFlags.NAMES, "in problem.yaml, as in \"validator_flags: %s ...\""),
                new Home(Keys.PROBLEM, "at the top of problem.yaml, not indented"),
                new Home(Keys.JUDGE, "at the top of a problem's judge.yaml"),
                new Home(SourceSettings.KEYS, "in the judge.yaml of the problems directory"),
                new Home(Keys.CASE, "in test_group.yaml, beside the cases"));
    }

    static Optional<String> nearest(String typed, Collection<String> known) {
        return Names.nearest(typed, known, MAX_TYPING_ERRORS);
    }
}
