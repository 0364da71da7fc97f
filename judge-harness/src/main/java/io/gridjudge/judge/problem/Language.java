package io.gridjudge.judge.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How to compile (if at all) and run a source.
 *
 * @param toolchain the built-in language whose toolchain serves it; empty if the user has given the command that runs it
 */
public record Language(
        String name,
        List<String> extensions,
        List<String> compileTemplate,
        List<String> run,
        String toolchain,
        Options options) {
    /** The judge builds Java's commands itself. */
    public static final Language JAVA = builtIn("java", "java", "", "");

    /** A folder that brings its own {@code build} or {@code run} script. */
    public static final Language SCRIPTS = builtIn("scripts", "", "", "");

    public static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}]*)}");
    public static final String COMPILE_OPTIONS = "${compile_options}";
    private static final String DEFINE = "${define}";

    /**
     * What a problem adds to the commands.
     *
     * @param release the version of Java to compile for; null for the JDK's own
     * @param isReleaseABound whether an older JDK compiles for its own version
     * @param method the one that is called in the place of a main program; empty for none
     * @param defines macros for compilers, which get only their names, and system properties for the JVM
     */
    public record Options(
            @Nullable Integer release,
            boolean isReleaseABound,
            List<String> forCompiler,
            List<String> forJvm,
            SortedMap<String, String> defines,
            String method) {
        public static final Options DEFAULT =
                new Options(null, false, List.of(), List.of(), new TreeMap<>(Map.of("ONLINE_JUDGE", "true")), "");
    }

    /** Takes lists of words, separated by spaces. */
    public static Language builtIn(String name, String extensions, String compile, String run) {
        return new Language(name, words(extensions), words(compile), words(run), name, Options.DEFAULT);
    }

    private static List<String> words(String text) {
        return List.of(StringUtils.split(text));
    }

    public Language with(Options other) {
        return new Language(name, extensions, compileTemplate, run, toolchain, other);
    }

    public Language withCompilerOptions(List<String> more) {
        List<String> all =
                Stream.concat(options.forCompiler().stream(), more.stream()).toList();
        return compileTemplate.contains(COMPILE_OPTIONS) ? withOnlyCompilerOptions(all) : this;
    }

    public Language withOnlyCompilerOptions(List<String> all) {
        return with(new Options(
                options.release(),
                options.isReleaseABound(),
                all,
                options.forJvm(),
                options.defines(),
                options.method()));
    }

    public Language calling(String method) {
        return with(new Options(
                options.release(),
                options.isReleaseABound(),
                options.forCompiler(),
                options.forJvm(),
                options.defines(),
                method));
    }

    public boolean callsMethod() {
        return !options.method().isEmpty();
    }

    /** Returns its own name, and then the package format's if that is another: there, PyPy is Python. */
    public List<String> namesInPackages() {
        return toolchain.equals("pypy3") ? List.of(name, "python3") : List.of(name);
    }

    /** Returns the command with the options in it. The variables for files remain. */
    public List<String> compile() {
        List<String> command = new ArrayList<>();
        for (String word : compileTemplate) {
            if (word.equals(COMPILE_OPTIONS)) {
                command.addAll(options.forCompiler());
            } else if (word.contains(DEFINE)) {
                options.defines().keySet().forEach(define -> command.add(word.replace(DEFINE, define)));
            } else {
                command.add(word);
            }
        }
        return command;
    }

    public boolean isJava() {
        return toolchain.equals(JAVA.name);
    }

    /** Tells whether it starts a source, which therefore needs no main function. */
    public boolean isInterpreted() {
        return run.stream().anyMatch(word -> word.matches("\\$\\{(source|main)}"));
    }

    /** Tells whether it is C or C++. */
    public boolean isC() {
        return isCalled("c") || isCalled("cpp");
    }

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
