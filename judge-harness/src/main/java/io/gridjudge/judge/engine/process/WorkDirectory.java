package io.gridjudge.judge.engine.process;

import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.FileUtils;

/** The judge's own folder for one call, removed afterwards. */
public final class WorkDirectory implements AutoCloseable {
    // Few, since they may be large.
    private static final int MAX_WAITING_REMOVALS = 2;

    public final Path root;
    private final AtomicLong names = new AtomicLong();
    private final ExecutorService remover = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MAX_WAITING_REMOVALS),
            work -> new Thread(work, "judge-remover"),
            new ThreadPoolExecutor.CallerRunsPolicy());

    /** It also removes the folders of judges that were killed. */
    public WorkDirectory(Path parent) throws IOException {
        for (Path folder : List.of(parent, FileUtils.getTempDirectory().toPath())) {
            TemporaryNames.WORK_DIRECTORY.removeAbandonedIn(folder);
            TemporaryNames.BASELINE.removeAbandonedIn(folder);
        }
        root = Files.createTempDirectory(Files.createDirectories(parent), TemporaryNames.WORK_DIRECTORY.start());
    }

    public Path newPath(String kind) {
        return root.resolve(kind + "-" + names.incrementAndGet());
    }

    /** Returns a new file with the same text, without what editors do to test data. */
    public Path cleanCopy(Path file) throws IOException {
        Path copy = newPath("clean");
        CleanText.copy(file, copy);
        return copy;
    }

    /** Waiting for the disk to remove a run's files would take a fifth of a short case's time. */
    void discard(List<Path> paths) {
        remover.execute(() -> paths.forEach(FileTrees::removeQuietly));
    }

    @Override
    public void close() {

        remover.shutdown();
        Futures.awaitTermination(remover);
        FileTrees.removeQuietly(root);
    }
}
