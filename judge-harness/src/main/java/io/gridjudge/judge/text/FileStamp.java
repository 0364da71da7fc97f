package io.gridjudge.judge.text;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** What the file system says of a file without reading it. Any write, rename or replacement gives another stamp. */
public record FileStamp(Path file, Map<String, Object> attributes) {
    /** The clock of file times lags behind by up to a tick of the kernel, which is at most 10 ms. */
    public static final Duration CLOCK_LAG = Duration.ofMillis(12);

    // Unlike the time of modification, the time of change cannot be set back.
    private static final String CHANGED =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix") ? "ctime" : "lastModifiedTime";
    private static final String WANTED =
            (CHANGED.equals("ctime") ? "unix:ctime," : "") + "size,lastModifiedTime,fileKey";
    // FAT keeps even seconds.
    private static final Duration COARSEST_CLOCK = Duration.ofSeconds(2);

    /** That of a missing file has no attributes. */
    public static FileStamp of(Path file) {
        return read(file);
    }

    private static FileStamp read(Path file, LinkOption... links) {
        try {
            return new FileStamp(file, Files.readAttributes(file, WANTED, links));
        } catch (IOException e) {
            return new FileStamp(file, Map.of());
        }
    }

    /** Returns a text that is equal for equal stamps. */
    public String describe() {
        StringBuilder text = new StringBuilder().append(file);
        new TreeMap<>(attributes)
                .values()
                .forEach(value -> text.append(' ')
                        .append(value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : value));
        return text.toString();
    }

    public boolean isCurrent() {
        return attributes.equals(of(file).attributes);
    }

    /** Tells whether a path may have led to another file, since a link on its way was switched or a folder renamed. */
    public static boolean mayHaveBeenRedirectedAfter(Path path, Instant time) throws IOException {
        for (Path step = path; step != null; step = step.getParent()) {
            FileStamp own = read(step, LinkOption.NOFOLLOW_LINKS);
            boolean isLink = Files.isSymbolicLink(step);
            // A new entry sets both times of a folder, and a new name only the time of change.
            boolean isRenamed = !Objects.equals(own.attributes.get(CHANGED), own.attributes.get("lastModifiedTime"));
            if (((isLink || isRenamed) && own.mayHaveChangedAfter(time))
                    || (isLink
                            && (!Files.exists(step)
                                    || mayHaveBeenRedirectedAfter(
                                            step.resolveSibling(Files.readSymbolicLink(step)), time)))) {
                return true;
            }
        }
        return false;
    }

    public boolean mayHaveChangedAfter(Instant time) {
        Instant changed = attributes.get(CHANGED) instanceof FileTime stamp ? stamp.toInstant() : Instant.MIN;
        boolean isCoarse = changed.equals(changed.truncatedTo(ChronoUnit.SECONDS));
        return (isCoarse ? changed.plus(COARSEST_CLOCK) : changed).isAfter(time);
    }
}
