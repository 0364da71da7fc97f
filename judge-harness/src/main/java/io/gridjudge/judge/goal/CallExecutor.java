package io.gridjudge.judge.goal;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.engine.cache.ResultCache;
import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.run.Engine;
import io.gridjudge.judge.engine.run.JudgeSettings;
import io.gridjudge.judge.format.settings.SourceSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;

/**
 * Carries out a judge's calls one after another, each with a new engine on a thread of the judge, and keeps what lasts
 * between them. The caller's thread only hands events to its listener, so it can be interrupted at any time.
 */
public final class CallExecutor implements AutoCloseable {
    private static final long EVENT_DELAY_MILLIS = 5;

    private final JudgeSettings settings;
    private final HelperPool helpers;
    private final ResultCache cache;
    // Its one thread ends whenever it is idle, so an open judge keeps no JVM alive.
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> new Thread(work, "judge-call"));
    private final Set<Task<?>> calls = ConcurrentHashMap.newKeySet();

    public CallExecutor(JudgeSettings settings, HelperPool helpers) {
        this.settings = settings;
        this.helpers = helpers;
        cache = new ResultCache(settings.cacheDirectory());
    }

    /** Is asked on the caller's thread, between events. */
    public interface Obsolescence {
        boolean isObsolete() throws IOException, InterruptedException;
    }

    public <T> T execute(JudgeListener listener, IOFunction<Call, T> work) {
        return executeUnless(() -> false, Instant.now(), listener, work);
    }

    /** Cancels the call as soon as it is obsolete. The edits that it is for have been made by the given time. */
    public <T> T executeUnless(
            Obsolescence obsolescence, Instant start, JudgeListener listener, IOFunction<Call, T> work) {
        Task<T> call = new Task<>(work, start);
        synchronized (this) {
            if (thread.isShutdown()) {
                throw new IllegalStateException("this judge is closed; open another");
            }
            calls.add(call);
            thread.execute(call);
        }
        try {
            return call.await(listener, obsolescence);
        } catch (IOException e) {
            throw JudgeException.of(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the judge was interrupted");
        } finally {
            call.end();
        }
    }

    public void cancel() {
        calls.forEach(Task::cancel);
    }

    @Override
    public void close() {
        synchronized (this) {
            thread.shutdown();
        }
        cancel();
        calls.forEach(Task::end);
    }

    private final class Task<T> implements Runnable {
        private final IOFunction<Call, T> work;
        private final Instant start;
        private final ProcessRunner runner = new ProcessRunner(helpers);
        private final BlockingQueue<Consumer<JudgeListener>> events = new LinkedBlockingQueue<>();
        private final CompletableFuture<T> result = new CompletableFuture<>();
        private final CountDownLatch ended = new CountDownLatch(1);
        private volatile boolean cancelled;

        Task(IOFunction<Call, T> work, Instant start) {
            this.work = work;
            this.start = start;
        }

        @Override
        public void run() {
            Futures.complete(result, () -> {
                runner.checkNotCancelled();
                try (Engine engine =
                        new Engine(settings.with(SourceSettings.applyTo(settings.source())), runner, cache, start)) {
                    return work.apply(new Call(engine, events::add));
                } catch (UncheckedIOException | InvalidPathException e) {
                    throw JudgeException.of(e);
                } finally {
                    cache.save(warning -> events.add(listener -> listener.diagnostic(warning)));
                }
            });
            ended.countDown();
        }

        T await(JudgeListener listener, Obsolescence obsolescence) throws InterruptedException, IOException {
            for (boolean isLast = false; !cancelled && !isLast; ) {
                // Being woken for every event would take a twentieth of a short case's time.
                isLast = ended.await(EVENT_DELAY_MILLIS, TimeUnit.MILLISECONDS);
                if (obsolescence.isObsolete()) {
                    cancel();
                }
                for (int left = events.size(); left > 0 && !cancelled; left--) {
                    events.remove().accept(listener);
                }
            }
            if (cancelled) {
                throw new CancellationException("the judge was cancelled");
            }
            return Futures.join(result);
        }

        void cancel() {
            cancelled = true;
            runner.cancel();
        }

        void end() {
            runner.cancel();
            if (thread.remove(this)) {
                run(); // It ends at once, so a call that is still queued waits for no other.
            }
            result.handle((value, failure) -> true).join();
            calls.remove(this);
        }
    }
}
