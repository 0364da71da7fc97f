package io.gridjudge.judge.engine.cache;

import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.FileStamp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.ThreadUtils;

/** The keys of files and folders during one call. Each is read once, and may be edited at any time. */
public final class FileKeys {

    private final Map<Path, CacheKey> known = new ConcurrentHashMap<>();
    private final Path workDirectory;
    private final Instant start;

    /** Is to be made before the call reads any file. An edit whose time lies before the start has then been seen by all. */
    public FileKeys(Path workDirectory, Instant start) {
        this.workDirectory = workDirectory;
        this.start = start;
        long leftMillis = FileStamp.CLOCK_LAG
                .minus(Duration.between(start, Instant.now()).abs())
                .toMillis();
        ThreadUtils.sleepQuietly(Duration.ofMillis(Math.max(leftMillis, 0)));
    }

    /** Tells whether all that the call has read of these files is what was hashed. An edit that was undone counts too. */
    boolean areUntouched(CacheKey key) {
        return key.stamps().stream().allMatch(stamp -> stamp.isCurrent() && !stamp.mayHaveChangedAfter(start));
    }

    /** The same for a key with the files that a compiler has read. Those are stamped only afterwards. */
    boolean areUntouched(CacheKey key, List<Path> read) throws IOException {
        for (Path file : read) {
            if (!file.startsWith(workDirectory) && FileStamp.mayHaveBeenRedirectedAfter(file, start)) {
                return false;
            }
        }
        return areUntouched(key);
    }

    Stream<FileStamp> stamps() {
        return known.values().stream().flatMap(key -> key.stamps().stream());
    }

    List<CacheKey> of(Collection<Path> paths) {
        return paths.stream().map(this::of).toList();
    }

    CacheKey of(Path path) {
        // What the call has made itself is new, and nobody edits it.
        return known.computeIfAbsent(
                path, absent -> path.startsWith(workDirectory) ? read(path).withoutStamps() : read(path));
    }

    static CacheKey read(Path path) {
        if (!Files.isDirectory(path)) {
            return ofEntry(path);
        }
        try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return CacheKey.of(all.sorted()
                    .map(entry -> CacheKey.of(path.relativize(entry), ofEntry(entry)))
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static CacheKey ofEntry(Path path) {
        List<FileStamp> stamp = List.of(FileStamp.of(path));
        if (Files.isRegularFile(path)) {
            return new CacheKey(Digests.of(path) + Files.isExecutable(path), stamp);
        }
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new CacheKey.UnknownException(path + " is no file");
        }
        return new CacheKey(Files.isDirectory(path) ? "folder" : "absent", stamp);
    }
}
