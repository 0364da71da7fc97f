package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Constants;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a file or a folder of a problem into {@link Code}. */
record CodeReader(Path problem, Languages languages, Constants constants, List<Path> sourcePath) {
    /** Languages that people solve problems in, so that a file in one that is not set up gets a mention. */
    private static final Set<String> SOURCE_EXTENSIONS = Set.of(
            "java", "c", "cc", "cpp", "cxx", "c++", "py", "py2", "py3", "kt", "scala", "rs", "go", "js", "ts", "cs",
            "hs", "rb", "swift", "ml", "pas", "pl", "php", "lua", "d", "zig", "jl", "lisp");

    private static final Pattern PYTHON_2 = Pattern.compile("\\A#!.*\\b(python|pypy)2");

    /** The message says why a program cannot be run, and what would mend that. */
    static final class UnrunnableException extends Exception {
        UnrunnableException(String reason) {
            super(reason);
        }
    }

    static boolean looksLikeSource(Path file) {
        return SOURCE_EXTENSIONS.contains(Folders.extension(file).toLowerCase(Locale.ROOT));
    }

    Code.Sources auxiliary(Path location) throws UnrunnableException {
        // Packages wrap a program's folder in another as often as not.
        List<Path> inside = Folders.entries(location);
        if (inside.size() == 1 && Files.isDirectory(inside.get(0))) {
            return auxiliary(inside.get(0));
        }
        Map<String, Path> files = filesOf(location);
        Map<String, Path> headers = new TreeMap<>();
        if (!Files.isDirectory(location)) {
            // Validators of one file each often share a header, such as testlib.h.
            Folders.entries(Objects.requireNonNull(location.getParent())).stream()
                    .filter(file -> Folders.extension(file).matches("h|hpp"))
                    .forEach(file -> headers.put(Folders.name(file), file));
        }
        return new Code.Sources(location, languageOf(location, files), files, headers, null, constants, List.of());
    }

    Code.Sources solution(Path location) throws UnrunnableException {
        return solution(location, null, null);
    }

    Code.Sources solution(Path location, @Nullable String languageName, @Nullable String entry)
            throws UnrunnableException {
        Map<String, Path> files = filesOf(location);
        Language language = languageName == null ? languageOf(location, files) : named(languageName);
        Path include = problem.resolve("include").resolve(language.name());
        Path included = Files.isDirectory(include) ? include : include.resolveSibling("default");
        return new Code.Sources(
                location,
                language,
                files,
                Files.isDirectory(included) ? filesOf(included) : Map.of(),
                entry,
                constants,
                language.equals(Language.JAVA) ? sourcePath : List.of());
    }

    private static Map<String, Path> filesOf(Path location) {
        if (!Files.isDirectory(location)) {
            return Map.of(Folders.name(location), location);
        }
        Map<String, Path> files = new TreeMap<>();
        Folders.files(location).forEach(file -> files.put(Folders.below(location, file), file));
        // What an editor or an earlier run has left there.
        files.keySet().removeIf(name -> name.matches(".*\\.(class|pyc)|(.*/)?module-info\\.java"));
        return files;
    }

    private Language languageOf(Path location, Map<String, Path> files) throws UnrunnableException {
        if (Folders.isDashed(location)) {
            throw new UnrunnableException("its name starts with a dash; rename it");
        }
        if (Files.isDirectory(location) && (files.containsKey("build") || files.containsKey("run"))) {
            return Language.SCRIPTS;
        }
        List<Language> found = files.values().stream()
                .flatMap(file -> languages.of(file).stream())
                .distinct()
                .toList();
        if (found.isEmpty()) {
            throw new UnrunnableException(
                    files.isEmpty() ? "it is empty; add its source, or remove it" : Languages.NOT_SET_UP);
        }
        if (found.size() > 1) {
            throw new UnrunnableException("it mixes " + found.get(0).name() + " and "
                    + found.get(1).name() + "; keep one language, or add a run script");
        }
        return found.get(0).name().equals("python3") && files.values().stream().anyMatch(CodeReader::asksForPython2)
                ? named("python2")
                : found.get(0);
    }

    private Language named(String name) throws UnrunnableException {
        return languages.byName().values().stream()
                .filter(language -> language.isCalled(name))
                .findFirst()
                .orElseThrow(() -> new UnrunnableException("it is in " + name + ", and " + Languages.NOT_SET_UP));
    }

    private static boolean asksForPython2(Path file) {
        try {
            return Folders.extension(file).equals("py")
                    && PYTHON_2.matcher(SavedText.read(file)).find();
        } catch (IOException e) {
            throw new BrokenProblemException(file, "cannot be read; make it a readable file");
        }
    }
}
