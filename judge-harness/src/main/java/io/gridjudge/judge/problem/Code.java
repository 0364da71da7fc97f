package io.gridjudge.judge.problem;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where a program's code is. */
public sealed interface Code {
    Language language();

    /** Returns the size of the program's own files as they were saved, or null for a class. */
    default @Nullable Long sourceBytes() {
        return null;
    }

    /**
     * A source file, or a folder of files. Both maps are by path below the program's folder.
     *
     * @param included what the problem adds, in place of own files of the same name
     * @param entry the file or class to start, if the problem names one
     * @param shared the Java sources that it may import, by path below their source root
     */
    record Sources(
            Path location,
            Language language,
            Map<String, Path> own,
            Map<String, Path> included,
            @Nullable String entry,
            Constants constants,
            Map<Path, Path> shared)
            implements Code {
        @Override
        public Long sourceBytes() {
            return own.values().stream()
                    .map(Path::toFile)
                    .mapToLong(File::length)
                    .sum();
        }

        public SortedMap<String, Path> files() {
            SortedMap<String, Path> files = new TreeMap<>(own);
            files.putAll(included);
            return files;
        }
    }

    /** A class on the project's class path. */
    record MainClass(String name, List<Path> classPath) implements Code {
        @Override
        public Language language() {
            return Language.JAVA;
        }
    }
}
