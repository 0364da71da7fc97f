package io.gridjudge.judge.execution;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.process.Supervisor;
import io.gridjudge.judge.process.WorkDirectory;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Threads that each have their own supervisors, and that can clear the machine for one run. */
public final class Workers implements AutoCloseable {
    public interface Work<T> {
        T doWith(Seat seat) throws IOException;
    }

    /** A thread's supervisors. The second is for an interactive validator, and costs nothing until it is used. */
    public record Seat(Supervisor own, Supervisor partner) {}

    /** javac recurses once for each term of an expression, and generated sources have thousands. */
    private static final long STACK_BYTES = 64 << 20;

    private final ExecutorService threads;
    private final List<Supervisor> started = new CopyOnWriteArrayList<>();

    @SuppressWarnings("ThreadLocalUsage") // The threads end with this object.
    private final ThreadLocal<Seat> seats;

    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    Workers(int count, Meter meter, WorkDirectory workDirectory) {
        threads = Executors.newFixedThreadPool(count, work -> new Thread(null, work, "judge-worker", STACK_BYTES));
        seats = ThreadLocal.withInitial(() -> {
            Seat seat = new Seat(
                    new Supervisor(meter, workDirectory.newPath("supervisor")),
                    new Supervisor(meter, workDirectory.newPath("supervisor")));
            started.addAll(List.of(seat.own(), seat.partner()));
            return seat;
        });
    }

    /** Tasks start in the order in which they are given, so a task may wait for an earlier one. */
    <T> CompletableFuture<T> submit(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, threads);
    }

    public <T> T besideOthers(Work<T> work) throws IOException {
        return holding(machine.readLock(), work);
    }

    <T> T alone(Work<T> work) throws IOException {
        return holding(machine.writeLock(), work);
    }

    private <T> T holding(Lock lock, Work<T> work) throws IOException {
        lock.lock();
        try {
            return work.doWith(seats.get());
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        started.forEach(Supervisor::close);
    }
}
