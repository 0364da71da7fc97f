package io.gridjudge.judge.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The names of Python's own modules, and of the usual libraries. A solution may well have such a name. */
public final class PythonModules {
    private static final Set<String> NAMES = Set.copyOf(Yaml.keys(
            Uncheck.get(() -> IOUtils.toString(PythonModules.class.getResource("python-modules.txt"), UTF_8))));

    public static boolean has(String name) {
        return NAMES.contains(name);
    }
}
