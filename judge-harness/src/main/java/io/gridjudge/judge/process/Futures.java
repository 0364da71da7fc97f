package io.gridjudge.judge.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Carries a result or an exception from one thread to another. */
public final class Futures {
    private Futures() {}

    /** Does the work on this thread. */
    public static <T> void complete(CompletableFuture<T> future, Callable<T> work) {
        try {
            future.complete(work.call());
        } catch (Throwable e) {
            future.completeExceptionally(e);
        }
    }

    /** Waits, and throws what the work has thrown. */
    public static <T> T join(CompletableFuture<T> future) throws IOException {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        }
    }

    public static <T> List<T> joinAll(List<CompletableFuture<T>> futures) throws IOException {
        List<T> results = new ArrayList<>();
        for (CompletableFuture<T> future : futures) {
            results.add(join(future));
        }
        return results;
    }
}
