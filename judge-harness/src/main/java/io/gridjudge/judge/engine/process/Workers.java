package io.gridjudge.judge.engine.process;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.function.IOSupplier;

/** The threads that build and run programs. One of them can wait until it has the machine to itself. */
public final class Workers implements AutoCloseable {
    private final ExecutorService threads;
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    public Workers(int count) {
        threads = Executors.newFixedThreadPool(count, work -> new Thread(work, "judge-worker"));
    }

    /** Tasks start in the order in which they are given, so a task may wait for an earlier one. */
    public <T> CompletableFuture<T> submit(Callable<T> task) {
        CompletableFuture<T> result = new CompletableFuture<>();
        threads.execute(() -> Futures.complete(result, task));
        return result;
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
