package io.gridjudge.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.format.BuiltInLanguages;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows which files a language's compiler reads beside the program's own. */
public final class CompilerInputs {
    /** The variables by which gcc finds headers, libraries and its own parts. */
    public static final List<String> GCC_VARIABLES = List.of(
            "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH");
    // Has gcc list every header, the system's too, as a rule for make. A space would end the name, so it is relative.
    static final Map<String, String> LIST_HEADERS = Map.of("SUNPRO_DEPENDENCIES", "../headers");
    // gcc does not list what the linker, the assembler or a plugin reads.
    private static final Pattern HEADERS_ONLY = Pattern.compile(
            "(.*/)?(gcc|g\\+\\+)(-\\d+)?( (-[ODUIgm]\\S*|-W[^ ,]*|-std=\\S+|-o|-w|-lm|-pipe|-pthread|-static|\\$\\{(source|binary)}))+");
    private static final Pattern ASSEMBLER_INPUT = Pattern.compile("\\.(incbin|include)\\b");
    // gcc lists neither a header that it has looked for in vain, nor one that it has found precompiled.
    private static final Pattern ABSOLUTE_INCLUDE = Pattern.compile("include\\s*\\(?\\s*[\"<](/[^\">\\n\\x00]+)");
    private static final Pattern RULE_WORD = Pattern.compile("(?:\\\\[ #]|[^\\s\\\\])+");

    // Rust's ways to read a file or a variable while it compiles.
    private static final Pattern RUST_INPUT =
            Pattern.compile("\\b(include(_str|_bytes)?|(option_)?env)\\s*!|\\bpath\\s*=");

    static Path listOfHeaders(Path folder) {
        return folder.resolveSibling("headers");
    }

    public static boolean areOnlyTheSources(Language language) {
        if (language.isJava()) {
            return true;
        }
        boolean readsMore = language.platform() == Language.Platform.RUST || language.isC();
        return language.compile().isEmpty()
                ? !language.equals(Language.SCRIPTS)
                : BuiltInLanguages.compilesAsBuiltIn(language) && !readsMore;
    }

    /** For a program that has just been compiled in this folder. Returns null if they are unknown. */
    static @Nullable List<Path> of(Language language, Collection<String> sources, Path folder) throws IOException {
        if (language.platform() == Language.Platform.RUST) {
            return BuiltInLanguages.compilesAsBuiltIn(language)
                            && sources.stream().noneMatch(RUST_INPUT.asPredicate())
                    ? List.of()
                    : null;
        }
        Path rules = listOfHeaders(folder);
        if (!HEADERS_ONLY.matcher(String.join(" ", language.compile())).matches()
                || Files.size(rules) == 0
                || sources.stream().anyMatch(ASSEMBLER_INPUT.asPredicate())) {
            return null;
        }
        List<Path> headers = RULE_WORD
                .matcher(new String(Files.readAllBytes(rules), UTF_8))
                .results()
                .map(word -> word.group().replaceAll("\\\\(.)", "$1").replace("$$", "$"))
                .filter(word -> !word.endsWith(":"))
                .map(folder::resolve)
                .filter(header -> !header.normalize().startsWith(folder))
                .distinct()
                .toList();
        // A path that starts in this folder, or that was misread, would not be found by a later call.
        if (headers.stream().anyMatch(header -> header.startsWith(folder) || !Files.isRegularFile(header))) {
            return null;
        }
        Stream<Path> named = sources.stream()
                .flatMap(text -> ABSOLUTE_INCLUDE.matcher(text).results())
                .flatMap(include -> Stream.of(include.group(1), include.group(1) + ".gch"))
                .map(Path::of);
        return Stream.concat(headers.stream(), named).distinct().toList();
    }
}
