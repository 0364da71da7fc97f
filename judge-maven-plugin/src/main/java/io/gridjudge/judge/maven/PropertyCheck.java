package io.gridjudge.judge.maven;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/** Finds the properties that look like the judge's and have no effect, of which Maven says nothing. */
record PropertyCheck(PluginDescriptor plugin) {
    private static final String PREFIX = "judge.";

    /** Takes those given with -D, and those of the POM, where a name such as judge.version may be the user's own. */
    List<String> warnings(Properties typed, Properties inPom) {
        Map<String, String> types = new TreeMap<>();
        plugin.getMojos()
                .forEach(goal -> Objects.requireNonNullElse(goal.getParameters(), List.<Parameter>of())
                        .forEach(parameter -> types.put(
                                StringUtils.strip(Objects.toString(parameter.getExpression(), ""), "${}"),
                                parameter.getType())));
        types.keySet().removeIf(name -> !name.startsWith(PREFIX));
        Properties all = new Properties();
        all.putAll(inPom);
        all.putAll(typed);
        List<String> warnings = new ArrayList<>();
        for (String name : new TreeSet<>(all.stringPropertyNames())) {
            String value = all.getProperty(name).strip();
            String letters = name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
            ToIntFunction<String> edits =
                    known -> LevenshteinDistance.getDefaultInstance().apply(letters, known.toLowerCase(Locale.ROOT));
            Optional<String> meant = types.keySet().stream()
                    .filter(known -> edits.applyAsInt(known) <= 2)
                    .min(Comparator.comparingInt(edits));
            if ("boolean".equals(types.get(name)) && !value.matches("(?i)true|false|")) {
                warnings.add(name + " is \"" + value + "\", which counts as false; give true or false");
            } else if (!types.containsKey(name) && meant.isPresent()) {
                warnings.add(name + " has no effect; did you mean " + meant.get() + "?");
            } else if (!types.containsKey(name) && name.startsWith(PREFIX) && !inPom.containsKey(name)) {
                warnings.add(name
                        + " has no effect; limits go in problem.yaml, and judge:help -Ddetail lists the properties");
            }
        }
        return warnings;
    }
}
