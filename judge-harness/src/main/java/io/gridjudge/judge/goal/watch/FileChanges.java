package io.gridjudge.judge.goal.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.text.FileStamp;
import io.gridjudge.judge.text.Names;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that have changed, by comparing their stamps. The system's notices only say when to look. So a lost
 * notice, or a file system that sends none, costs a second, and it does not matter how an editor saves.
 */
final class FileChanges implements Closeable {
    // An editor's save is several steps, and a checkout many files.
    private static final Duration QUIET = FileStamp.CLOCK_LAG;
    private static final int MAX_QUIET_WAITS = 20;
    private static final Duration MIN_PAUSE = Duration.ofSeconds(1);
    // The pause is this many times as long as a look takes, so that an idle watch leaves the processor alone.
    private static final int PAUSE_PER_SCAN = 100;

    private final Supplier<List<WatchedTree>> trees;
    private final Predicate<Path> isExcluded;
    private final @Nullable WatchService notices;
    private final Map<Path, WatchKey> registered = new HashMap<>();
    private Map<Path, FileStamp> inTrees = new HashMap<>();
    private Instant lastNotice = Instant.now();
    private Deadline nextScan = new Deadline(Duration.ZERO);

    FileChanges(Supplier<List<WatchedTree>> trees, Predicate<Path> isExcluded) throws IOException {
        this.trees = trees;
        this.isExcluded = isExcluded;
        notices = openNotices();
        scan(List.of());
    }

    private static @Nullable WatchService openNotices() {
        try {
            return FileSystems.getDefault().newWatchService();
        } catch (IOException allInUse) {
            return null;
        }
    }

    /** Waits at most about this long, and tells whether it is time to {@link #scan}. */
    boolean awaitNotice(Duration timeout) throws InterruptedException {
        boolean isNoticed = takeNotices(timeout);
        for (int waits = 0; isNoticed && waits < MAX_QUIET_WAITS && takeNotices(QUIET); waits++) {}
        lastNotice = Instant.now().minus(isNoticed ? QUIET : Duration.ZERO);
        return isNoticed || nextScan.isOver();
    }

    /** Returns when the files have last been changed, as far as the notices tell. */
    Instant lastNotice() {
        return lastNotice;
    }

    private boolean takeNotices(Duration timeout) throws InterruptedException {
        if (notices == null) {
            Thread.sleep(timeout.toMillis());
            return false;
        }
        boolean hasAny = false;
        for (WatchKey key = notices.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
                key != null;
                key = notices.poll()) {
            hasAny |= key.pollEvents().stream()
                    .anyMatch(event -> !(event.context() instanceof Path name && WatchedTree.isIgnored(name)));
            key.reset();
        }
        return hasAny;
    }

    /** Returns the files of the trees that differ from the last scan, and the others that differ from the given stamps. */
    SortedSet<Path> scan(Collection<FileStamp> others) throws IOException {
        long start = System.nanoTime();
        registered.values().removeIf(key -> !key.isValid());
        Map<Path, FileStamp> before = inTrees;
        inTrees = new HashMap<>();
        for (WatchedTree tree : trees.get()) {
            Optional.ofNullable(tree.top().getParent()).ifPresent(this::register);
            tree.walk(isExcluded, this::register, file -> inTrees.put(file, FileStamp.of(file)));
        }
        SortedSet<Path> changed = new TreeSet<>();
        inTrees.forEach((file, stamp) -> changed.addAll(stamp.equals(before.remove(file)) ? Set.of() : Set.of(file)));
        changed.addAll(before.keySet());
        for (FileStamp other : others) {
            if (!inTrees.containsKey(other.file())
                    && !Names.isLitter("" + other.file().getFileName())) {
                Optional.ofNullable(other.file().getParent()).ifPresent(this::register);
                changed.addAll(other.isCurrent() ? Set.of() : Set.of(other.file()));
            }
        }
        nextScan = new Deadline(Collections.max(
                List.of(MIN_PAUSE, Duration.ofNanos(System.nanoTime() - start).multipliedBy(PAUSE_PER_SCAN))));
        return changed;
    }

    private void register(Path folder) {
        try {
            if (notices != null && !registered.containsKey(folder)) {
                registered.put(folder, folder.register(notices, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY));
            }
        } catch (IOException goneOrTooMany) {
            // The scans find its changes all the same.
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(notices);
    }
}
