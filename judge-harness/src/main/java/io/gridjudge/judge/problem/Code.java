package io.gridjudge.judge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a program's code is. */
public sealed interface Code {
    Language language();

    /** Returns the encoding of those of its sources that do not name their own. */
    Charset encoding();

    /** Returns the size of the program's own files as they were saved, or null for a class. */
    default @Nullable Long sourceBytes() {
        return null;
    }

    /**
     * A source file or folder, with what the problem includes, the files beside it that it uses, the entry that it
     * names, and the Java sources that may be imported. Files are keyed by their path below the program's folder or their source root.
     */
    record Sources(
            Path location,
            Language language,
            Map<String, Path> own,
            Map<String, Path> included,
            Map<String, Path> helpers,
            @Nullable String entry,
            Constants constants,
            Map<Path, Path> shared,
            CompileLimits compileLimits,
            Charset encoding)
            implements Code {
        /** Returns a program of one file, which needs nothing else. */
        public static Sources ofFile(Path file, String name, Language language) {
            return new Sources(
                    file,
                    language,
                    Map.of(name, file),
                    Map.of(),
                    Map.of(),
                    null,
                    Constants.NONE,
                    Map.of(),
                    CompileLimits.DEFAULT,
                    UTF_8);
        }

        @Override
        public Long sourceBytes() {
            Stream<File> saved = own.values().stream().map(Path::toFile);
            return saved.mapToLong(File::length).sum();
        }

        public Sources withFiles(
                Map<String, Path> newOwn,
                Map<String, Path> newIncluded,
                Map<String, Path> newHelpers,
                Map<Path, Path> newShared) {
            return new Sources(
                    location,
                    language,
                    newOwn,
                    newIncluded,
                    newHelpers,
                    entry,
                    constants,
                    newShared,
                    compileLimits,
                    encoding);
        }

        public boolean isOneFile() {
            return own.keySet().equals(Set.of(String.valueOf(location.getFileName())));
        }

        /** Where the problem names a file's language, its extension does not matter. */
        public boolean isSource(String name) {
            return language.claims(name) || (isOneFile() && own.containsKey(name));
        }

        public SortedMap<String, Path> files() {
            SortedMap<String, Path> files = new TreeMap<>(own);
            files.putAll(included);
            return files;
        }
    }

    /** A class on the project's class path. */
    record MainClass(String name, List<Path> classPath, Language language, Charset encoding) implements Code {}

    /** The values that stand for {@code {{name}}} and {@code {{name.variant}}} in a package's programs and settings. */
    public record Constants(SortedMap<String, String> values) {
        public static final Constants NONE = new Constants(new TreeMap<>());
        private static final Pattern MENTION = Pattern.compile("\\{\\{([\\w.]++)}}");

        /** A mention of an unknown name stays as it is: {@code {{0}}} is good C. */
        public String substituteIn(String text) {
            StringBuilder result = new StringBuilder();
            Matcher mentions = MENTION.matcher(text);
            while (!values.isEmpty() && mentions.find()) {
                mentions.appendReplacement(
                        result, Matcher.quoteReplacement(values.getOrDefault(mentions.group(1), mentions.group())));
                if (result.length() > SavedText.MAX_BYTES) {
                    throw new JudgeException(
                            "the constants make a text longer than "
                                    + Quantities.memoryLimit(SavedText.MAX_BYTES / 1024),
                            "shorten them");
                }
            }
            return values.isEmpty() ? text : mentions.appendTail(result).toString();
        }
    }
}
