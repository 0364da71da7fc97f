package io.gridjudge.judge.format;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Lists folders in a fixed order, without hidden entries. */
final class Folders {
    static List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path above = folder.getParent();
                    Files.isSymbolicLink(folder) && above != null;
                    above = above.getParent()) {
                if (Files.isSameFile(above, folder)) {
                    throw new JudgeException("this link leads in a circle", "remove it").at(folder);
                }
            }
            return entries.filter(entry -> !name(entry).startsWith("."))
                    .map(Folders::requireReadableName)
                    .map(Folders::requireTarget)
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new JudgeException("cannot be listed", "make it a readable folder").at(folder);
        }
    }

    private static Path requireTarget(Path entry) {
        if (!Files.exists(entry) && Files.isSymbolicLink(entry)) {
            throw new JudgeException("this link leads nowhere", "restore what it points to, or remove it").at(entry);
        }
        return entry;
    }

    /** A JVM reads file names in its locale's encoding, and cannot hand on one that does not fit it. */
    static Path requireReadableName(Path entry) {
        try {
            if (Path.of(entry.toString()).equals(entry)) {
                return entry;
            }
        } catch (InvalidPathException e) {
            // The same fault.
        }
        String remedy = "run with LC_ALL=C.UTF-8, and if that does not help, rename the file in UTF-8";
        throw new JudgeException("this name does not fit the encoding of the locale", remedy).at(entry);
    }

    static List<Path> files(Path folder) {
        return entries(folder).stream()
                .flatMap(entry -> Files.isDirectory(entry) ? files(entry).stream() : Stream.of(entry))
                .toList();
    }

    static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    static String extension(Path file) {
        return FilenameUtils.getExtension(name(file));
    }

    static Path withExtension(Path file, String extension) {
        return file.resolveSibling(FilenameUtils.removeExtension(name(file)) + "." + extension);
    }

    /** Returns the path below a folder, with slashes on every system. */
    static String below(Path folder, Path path) {
        return folder.relativize(path).toString().replace(File.separatorChar, '/');
    }

    /** The format sets such names aside, since commands take them for options. */
    static boolean isDashed(Path path) {
        return name(path).startsWith("-");
    }

    static Diagnostic dashedWarning(Path folder, Path path) {
        return Diagnostic.warning(below(folder, path) + " is not read, as its name starts with a dash", "rename it");
    }

    static JudgeException unreadable(Path file) {
        return new JudgeException("cannot be read", "make it a readable file").at(file);
    }

    static String text(Path file) {
        try {
            return SavedText.read(file);
        } catch (IOException e) {
            throw unreadable(file);
        }
    }
}
