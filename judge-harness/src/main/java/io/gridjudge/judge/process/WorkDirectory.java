package io.gridjudge.judge.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** The judge's own folder for one call, removed afterwards. */
public final class WorkDirectory implements AutoCloseable {
    public final Path root;
    private final AtomicLong names = new AtomicLong();
    // Removing files takes a tenth of a short case's time. If this thread falls behind, callers remove their own.
    private final ExecutorService sweeper = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(2), new ThreadPoolExecutor.CallerRunsPolicy());

    public WorkDirectory(Path parent) throws IOException {
        root = Files.createTempDirectory(Files.createDirectories(parent), "judge-work-");
    }

    public Path newPath(String kind) {
        return root.resolve(kind + "-" + names.incrementAndGet());
    }

    void discard(List<Path> paths) {
        sweeper.execute(() -> paths.forEach(WorkDirectory::remove));
    }

    /** What a program has locked away stays behind: that is no reason to lose a verdict. */
    private static void remove(Path path) {
        if (!path.toFile().delete() && Files.exists(path)) {
            try {
                PathUtils.deleteDirectory(path, StandardDeleteOption.OVERRIDE_READ_ONLY);
            } catch (IOException | UncheckedIOException e) {
                // It lies among temporary or built files, which get cleaned anyway.
            }
        }
    }

    @Override
    public void close() {
        sweeper.shutdown();
        Futures.awaitTermination(sweeper);
        remove(root);
    }
}
