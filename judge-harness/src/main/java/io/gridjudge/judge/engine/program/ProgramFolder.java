package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * The files of a built program, which all its runs share. Paths to them may be compiled in, so a run cannot get a copy. If
 * a run changes them, every run that may have seen that is made again; from then on the runs take turns, and each finds
 * the files as they were built.
 */
public final class ProgramFolder {
    /** The time of every built file, so that a write shows however coarse the clock is. */
    static final FileTime BUILT = FileTime.from(Instant.parse("2001-01-01T00:00:00Z"));

    final Path folder;
    public final Path backup;
    private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock(true);
    private volatile List<Path> entries;
    private volatile boolean isChangedByRuns;

    public ProgramFolder(Path folder) throws IOException {
        this.folder = folder;
        backup = folder.resolveSibling("backup");
        copy(folder, backup);
        entries = backdate();
    }

    /** Does work that runs these programs, and does it again if that may have been disturbed. */
    public static <T> T isolate(List<Program> programs, IOSupplier<T> work) throws IOException {
        Set<ProgramFolder> folders = new LinkedHashSet<>();
        programs.forEach(program -> folders.add(program.folder()));
        // Each further round has one more of the folders to itself.
        while (true) {
            List<Lock> locks = new ArrayList<>();
            folders.forEach(one -> locks.add(one.isChangedByRuns ? one.lock.writeLock() : one.lock.readLock()));
            locks.forEach(Lock::lock);
            try {
                CompletableFuture<T> result = new CompletableFuture<>();
                Futures.complete(result, work::get);
                boolean isDisturbed = false;
                for (ProgramFolder folder : folders) {
                    isDisturbed |= folder.noteChange();
                }
                if (!isDisturbed) {
                    return Futures.join(result);
                }
            } finally {
                locks.forEach(Lock::unlock);
            }
        }
    }

    /** Tells whether the folder has changed while it was shared. */
    private boolean noteChange() {
        boolean hasChanged = !lock.isWriteLockedByCurrentThread() && !isAsBuilt();
        if (hasChanged) {
            isChangedByRuns = true;
        }
        return hasChanged;
    }

    /** Making, renaming or removing a file changes the time of its folder. */
    private boolean isAsBuilt() {
        for (Path entry : entries) {
            if (entry.toFile().lastModified() != BUILT.toMillis()) {
                return false;
            }
        }
        return true;
    }

    void prepareRun() throws IOException {
        if (lock.isWriteLockedByCurrentThread() && !isAsBuilt()) {
            FileTrees.removeQuietly(folder);
            copy(backup, folder);
            entries = backdate();
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        for (Path entry : entriesOf(from)) {
            Files.copy(entry, to.resolve(from.relativize(entry)), LinkOption.NOFOLLOW_LINKS);
        }
    }

    private List<Path> backdate() throws IOException {
        List<Path> all = new ArrayList<>();
        for (Path entry : entriesOf(folder)) {
            if (!Files.isSymbolicLink(entry)) {
                all.add(Files.setLastModifiedTime(entry, BUILT));
            }
        }
        return all;
    }

    private static List<Path> entriesOf(Path top) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            return all.filter(entry ->
                            Files.isRegularFile(entry) || Files.isDirectory(entry) || Files.isSymbolicLink(entry))
                    .toList();
        }
    }
}
