package io.gridjudge.judge.process;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** One side of a {@link InteractiveRun}: a running program whose input and output are named pipes to this process. */
final class PipedProcess {
    final Supervisor supervisor;
    final CompletableFuture<Measurement> end;
    private final ProcessSpec spec;
    private final CompletableFuture<Pipes> pipes;

    record Pipes(OutputStream input, InputStream output) {}

    private interface Step<T> {
        T take() throws IOException;
    }

    PipedProcess(Supervisor supervisor, ProcessSpec spec, Executor threads) {
        this.supervisor = supervisor;
        this.spec = spec;
        // In the order in which the program opens them, since each opening waits for the other end.
        pipes = start(
                () -> new Pipes(
                        new FileOutputStream(spec.input().toFile()),
                        new FileInputStream(spec.output().toFile())),
                threads);
        end = start(() -> supervisor.run(spec), threads);
    }

    private static <T> CompletableFuture<T> start(Step<T> step, Executor threads) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return step.take();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                threads);
    }

    /** Waits until the pipes are open. Those of a program that could not start are open and dead. */
    @SuppressWarnings("try") // The files only have to be open.
    Pipes connect() throws IOException {
        CompletableFuture.anyOf(pipes, end).exceptionally(failure -> failure).join();
        if (pipes.isDone()) {
            return result(pipes);
        }
        try (RandomAccessFile input = new RandomAccessFile(spec.input().toFile(), "rw");
                RandomAccessFile output = new RandomAccessFile(spec.output().toFile(), "rw")) {
            return result(pipes);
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

    boolean endsWithin(Duration time) {
        return end.handle((run, failure) -> true)
                .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    static <T> T result(CompletableFuture<T> future) throws IOException {
        try {
            return future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw failure.getCause();
            }
            throw e;
        }
    }
}
