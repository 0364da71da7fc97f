package io.gridjudge.judge.format;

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
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** The folders and sources that {@link Helpers} has looked into. What cannot be read counts as empty, and is left to the compiler. */
final class SourceIndex {
    private static final Pattern MAIN_FUNCTION = Pattern.compile("\\b[Mm]ain\\s*\\(");
    // A script has no main function, so it counts as a program if it asks whether it is one, or prints at its top
    // level.
    private static final Pattern SCRIPT_MAIN =
            Pattern.compile("(?m)__main__|require\\.main\\b|^(print|console\\.log)\\(");

    private final Map<Path, Set<String>> listings = new HashMap<>();
    private final Map<Path, String> texts = new HashMap<>();
    private final Map<Path, Boolean> mains = new HashMap<>();

    Set<String> namesIn(Path folder) {
        return listings.computeIfAbsent(
                folder,
                absent -> new TreeSet<>(
                        List.of(ArrayUtils.nullToEmpty(folder.toFile().list()))));
    }

    boolean isFile(Path file) {
        return Files.isRegularFile(file)
                && Files.isReadable(file)
                && file.toFile().length() <= SavedText.MAX_BYTES
                && Folders.fault(file).isEmpty();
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

    boolean hasMain(Path file, Language language) {
        boolean isScript = language.isCalled("py") || language.isCalled("js");
        return mains.computeIfAbsent(
                file,
                absent -> isScript
                        ? SCRIPT_MAIN.matcher(text(file)).find()
                        : MAIN_FUNCTION.matcher(code(file)).find());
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
