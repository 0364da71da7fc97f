package io.gridjudge.judge.problem;

import java.util.List;
import java.util.Map;

/**
 * The settings of a {@code judge.yaml} that the problems directory can give to every problem below it.
 *
 * @param givesTime whether the time limit was written down, rather than being the built-in one
 */
record Defaults(
        Limits limits, boolean givesTime, Languages languages, Map<String, Allowance> allowances, Streams streams) {
    static final Defaults BUILT_IN =
            new Defaults(Limits.DEFAULT, false, Languages.BUILT_IN, Map.of(), Streams.STANDARD);
    static final List<String> KEYS = List.of("limits", "languages", "allowance", "input_file", "output_file");

    Defaults overriddenBy(Yaml judge) {
        Languages known = judge.get("languages").map(languages::overriddenBy).orElse(languages);
        return new Defaults(
                judge.get("limits").map(limits::overriddenBy).orElse(limits),
                givesTime || hasTimeLimit(judge),
                known,
                judge.get("allowance")
                        .map(given -> Allowance.byLanguage(given, known))
                        .orElse(allowances),
                streams.overriddenBy(judge));
    }

    static boolean hasTimeLimit(Yaml file) {
        return file.get("limits").flatMap(given -> given.get("time_limit")).isPresent();
    }
}
