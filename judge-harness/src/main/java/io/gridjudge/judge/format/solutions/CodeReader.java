package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.format.folders.FolderCheck;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.Languages;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Code.Constants;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.SavedText;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Turns a file or a folder of a problem into {@link Code}. */
public record CodeReader(
        Path problem,
        Languages languages,
        Constants constants,
        Map<Path, Path> shared,
        CompileLimits compileLimits,
        Charset encoding,
        Helpers helpers,
        String method) {

    /** Says why a program cannot be run, and the remedy. */
    static final class UnrunnableException extends Exception {
        final String reason;
        final String remedy;

        UnrunnableException(String reason, String remedy) {
            this.reason = reason;
            this.remedy = remedy;
        }

        /** The prefix says what was left out for it. */
        Diagnostic warning(String prefix) {
            return Diagnostic.warning(prefix + reason, remedy);
        }
    }

    Code.Sources auxiliary(Path location) throws UnrunnableException {
        // Packages wrap a program's folder in another as often as not.
        FolderCheck.requireUsableIfRead(location);
        List<Path> inside = Folders.entries(location);
        if (inside.size() == 1 && Files.isDirectory(inside.get(0))) {
            return auxiliary(inside.get(0));
        }
        Map<String, Path> files = filesOf(location);
        Map<String, Path> headers = new TreeMap<>();
        if (!Files.isDirectory(location)) {
            // Validators of one file each often share a header, such as testlib.h.
            Folders.entries(Objects.requireNonNull(location.getParent())).stream()
                    .filter(SourceNames::isHeader)
                    .forEach(file -> headers.put(Folders.name(file), file));
        }
        // No site has to take it, so it may use all of the JDK.
        Language language = withCFiles(location, files);
        Path testlib = problem.resolve("testlib.h");
        if (language.isC() && !files.containsKey("testlib.h") && Files.isRegularFile(testlib)) {
            headers.putIfAbsent("testlib.h", testlib);
        }
        // Most of testlib is then never compiled, which takes less than half as long and runs as fast.
        if (language.isC() && !Files.isDirectory(location) && TestlibSources.standsAlone(location)) {
            language = language.withCompilerOptions(List.of("-O1", "-fwhole-program"));
        }
        if (language.isC() && TestlibSources.needsIncludePath(location)) {
            language = language.withCompilerOptions(List.of("-I${dir}"));
        }
        return readable(new Code.Sources(
                location,
                language.isJava() ? Language.JAVA : language,
                files,
                headers,
                Map.of(),
                null,
                constants,
                Map.of(),
                compileLimits,
                encoding));
    }

    /** A validator may have files in C beside those in C++. */
    private Language withCFiles(Path location, Map<String, Path> files) throws UnrunnableException {
        Map<String, Path> others = new TreeMap<>(files);
        others.keySet().removeIf(name -> name.endsWith(".c"));
        if (others.size() == files.size()
                || others.values().stream()
                        .flatMap(file -> languages.of(file).stream())
                        .noneMatch(language -> language.isCalled("cpp"))) {
            return languageOf(location, files);
        }
        Stream<String> inC = files.keySet().stream()
                .filter(name -> !others.containsKey(name))
                .flatMap(name -> Stream.of("-x", "c", "${dir}/" + name, "-x", "none"));
        return languageOf(location, others).withCompilerOptions(inC.toList());
    }

    Code.Sources solution(Path location, @Nullable String languageName, @Nullable String entry)
            throws UnrunnableException {
        FolderCheck.requireUsableIfRead(location);
        Map<String, Path> files = filesOf(location);
        Language language = (languageName == null ? languageOf(location, files) : named(languageName)).calling(method);
        if (language.callsMethod() && !Toolchains.of(language).callsMethods()) {
            throw new UnrunnableException(
                    "a method cannot be judged in " + language.name(), "write it in Java or Python");
        }
        Path included = language.namesInPackages().stream()
                .map(problem.resolve("include")::resolve)
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(problem.resolve("include/default"));
        Map<String, Path> added = Files.isDirectory(included) ? filesOf(included) : Map.of();
        Map<Path, Path> importable = language.isJava() ? shared : Map.of();
        return readable(new Code.Sources(
                location, language, files, added, Map.of(), entry, constants, importable, compileLimits, encoding));
    }

    /** A folder holds all of its program. */
    Code.Sources withHelpers(Code.Sources code) {
        Map<String, Path> found =
                new TreeMap<>(code.isOneFile() ? helpers.of(code.location(), code.language()) : Map.of());
        found.keySet().removeAll(code.included().keySet());
        return code.withFiles(code.own(), code.included(), found, code.shared());
    }

    private static Code.Sources readable(Code.Sources sources) {
        sources.files().values().forEach(Folders::requireFile);
        return sources;
    }

    private static Map<String, Path> filesOf(Path location) {
        if (!Files.isDirectory(location)) {
            return Map.of(Folders.name(location), location);
        }
        Map<String, Path> files = new TreeMap<>();
        Folders.files(location).forEach(file -> files.put(Names.below(location, file), file));
        // What an editor or an earlier run has left there.
        files.keySet().removeIf(name -> name.matches(".*\\.(class|pyc)|(.*/)?module-info\\.java"));
        if (!hasScripts(files)) {
            // An IDE's folders hold sources that are not the program's.
            files.keySet().removeIf(name -> name.matches("(.*/)?(cmake-build-[^/]*|CMakeFiles|venv)/.*"));
        }
        return files;
    }

    private static boolean hasScripts(Map<String, Path> files) {
        return files.containsKey("build") || files.containsKey("run");
    }

    private Language languageOf(Path location, Map<String, Path> files) throws UnrunnableException {
        if (Files.isDirectory(location) && hasScripts(files)) {
            return Language.SCRIPTS;
        }
        Set<String> names = new HashSet<>();
        List<Language> found = files.values().stream()
                .flatMap(file -> languages.of(file).stream())
                .filter(language -> names.add(language.name()))
                .toList();
        if (found.isEmpty()) {
            Optional<String> misnamed = files.keySet().stream()
                    .filter(name -> name.endsWith(".txt") && SourceNames.looksLikeSource(name))
                    .findFirst();
            Optional<String> packed = files.keySet().stream()
                    .filter(name -> name.matches("(?is).*\\.(zip|rar|7z|tar|t?gz|jar)"))
                    .findFirst();
            throw files.isEmpty()
                    ? new UnrunnableException("it is empty", "add its source, or remove it")
                    : misnamed.isPresent()
                            ? new UnrunnableException(
                                    "its name ends in .txt",
                                    "rename " + misnamed.get() + " to " + FilenameUtils.removeExtension(misnamed.get()))
                            : packed.isPresent()
                                    ? new UnrunnableException("it is packed", "unpack " + packed.get())
                                    : SourceNames.isHeader(location)
                                            ? new UnrunnableException(
                                                    "no solution includes it", "include it, or remove it")
                                            : notSetUp(
                                                    "",
                                                    language -> files.keySet().stream()
                                                            .anyMatch(language::claims));
        }
        if (found.size() > 1) {
            String both = found.get(0).name() + " and " + found.get(1).name();
            throw new UnrunnableException("it mixes " + both, "keep one language, or add a run script");
        }
        boolean isPython = found.get(0).name().equals("python3")
                || found.get(0).toolchain().equals("pypy3");
        return isPython && files.values().stream().anyMatch(CodeReader::isPython2) ? named("python2") : found.get(0);
    }

    private Language named(String name) throws UnrunnableException {
        return languages.byName().values().stream()
                .filter(language -> language.isCalled(name))
                .findFirst()
                .orElseThrow(() -> notSetUp("it is in " + name + ", and ", language -> language.isCalled(name)));
    }

    private static UnrunnableException notSetUp(String prefix, Predicate<Language> fits) {
        String remedy = Toolchains.languages().stream()
                .filter(fits)
                .findFirst()
                .map(language -> "add \"" + language.name() + ": builtin\" under languages in judge.yaml")
                .orElse("add one under languages in judge.yaml");
        return new UnrunnableException(prefix + "no language is set up for it", remedy);
    }

    private static boolean isPython2(Path file) {
        boolean isRead = Folders.extension(file).equals("py") && file.toFile().length() <= SavedText.MAX_BYTES;
        return isRead && Folders.text(file, SavedText.MAX_BYTES).matches("(?s)#![^\\r\\n]*\\b(python|pypy)2.*");
    }
}
