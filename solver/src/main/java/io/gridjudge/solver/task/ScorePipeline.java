package io.gridjudge.solver.task;

import io.gridjudge.solver.Solver;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Scores boards on several threads, and prints the scores in order. Each thread reads its own batch, so that the boards
 * are in its processor's cache. A thread may run a bounded number of batches ahead of the output.
 */
public final class ScorePipeline {
    private static final int BATCHES_A_THREAD = 16;

    private final BoardReader reader;
    private final Solver solver;
    private final int threads;
    private final Semaphore room;
    private final Semaphore finished = new Semaphore(0);
    /** The batches that are read and not printed, in order. */
    private final Queue<ScoreBatch> waiting = new ConcurrentLinkedQueue<>();

    private boolean readingIsOver;
    private volatile @Nullable Throwable failure;

    public ScorePipeline(BoardReader reader, Solver solver, int threads) {
        this.reader = reader;
        this.solver = solver;
        this.threads = threads;
        room = new Semaphore(BATCHES_A_THREAD * threads);
    }

    /** Prints all scores, or those before the first board that cannot be read or searched. */
    public void run() throws BadInputException {
        for (int i = 0; i < threads; i++) {
            Thread worker = new Thread(this::work, "score-" + i);
            // After a failure, a worker may still be waiting for input.
            worker.setDaemon(true);
            worker.setUncaughtExceptionHandler((thread, fault) -> fail(fault));
            worker.start();
        }
        finished.acquireUninterruptibly();
        if (failure instanceof BadInputException badInput) {
            throw badInput;
        } else if (failure instanceof Error error) {
            throw error;
        } else if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }

    /** Keeps the first failure. It allocates nothing, since the failure may be a lack of memory. */
    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
            finished.release();
        }
    }

    private void work() {
        for (ScoreBatch batch = read(); batch != null; batch = read()) {
            batch.score(solver);
            printWhatIsDue();
        }
    }

    private @Nullable ScoreBatch read() {
        room.acquireUninterruptibly();
        synchronized (reader) {
            if (readingIsOver) {
                return null;
            }
            // Should this thread die here, no other may read on past the boards that are lost.
            readingIsOver = true;
            ScoreBatch batch = new ScoreBatch(reader);
            waiting.add(batch);
            readingIsOver = batch.isLast();
            return batch;
        }
    }

    private synchronized void printWhatIsDue() {
        try {
            // A batch that fails stays at the head, so nothing after it is printed.
            while (failure == null && !waiting.isEmpty() && waiting.element().isScored) {
                waiting.element().print();
                room.release();
                if (waiting.remove().isLast()) {
                    finished.release();
                }
            }
        } catch (BadInputException e) {
            fail(e);
        }
    }
}
