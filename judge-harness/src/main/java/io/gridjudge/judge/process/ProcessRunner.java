package io.gridjudge.judge.process;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The one way to run a program or a compiler, from any thread. A supervisor JVM starts the process, since it can adopt
 * what that leaves behind, and outlives the judge just long enough to end it. An exception is never the program's fault.
 */
public final class ProcessRunner {
    private final HelperPool pool;
    private final Set<Request> pending = ConcurrentHashMap.newKeySet();
    private volatile boolean cancelled;

    public ProcessRunner(HelperPool pool) {
        this.pool = pool;
    }

    public Measurement run(ProcessSpec spec) throws IOException {
        return start(spec).measure();
    }

    Request start(ProcessSpec spec) throws IOException {
        return new Request(HelperPool.Kind.SUPERVISOR, SupervisorProtocol.encode(spec));
    }

    /** Runs the judge's own javac, which stays warm, and returns its messages if it rejects the sources. */
    public Optional<String> javac(List<String> arguments) throws IOException {
        return new Request(HelperPool.Kind.COMPILER, arguments).await().stream().findFirst();
    }

    /** Kills what runs. Those runs and all later ones throw {@link CancellationException}, so none becomes a verdict. */
    public void cancel() {
        cancelled = true;
        pending.forEach(Request::stop);
    }

    public void checkNotCancelled() {
        if (cancelled) {
            throw new CancellationException("the judge was cancelled");
        }
    }

    /** A helper JVM at work. It has to be waited for. */
    final class Request {
        private final HelperPool.Kind kind;
        private final HelperJvm helper;

        private Request(HelperPool.Kind kind, List<?> message) throws IOException {
            checkNotCancelled();
            this.kind = kind;
            helper = pool.borrow(kind);
            helper.send(message);
            pending.add(this);
            if (cancelled) {
                stop();
            }
        }

        /** The lock keeps a late order from reaching the helper's next request. */
        synchronized void stop() {
            if (pending.contains(this) && kind == HelperPool.Kind.SUPERVISOR) {
                helper.send(List.of());
            } else if (pending.contains(this)) {
                // javac cannot be interrupted.
                helper.askToExit();
            }
        }

        Measurement measure() throws IOException {
            return SupervisorProtocol.decodeMeasurement(await());
        }

        private List<String> await() throws IOException {
            try {
                return helper.receive();
            } finally {
                release();
            }
        }

        private synchronized void release() {
            pending.remove(this);
            pool.giveBack(kind, helper);
            checkNotCancelled();
        }
    }
}
