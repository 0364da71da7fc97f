package io.gridjudge.judge.problem;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** How to compile (if at all) and run a source. Commands may hold {@code ${source}}, {@code ${binary}} and {@code ${dir}}. */
public record Language(String name, List<String> extensions, List<String> compile, List<String> run) {
    /** The judge builds Java's commands itself. */
    public static final Language JAVA = new Language("java", List.of("java"), List.of(), List.of());

    /** A folder that brings its own {@code build} or {@code run} script. */
    public static final Language SCRIPTS = new Language("scripts", List.of(), List.of(), List.of());

    public static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}]*)}");

    public boolean claims(String fileName) {
        String extension = FilenameUtils.getExtension(fileName);
        // The format, like gcc, takes a capital C for C++.
        return extensions.contains(extension.equals("C") ? "cpp" : extension.toLowerCase(Locale.ROOT));
    }

    /** People also call a language by an extension (c++), or without its version (python). */
    public boolean isCalled(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return name.equalsIgnoreCase(word)
                || extensions.contains(lower)
                || lower.equals(name.replaceFirst("\\d+$", ""));
    }
}
