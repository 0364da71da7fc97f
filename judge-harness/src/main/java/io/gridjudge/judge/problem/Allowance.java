package io.gridjudge.judge.problem;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a language gets beyond a problem's limits: each is multiplied, and then added to. */
public record Allowance(double timeFactor, double extraSeconds, double memoryFactor, double extraMiB) {
    private static final Map<String, Allowance> BOJ =
            Map.of("java", new Allowance(2, 1, 2, 16), "python3", new Allowance(3, 2, 2, 32));

    static Map<String, Allowance> byLanguage(Yaml given, Languages languages) {
        if (!given.isMap()) {
            return switch (given.text()) {
                case "boj" -> BOJ;
                case "none" -> Map.of();
                default ->
                    throw given.error("unknown allowance \"" + given.text()
                            + "\"; use boj, none, or one entry for each language");
            };
        }
        given.requireKeys(languages.byName().keySet());
        Map<String, Allowance> allowances = new HashMap<>();
        given.entries().forEach((language, entry) -> allowances.put(language, read(entry)));
        return allowances;
    }

    private static Allowance read(Yaml entry) {
        entry.requireKeys(List.of("time_factor", "extra_time", "memory_factor", "extra_memory"));
        return new Allowance(
                entry.get("time_factor")
                        .map(value -> value.positiveNumber("times"))
                        .orElse(1.0),
                entry.get("extra_time").map(value -> value.number("seconds")).orElse(0.0),
                entry.get("memory_factor")
                        .map(value -> value.positiveNumber("times"))
                        .orElse(1.0),
                entry.get("extra_memory").map(value -> value.number("MiB")).orElse(0.0));
    }

    Limits applyTo(Limits limits) {
        return new Limits(
                Duration.ofMillis(Math.round(limits.cpuTime().toMillis() * timeFactor + extraSeconds * 1000)),
                Math.round(limits.memoryKiB() * memoryFactor + extraMiB * 1024),
                limits.outputBytes(),
                limits.codeBytes());
    }
}
