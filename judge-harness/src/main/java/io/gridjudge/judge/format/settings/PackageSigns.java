package io.gridjudge.judge.format.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Tells an ICPC or DOMjudge package, which has that format's defaults, from a plain folder of the same layout. */
public final class PackageSigns {
    private static final List<String> FILES =
            List.of("problem_statement", "input_format_validators", ".timelimit", "domjudge-problem.ini");
    private static final List<String> KEYS =
            List.of("problem_format_version", "uuid", "license", "rights_owner", "source_url");

    private PackageSigns() {}

    public static boolean areIn(Path folder, Yaml problem) {
        return KEYS.stream().anyMatch(key -> problem.get(key).isPresent())
                || problem.get("validation")
                        .filter(given -> given.isScalar() && given.text().equals("default"))
                        .isPresent()
                || FILES.stream().map(folder::resolve).anyMatch(Files::exists);
    }
}
