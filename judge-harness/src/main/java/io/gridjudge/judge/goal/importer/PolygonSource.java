package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.problem.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A program's source in a Polygon package. The type names its compiler, as in {@code cpp.g++17} or {@code python.pypy3}. */
record PolygonSource(String path, String type) {
    private static final Pattern CPP_STANDARD = Pattern.compile("cpp\\..*(?:g\\+\\+|ms20)(11|14|17|20|23)\\b.*");
    // Solutions name their own, and older ones seldom mind this.
    private static final int OLDEST_CPP_STANDARD = 14;

    /** Takes the element of a checker, a solution or any other program. */
    static PolygonSource of(XmlElement program) {
        return program.first("source")
                .map(source -> new PolygonSource(source.attribute("path"), source.attribute("type")))
                .orElse(new PolygonSource("", ""));
    }

    /** Returns the elements of all programs. */
    static Stream<XmlElement> programsIn(XmlElement problem) {
        return Stream.of(
                        "assets/solutions/solution",
                        "assets/checker",
                        "assets/interactor",
                        "assets/validators/validator",
                        "files/executables/executable")
                .flatMap(path -> problem.all(path).stream());
    }

    boolean isPython2() {
        return type.matches("python\\.(pypy)?2.*");
    }

    String fileName() {
        return FilenameUtils.getName(path);
    }

    /** Returns the language where the file's extension does not tell it. */
    Optional<String> pythonVariant() {
        return isPython2()
                ? Optional.of("python2")
                : Optional.of("pypy3")
                        .filter(pypy -> type.contains(pypy)
                                && isInstalled(Toolchains.languageNamed(pypy).orElseThrow()));
    }

    /** Returns the {@code languages} of a {@code judge.yaml}. One that is not installed is left out, so that the others can be judged. */
    static Map<String, Object> languagesOf(List<PolygonSource> sources) {
        Map<String, Object> languages = new LinkedHashMap<>();
        if (sources.stream().anyMatch(source -> source.pythonVariant().equals(Optional.of("pypy3")))) {
            // The one that is named last gets the other .py files.
            languages.put("pypy3", "builtin");
            languages.put("python3", "builtin");
        }
        Toolchains.languages().stream()
                .filter(language -> Toolchains.isOptional(language)
                        && !language.isCalled("py")
                        && sources.stream().anyMatch(source -> language.claims(source.fileName()))
                        && isInstalled(language))
                .forEach(language -> languages.put(language.name(), "builtin"));
        sources.stream()
                .map(source -> CPP_STANDARD.matcher(source.type))
                .filter(Matcher::matches)
                .mapToInt(type -> Math.max(Integer.parseInt(type.group(1)), OLDEST_CPP_STANDARD))
                .max()
                .ifPresent(standard -> languages.put("cpp", Map.of("compile_options", "-std=gnu++" + standard)));
        return languages;
    }

    private static boolean isInstalled(Language language) {
        return Executables.named(language.compile().get(0)).isPresent();
    }
}
