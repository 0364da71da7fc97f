package io.gridjudge.judge.text;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists, copies and removes all that lies below a folder. */
public final class FileTrees {
    /** Returns the regular files in a fixed order. A fault is thrown unchecked. */
    public static List<Path> files(Path top, FileVisitOption... options) {
        try (Stream<Path> all = Files.walk(top, options)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A path that leads nowhere stays as it is. */
    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }

    /** Replaces what is in the way. Copies what links lead to, so that nothing in the copy leads back to the original. */
    public static void copyFollowingLinks(Path from, Path to) throws IOException {
        try (Stream<Path> all = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
            for (Path entry : all.toList()) {
                Path copy = to.resolve(from.relativize(entry));
                if (Files.isDirectory(entry) != Files.isDirectory(copy)) {
                    removeQuietly(copy);
                }
                if (Files.isDirectory(entry)) {
                    Files.createDirectories(copy);
                } else if (Files.isRegularFile(entry)) {
                    Files.copy(entry, copy, StandardCopyOption.REPLACE_EXISTING)
                            .toFile()
                            .setWritable(true);
                }
            }
        }
    }

    /** Follows no link, and opens up folders that a program has locked. What cannot be removed stays. */
    public static void removeQuietly(Path top) {
        Deque<Path> left = new ArrayDeque<>(List.of(top));
        Set<Path> emptied = new HashSet<>();
        while (!left.isEmpty()) {
            Path path = left.pop();
            File file = path.toFile();
            if (!deleted(path) && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && emptied.add(path)) {
                file.setReadable(true);
                file.setWritable(true);
                file.setExecutable(true);
                left.push(path);
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    entries.forEach(left::push);
                } catch (IOException | DirectoryIteratorException e) {
                    // It lies among temporary files, and is no reason to lose a verdict.
                }
            }
        }
    }

    private static boolean deleted(Path path) {
        // This way throws no exception, which is faster; the other also takes a name that is not text.
        if (path.toFile().delete()
                || (!path.toFile().exists() && path.toString().indexOf('\uFFFD') < 0)) {
            return true;
        }
        try {
            Files.deleteIfExists(path);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
