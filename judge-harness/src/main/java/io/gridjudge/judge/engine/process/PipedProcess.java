package io.gridjudge.judge.engine.process;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** One side of an {@link InteractiveRun}: a running program whose input and output are named pipes to this process. */
final class PipedProcess {
    private static final Duration SLICE = Duration.ofMillis(10);
    // A program that polls its input is never idle.
    private static final Duration MAX_ACTIVE_WAIT = Duration.ofSeconds(30);

    final CompletableFuture<Measurement> end = new CompletableFuture<>();
    final ProcessSpec spec;
    private final ProcessRunner.Request request;
    private final CompletableFuture<Pipes> pipes = new CompletableFuture<>();

    record Pipes(OutputStream input, InputStream output) {}

    PipedProcess(ProcessRunner.Request request, ProcessSpec spec, Peer peer, RunObserver observer, Executor threads) {
        this.spec = spec;
        this.request = request;
        // In the order in which the program opens them, since each opening waits for the other end.
        threads.execute(() -> Futures.complete(pipes, () -> {
            OutputStream input = new FileOutputStream(spec.input().toFile());
            return new Pipes(input, new FileInputStream(spec.output().toFile()));
        }));
        threads.execute(() -> Futures.complete(end, () -> request.measure(spec, peer, observer)));
    }

    void stop() {
        request.stop();
    }

    /** Waits until the pipes are open. Those of a program that could not start are open and dead. */
    @SuppressWarnings("try") // The files only have to be open.
    Pipes connect() throws IOException {
        CompletableFuture.anyOf(pipes, end).exceptionally(failure -> failure).join();
        if (pipes.isDone()) {
            return Futures.join(pipes);
        }
        try (RandomAccessFile input = new RandomAccessFile(spec.input().toFile(), "rw");
                RandomAccessFile output = new RandomAccessFile(spec.output().toFile(), "rw")) {
            return Futures.join(pipes);
        }
    }

    /**
     * Returns when the program has ended. Until then, it frees the program from opening {@code /dev/stdin}, which would wait
     * for ever on a named pipe that nobody writes to any more.
     */
    void keepInputAtItsEnd() {
        while (!endsWithin(Duration.ofMillis(5))) {
            try {
                new RandomAccessFile(spec.input().toFile(), "rw").close();
            } catch (IOException removed) {
                return;
            }
        }
    }

    /** Waits for the end, until the program has been idle for this long. So a busy machine does not use up the wait. */
    boolean endsBeforeIdling(Duration time) {
        long deadline = System.nanoTime() + MAX_ACTIVE_WAIT.toNanos();
        for (long idleSlices = 0; idleSlices < time.dividedBy(SLICE) && System.nanoTime() - deadline < 0; ) {
            if (endsWithin(SLICE)) {
                return true;
            }
            idleSlices += Procfs.hasActiveDescendant(request.helperPid()) ? 0 : 1;
        }
        return false;
    }

    private boolean endsWithin(Duration time) {
        return end.handle((run, failure) -> true)
                .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Waits for the end. A program that could not be run meets no condition. */
    boolean ended(Predicate<Measurement> condition) {
        return end.handle((run, failure) -> run != null && condition.test(run)).join();
    }
}
