package io.gridjudge.judge.format.settings;

import java.util.List;
import java.util.stream.Stream;

/** The online judges that {@code site} can name. Each is an entry of {@code sites.yaml}, in the keys of a {@code judge.yaml}. */
final class Sites {
    private static final Yaml ALL = Yaml.ofResource("sites.yaml");

    /** The last is "none", whose settings are empty. */
    static List<String> names() {
        return Stream.concat(ALL.entries().keySet().stream(), Stream.of("none")).toList();
    }

    static Yaml named(String name) {
        return ALL.section(name);
    }

    static Yaml named(Yaml name) {
        return named(name.oneOf(names().toArray(String[]::new)));
    }
}
