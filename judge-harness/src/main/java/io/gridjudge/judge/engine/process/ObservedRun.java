package io.gridjudge.judge.engine.process;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;

/** Calls an observer around a run, and during it. */
record ObservedRun(RunObserver observer, ProcessSpec spec, Runnable stop) {
    private static final Duration INTERVAL = Duration.ofMillis(10);

    Measurement of(IOSupplier<Measurement> run) throws IOException {
        if (observer.equals(RunObserver.NONE)) {
            return run.get();
        }
        observer.starting(spec);
        CountDownLatch ended = new CountDownLatch(1);
        CompletableFuture<Boolean> polling = new CompletableFuture<>();
        new Thread(() -> Futures.complete(polling, () -> pollUntil(ended)), "judge-observer").start();
        Measurement measured;
        try {
            measured = run.get();
        } finally {
            ended.countDown();
            Futures.join(polling);
        }
        observer.ended(spec);
        return measured;
    }

    private boolean pollUntil(CountDownLatch ended) throws IOException, InterruptedException {
        try {
            while (!ended.await(INTERVAL.toMillis(), TimeUnit.MILLISECONDS) && observer.poll(spec)) {}
            return true;
        } finally {
            if (ended.getCount() > 0) {
                stop.run();
            }
        }
    }
}
