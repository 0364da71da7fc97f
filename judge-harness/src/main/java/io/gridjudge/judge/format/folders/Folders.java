package io.gridjudge.judge.format.folders;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Lists folders in a fixed order, without hidden entries. An entry may be one that cannot be used. */
public final class Folders {
    // Far above any program, and soon reached by links that lead to the same folders again and again.
    private static final int MAX_FILES = 100_000;
    private static final int MAX_DEPTH = 200;

    public static List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        if (folder.getNameCount() > MAX_DEPTH) {
            throw new JudgeException("holds folders more than " + MAX_DEPTH + " deep", "remove them")
                    .at(folder.resolve("../".repeat(MAX_DEPTH * 9 / 10)).normalize());
        }
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(entry -> !name(entry).startsWith("."))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new JudgeException("cannot be listed", "make it a readable folder").at(folder);
        }
    }

    public static Path requireUsable(Path entry) {
        fault(entry).ifPresent(fault -> {
            throw fault.at(entry);
        });
        return entry;
    }

    public static Optional<JudgeException> fault(Path entry) {
        if (!hasReadableName(entry)) {
            String remedy = "run with LC_ALL=C.UTF-8, and if that does not help, rename the file in UTF-8";
            return Optional.of(new JudgeException("this name does not fit the encoding of the locale", remedy));
        }
        if (!Files.isSymbolicLink(entry)) {
            return Optional.empty();
        }
        if (!Files.exists(entry)) {
            return Optional.of(
                    new JudgeException("this link leads nowhere", "restore what it points to, or remove it"));
        }
        Stream<Path> above = Stream.iterate(entry.getParent(), Objects::nonNull, Path::getParent);
        boolean isCircle = above.anyMatch(folder -> Uncheck.get(() -> Files.isSameFile(folder, entry)));
        return isCircle
                ? Optional.of(new JudgeException("this link leads in a circle", "remove it"))
                : Optional.empty();
    }

    /** A JVM reads file names in its locale's encoding, and cannot hand on one that does not fit it. */
    private static boolean hasReadableName(Path entry) {
        try {
            return Path.of(entry.toString()).equals(entry);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** Returns all below a folder but the folders that can be entered. */
    public static List<Path> files(Path folder) {
        List<Path> files = new ArrayList<>();
        Deque<Path> left = new ArrayDeque<>(entries(folder));
        for (int seen = 0; !left.isEmpty(); seen++) {
            Path entry = left.removeFirst();
            if (seen == MAX_FILES) {
                throw new JudgeException(
                                "holds more than " + Quantities.count(MAX_FILES, "file"), "move it out of the problem")
                        .at(folder);
            } else if (Files.isDirectory(entry)
                    && Files.isReadable(entry)
                    && fault(entry).isEmpty()) {
                left.addAll(entries(entry));
            } else {
                files.add(entry);
            }
        }
        files.sort(Comparator.comparing(Path::toString));
        return files;
    }

    /** For a folder that is only searched for things to warn of, and whose faults therefore do not matter. */
    public static List<Path> strayFiles(Path folder) {
        try {
            return files(folder);
        } catch (JudgeException e) {
            return List.of();
        }
    }

    /** Returns the texts of a program's sources. One that cannot be read is left to the build, which reports it. */
    public static Stream<String> sourceTexts(Path program) {
        return (Files.isDirectory(program) ? strayFiles(program) : List.of(program))
                .stream()
                        .filter(file -> SourceNames.looksLikeSource(file)
                                && Files.isRegularFile(file)
                                && Files.isReadable(file)
                                && file.toFile().length() <= SavedText.MAX_BYTES)
                        .map(file -> Uncheck.get(() -> SavedText.readLeniently(file)));
    }

    public static Path requireFile(Path file) {
        return requireReadable(requireUsable(file));
    }

    public static Path requireReadable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw unreadable(file);
        }
        return file;
    }

    public static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    public static String extension(Path file) {
        return FilenameUtils.getExtension(name(file));
    }

    public static String stem(Path file) {
        return FilenameUtils.removeExtension(name(file));
    }

    public static Path withExtension(Path file, String extension) {
        return file.resolveSibling(stem(file) + "." + extension);
    }

    private static JudgeException unreadable(Path file) {
        return new JudgeException("cannot be read", "make it a readable file").at(file);
    }

    /** For files in which a byte that is not UTF-8 may lie in a comment. */
    public static String text(Path file, int maxBytes) {
        try {
            return SavedText.decode(requireFile(file), UTF_8, maxBytes);
        } catch (IOException e) {
            throw JudgeException.of(e).at(file);
        }
    }
}
