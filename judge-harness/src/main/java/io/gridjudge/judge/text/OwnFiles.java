package io.gridjudge.judge.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;

/**
 * Replaces and deletes only files that the judge has written, and that nobody has changed since. Each has a marker in a
 * hidden folder beside it, named by a digest of its name and content. So a folder can be moved, and two judges that
 * write to it share no list that one could overwrite.
 */
public final class OwnFiles {
    public static final String MARKERS = ".judge-files";

    private OwnFiles() {}

    public static void replace(Path file, String text) throws IOException {
        replace(file, out -> out.write(text.getBytes(UTF_8)));
    }

    public static void replace(Path file, IOConsumer<OutputStream> content) throws IOException {
        List<Path> outdatedMarkers = new ArrayList<>();
        IOConsumer<Path> writer = hidden -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(hidden))) {
                content.accept(out);
            }
            requireReplaceable(file);
            // Before the move, so that the file has a marker wherever the judge is stopped.
            Path marker = markerOf(file, hidden);
            mark(marker);
            existingMarkerOf(file).filter(old -> !old.equals(marker)).ifPresent(outdatedMarkers::add);
        };
        AtomicFiles.create(file, writer, StandardCopyOption.ATOMIC_MOVE);
        outdatedMarkers.forEach(marker -> marker.toFile().delete());
    }

    /** Leaves any other file alone. */
    public static void deleteIfOwn(Path file) throws IOException {
        Optional<Path> marker = existingMarkerOf(file);
        if (marker.isPresent()) {
            Files.deleteIfExists(file);
            Files.deleteIfExists(marker.get());
        }
    }

    /** Deletes the files below a folder that are the judge's and not to be kept, and the folders that this empties. */
    public static void deleteBelow(Path top, Predicate<Path> isKept) throws IOException {
        List<Path> files = Files.isDirectory(top) ? FileTrees.files(top) : List.of();
        for (Path file : files) {
            if (!isKept.test(file) && existingMarkerOf(file).isPresent()) {
                deleteIfOwn(file);
                TemporaryNames.UNFINISHED_FILE.removeAbandonedIn(file.resolveSibling(""));
                // A folder goes only if it is empty.
                file.resolveSibling(MARKERS).toFile().delete();
                for (Path folder = file.getParent();
                        folder != null && folder.startsWith(top);
                        folder = folder.getParent()) {
                    folder.toFile().delete();
                }
            }
        }
    }

    public static void requireReplaceable(Path file) throws IOException {
        if (existingMarkerOf(file).isEmpty() && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new InTheWayException(file);
        }
    }

    /** For a file that is known in another way to be the judge's. */
    public static void adopt(Path file) throws IOException {
        mark(markerOf(file, file));
    }

    private static void mark(Path marker) throws IOException {
        PathUtils.createParentDirectories(marker);
        Files.write(marker, new byte[0]);
    }

    private static Optional<Path> existingMarkerOf(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.isDirectory(file.resolveSibling(MARKERS))
                ? Optional.of(markerOf(file, file)).filter(Files::exists)
                : Optional.empty();
    }

    private static Path markerOf(Path file, Path content) {
        return file.resolveSibling(MARKERS).resolve(Digests.of(file.getFileName() + "/" + Digests.of(content)));
    }

    /** A file that would be lost if the judge wrote its own in that place. */
    public static final class InTheWayException extends FileSystemException {
        public InTheWayException(Path file) {
            super(file.toString(), null, "is in the way: the judge did not write it, or it was changed since");
        }
    }
}
