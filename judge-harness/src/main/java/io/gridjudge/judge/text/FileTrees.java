package io.gridjudge.judge.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists the regular files below a folder, in a fixed order. A fault is thrown unchecked. */
public final class FileTrees {

    public static List<Path> files(Path top, FileVisitOption... options) {
        try (Stream<Path> all = Files.walk(top, options)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
