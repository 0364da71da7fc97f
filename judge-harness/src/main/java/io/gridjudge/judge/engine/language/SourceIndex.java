package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.problem.JavaOutline;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** The folders and sources that were searched for helpers. What cannot be read counts as empty, and is left to the compiler. */
public final class SourceIndex {
    private static final Pattern NAME = Pattern.compile("(\\p{javaJavaIdentifierPart}++)");
    // A type at any depth, since C# has namespaces; a function or a variable only at the top, or as an extension.
    private static final Pattern DECLARED =
            Pattern.compile("(?m)(?:\\b(?:enum class|class|struct|interface|object|enum|type|typealias)\\s++"
                    + "|^(?:\\w++ ){0,3}?(?:fun|func|val|var|const(?: val)?)\\s++(?:<[^>\\n]*+>\\s*+)?(?:[^\\s(.=:]++\\.)?"
                    + "|\\b(?=\\w++(?:<[^>\\n]*+>)?\\(this\\s))(\\p{javaJavaIdentifierPart}++)");

    private final Map<Path, Set<String>> listings = new HashMap<>();
    private final Map<Path, String> texts = new HashMap<>();
    private final Map<Path, Boolean> mains = new HashMap<>();

    Set<String> namesIn(Path folder) {
        return listings.computeIfAbsent(
                folder,
                absent -> new TreeSet<>(
                        List.of(ArrayUtils.nullToEmpty(folder.toFile().list()))));
    }

    public boolean isFile(Path file) {
        return Files.isRegularFile(file)
                && Files.isReadable(file)
                && file.toFile().length() <= SavedText.MAX_BYTES;
    }

    String text(Path file) {
        return texts.computeIfAbsent(file, absent -> {
            try {
                return SavedText.readLeniently(file);
            } catch (IOException e) {
                return "";
            }
        });
    }

    /** For the languages whose comments and strings look like Java's. */
    String code(Path file) {
        return JavaOutline.withoutCommentsAndLiterals(text(file));
    }

    public boolean hasMain(Path file, Language language) {
        if (language.callsMethod()
                && Toolchains.of(language).declares(language.options().method(), file, this)) {
            return true;
        }
        return mains.computeIfAbsent(file, absent -> Toolchains.of(language).hasMain(file, this));
    }

    /** Returns the first group of each match in a source. */
    Stream<String> found(Pattern pattern, Path source) {
        return firstGroups(pattern, text(source));
    }

    private static Stream<String> firstGroups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }

    /** Where the files of a folder see each other unasked: those without a main that declare a name which the source lacks. */
    Stream<Path> declaringNamesOf(Path source, Language language) {
        String code = code(source);
        Set<String> lacking = firstGroups(NAME, code).collect(Collectors.toSet());
        firstGroups(DECLARED, code).forEach(lacking::remove);
        return namesIn(source.resolveSibling("")).stream()
                .filter(language::claims)
                .flatMap(name -> beside(source, name))
                .filter(file -> !hasMain(file, language)
                        && firstGroups(DECLARED, code(file)).anyMatch(lacking::contains));
    }

    static Stream<Path> beside(Path source, String relative) {
        return resolve(source.resolveSibling(""), relative);
    }

    /** Returns nothing if the text cannot be a path. */
    static Stream<Path> resolve(Path folder, String relative) {
        try {
            return Path.of(relative).isAbsolute() ? Stream.empty() : Stream.of(folder.resolve(relative));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }
}
