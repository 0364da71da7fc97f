package io.gridjudge.judge.engine.process;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.ThreadUtils;

/** The threads that build and run programs. One of them can wait until it has the machine to itself. */
public final class Workers implements AutoCloseable {
    // javac recurses once for each term of an expression.
    private static final long READER_STACK_BYTES = 64 << 20;

    private final ProcessRunner runner;
    private final ExecutorService threads;
    private final ThreadLocal<Boolean> isWorker = new ThreadLocal<>();
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    public Workers(int count, ProcessRunner runner) {
        this.runner = runner;
        threads = Executors.newFixedThreadPool(count, work -> new Thread(work, "judge-worker"));
    }

    /** Tasks start in the order in which they are given, so a task may wait for an earlier one. */
    public <T> CompletableFuture<T> submit(Callable<T> task) {
        CompletableFuture<T> result = new CompletableFuture<>();
        threads.execute(() -> {
            isWorker.set(true);
            Futures.complete(result, task);
        });
        return result;
    }

    /** Works on the items side by side, and returns the results in order. A worker takes them in turn, since the others are busy too. */
    public <T, R> List<R> inParallel(List<T> items, IOFunction<T, R> work) throws IOException {
        if (isWorker.get() != null) {
            List<R> results = new ArrayList<>();
            for (T item : items) {
                results.add(work.apply(item));
            }
            return results;
        }
        List<CompletableFuture<R>> results =
                items.stream().map(item -> submit(() -> work.apply(item))).toList();
        return results.stream().map(Futures::join).toList();
    }

    /** Does work that cannot be interrupted on a thread of its own, which a cancelled call leaves behind. */
    public <T> T awaitCancellably(Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = new Thread(null, () -> Futures.complete(result, work), "judge-reader", READER_STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        while (!result.isDone()) {
            runner.checkNotCancelled();
            ThreadUtils.sleepQuietly(Duration.ofMillis(10));
        }
        return Futures.join(result);
    }

    public <T> T besideOthers(IOSupplier<T> work) throws IOException {
        return holding(machine.readLock(), work);
    }

    public <T> T alone(IOSupplier<T> work) throws IOException {
        return holding(machine.writeLock(), work);
    }

    private <T> T holding(Lock lock, IOSupplier<T> work) throws IOException {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    /** Waits for the tasks that have started, and drops the others. */
    @Override
    public void close() {
        threads.shutdownNow();
        Futures.awaitTermination(threads);
    }
}
