package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.engine.cache.ResultCache;
import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.run.JudgeSession.JudgeSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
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
 * Carries out a judge's calls one after another, each in a new session on a thread of the judge, and keeps what lasts
 * between them. The caller's thread only hands events to its listener, so it can be interrupted at any time.
 */
public final class CallExecutor implements AutoCloseable {
    private static final long EVENT_DELAY_MILLIS = 10;

    private final JudgeSettings settings;
    private final HelperPool helpers;
    private final ResultCache cache;
    // Its one thread ends whenever it is idle, so an open judge keeps no JVM alive.
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> new Thread(work, "judge-call"));
    private final Set<Call<?>> calls = ConcurrentHashMap.newKeySet();

    public CallExecutor(JudgeSettings settings) {
        this.settings = settings;
        helpers = new HelperPool(settings.meter(), settings.startupCacheDirectory());
        cache = new ResultCache(settings.cacheDirectory());
    }

    /** For work that runs programs. */
    public <T> T execute(JudgeListener listener, IOFunction<JudgeSession, T> work) {
        Procfs.requireOwnNamespace();
        return executeWithoutRuns(listener, work);
    }

    /** Is asked on the caller's thread, between events. */
    public interface Obsolescence {
        boolean isObsolete() throws IOException, InterruptedException;
    }

    public <T> T executeWithoutRuns(JudgeListener listener, IOFunction<JudgeSession, T> work) {
        return call(() -> false, listener, work);
    }

    /** Cancels the call as soon as it is obsolete. */
    public <T> T executeUnless(Obsolescence obsolescence, JudgeListener listener, IOFunction<JudgeSession, T> work) {
        return call(obsolescence, listener, work);
    }

    private <T> T call(Obsolescence obsolescence, JudgeListener listener, IOFunction<JudgeSession, T> work) {
        Call<T> call = new Call<>(work);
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
        calls.forEach(Call::cancel);
    }

    @Override
    public void close() {
        synchronized (this) {
            thread.shutdown();
        }
        cancel();
        calls.forEach(Call::end);
        helpers.close();
    }

    private final class Call<T> implements Runnable {
        private final IOFunction<JudgeSession, T> work;
        private final ProcessRunner runner = new ProcessRunner(helpers);
        private final BlockingQueue<Consumer<JudgeListener>> events = new LinkedBlockingQueue<>();
        private final CompletableFuture<T> result = new CompletableFuture<>();
        private final CountDownLatch ended = new CountDownLatch(1);
        private volatile boolean cancelled;

        Call(IOFunction<JudgeSession, T> work) {
            this.work = work;
        }

        @Override
        public void run() {
            Futures.complete(result, () -> {
                runner.checkNotCancelled();
                try (JudgeSession session = new JudgeSession(settings, runner, cache, events::add)) {
                    return work.apply(session);
                } catch (UncheckedIOException | InvalidPathException e) {
                    throw JudgeException.of(e);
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
