package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A folder on the disk that a confined program can write to. */
record WorkingFolder(Path top) {
    private static final int MAX_ENTRIES = 20_000;
    private static final long BLOCK_BYTES = 4096;

    /** Each entry counts as a block at least. What cannot be looked at counts as too much. */
    long bytes() {
        long bytes = 0;
        Map<Path, BasicFileAttributes> entries = new HashMap<>();
        if (!list(entries)) {
            return Long.MAX_VALUE;
        }
        for (BasicFileAttributes entry : entries.values()) {
            bytes += Math.max(entry.size(), BLOCK_BYTES);
        }
        return bytes;
    }

    /**
     * The judge reads what the program has left, outside the sandbox. So only files, folders and links to the program's
     * own files stay: another link could lead to an answer, and a named pipe would block.
     */
    void removeSpecialFiles() throws IOException {
        Map<Path, BasicFileAttributes> entries = new HashMap<>();
        if (!list(entries)) {
            FileTrees.removeQuietly(top);
            Files.createDirectories(top);
            return;
        }
        for (Map.Entry<Path, BasicFileAttributes> entry : entries.entrySet()) {
            Path path = entry.getKey();
            if (entry.getValue().isRegularFile()) {
                path.toFile().setReadable(true);
            } else if (!entry.getValue().isDirectory() && !leadsToOwnFile(path)) {
                Objects.requireNonNull(path.getParent()).toFile().setWritable(true);
                Files.delete(path);
            }
        }
    }

    private boolean leadsToOwnFile(Path link) {
        Path own = FileTrees.realPath(top);
        return Files.isRegularFile(link) && FileTrees.realPath(link).startsWith(own);
    }

    /** Follows no link, and tells whether it has seen everything. */
    private boolean list(Map<Path, BasicFileAttributes> entries) {
        Deque<Path> folders = new ArrayDeque<>(List.of(top));
        while (!folders.isEmpty()) {
            try (DirectoryStream<Path> inside = Files.newDirectoryStream(folders.pop())) {
                for (Path entry : inside) {
                    if (entries.size() >= MAX_ENTRIES) {
                        return false;
                    }
                    attributesOf(entry).ifPresent(attributes -> {
                        entries.put(entry, attributes);
                        if (attributes.isDirectory()) {
                            folders.add(entry);
                        }
                    });
                }
            } catch (NoSuchFileException | NotDirectoryException changedMeanwhile) {
                // The program is still running.
            } catch (IOException | DirectoryIteratorException lockedOrTooDeep) {
                return false;
            }
        }
        return true;
    }

    private static Optional<BasicFileAttributes> attributesOf(Path entry) throws IOException {
        try {
            return Optional.of(Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
        } catch (NoSuchFileException removedMeanwhile) {
            return Optional.empty();
        }
    }
}
