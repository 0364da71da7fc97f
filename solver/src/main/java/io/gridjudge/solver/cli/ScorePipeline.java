package io.gridjudge.solver.cli;

import io.gridjudge.solver.Solver;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Scores boards on several threads, and prints the scores in order. Each thread reads its own batch, so that the boards
 * are in its processor's cache. Only a few batches are held at a time.
 */
final class ScorePipeline {
    private static final int BATCHES_A_THREAD = 16;

    private final BoardReader reader;
    private final Solver solver;
    private final int threads;
    private final Semaphore room;
    private final HeapKeeper heap = new HeapKeeper();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    /** The batches that are read and not printed, in order, and those of them that are scored. */
    private final Queue<ScoreBatch> waiting = new ArrayDeque<>();

    private final Set<ScoreBatch> scored = new HashSet<>();
    private boolean allRead;

    ScorePipeline(BoardReader reader, Solver solver, int threads) {
        this.reader = reader;
        this.solver = solver;
        this.threads = threads;
        room = new Semaphore(BATCHES_A_THREAD * threads);
    }

    /** Prints all scores, or those before the first board that cannot be read or searched. */
    void run() throws BadInputException {
        for (int i = 0; i < threads; i++) {
            Thread worker = new Thread(this::work, "score-" + i);
            // After a failure, a worker may still be waiting for input.
            worker.setDaemon(true);
            worker.setUncaughtExceptionHandler((thread, fault) -> finished.completeExceptionally(fault));
            worker.start();
        }
        try {
            finished.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof BadInputException badInput) {
                throw badInput;
            }
            throw e;
        }
    }

    private void work() {
        for (ScoreBatch batch = read(); batch != null; batch = read()) {
            batch.score(solver);
            printWhatIsDue(batch);
        }
    }

    private @Nullable ScoreBatch read() {
        room.acquireUninterruptibly();
        synchronized (reader) {
            if (allRead) {
                return null;
            }
            heap.shrinkIfGrown();
            ScoreBatch batch = new ScoreBatch(reader);
            allRead = batch.isLast();
            enqueue(batch);
            return batch;
        }
    }

    private synchronized void enqueue(ScoreBatch batch) {
        waiting.add(batch);
    }

    private synchronized void printWhatIsDue(ScoreBatch justScored) {
        scored.add(justScored);
        try {
            while (!finished.isDone() && scored.remove(waiting.peek())) {
                ScoreBatch batch = waiting.remove();
                batch.print();
                room.release();
                if (batch.isLast()) {
                    finished.complete(true);
                }
            }
        } catch (BadInputException e) {
            finished.completeExceptionally(e);
        }
    }
}
