package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Limits.Allowance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads {@code allowance}: an entry for each language, or words that name a site's allowances or take some away. */
final class AllowanceReader {
    /** Tells whether it names a site, whose figures are for the site's toolchains, not for commands of the user's own. */
    static boolean namesASite(Yaml given) {
        return !given.isMap() && given.words().stream().anyMatch(Sites.names()::contains);
    }

    static Map<String, Allowance> read(Yaml given, Languages languages, Map<String, Allowance> inherited) {
        if (given.isMap()) {
            // A problem that turns its site off still inherits the entries for the site's languages.
            given.requireKeys(Stream.concat(
                            languages.byName().keySet().stream(),
                            Toolchains.languages().stream().map(Language::name))
                    .distinct()
                    .toList());
            return byLanguage(given);
        }
        Map<String, Allowance> allowances = new HashMap<>(inherited);
        for (String word : given.words()) {
            switch (word) {
                case "no_extra_time" ->
                    allowances.replaceAll((name, all) -> new Allowance(1, 0, all.memoryFactor(), all.extraMiB()));
                case "no_extra_memory" ->
                    allowances.replaceAll((name, all) -> new Allowance(all.timeFactor(), all.extraSeconds(), 1, 0));
                default -> {
                    String remedy = "use " + String.join(", ", Sites.names())
                            + ", no_extra_time, no_extra_memory, or one entry for each language";
                    given.require(Sites.names().contains(word), "unknown allowance \"" + word + "\"", remedy);
                    allowances.clear();
                    allowances.putAll(byLanguage(Sites.named(word).section("allowance")));
                }
            }
        }
        return allowances;
    }

    private static Map<String, Allowance> byLanguage(Yaml given) {
        Map<String, Allowance> allowances = new HashMap<>();
        given.entries().forEach((language, entry) -> allowances.put(language, allowance(entry)));
        return allowances;
    }

    private static Allowance allowance(Yaml entry) {
        entry.requireKeys(List.of("time_factor", "extra_time", "memory_factor", "extra_memory"));
        return new Allowance(
                LimitsReader.factor(entry.get("time_factor"), 1),
                entry.get("extra_time").map(value -> value.number("seconds")).orElse(0.0),
                LimitsReader.factor(entry.get("memory_factor"), 1),
                entry.get("extra_memory").map(value -> value.number("MiB")).orElse(0.0));
    }
}
