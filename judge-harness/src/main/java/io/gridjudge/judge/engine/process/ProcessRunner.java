package io.gridjudge.judge.engine.process;

import io.gridjudge.judge.engine.process.SupervisorProtocol.Compilation;
import io.gridjudge.judge.engine.process.SupervisorProtocol.CompilerEnd;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Run;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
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

    /** How the warm compiler has ended, and what it has said. */
    public record Compiled(CompilerEnd end, String messages) {}

    public ProcessRunner(HelperPool pool) {
        this.pool = pool;
    }

    public Machine machine() {
        return pool.machine;
    }

    public MachineFaults faults() {
        return new MachineFaults(pool.machine);
    }

    public Measurement run(ProcessSpec spec) throws IOException {
        return run(spec, RunObserver.NONE);
    }

    public Measurement run(ProcessSpec spec, RunObserver observer) throws IOException {
        return reserveSupervisor().measure(spec, Peer.NONE, observer);
    }

    public void startSupervisors(int count) {
        startAhead(HelperPool.Kind.SUPERVISOR, count);
    }

    public void startCompiler() {
        startAhead(HelperPool.Kind.COMPILER, 1);
    }

    private void startAhead(HelperPool.Kind kind, int count) {
        try {
            pool.startAhead(kind, count);
        } catch (IOException e) {
            // The first run will meet that too, and report it.
        }
    }

    Request reserveSupervisor() throws IOException {
        return new Request(HelperPool.Kind.SUPERVISOR);
    }

    /** Runs the judge's own javac, which stays warm, and has {@link HelperPool#COMPILER_MEMORY_KIB}. */
    public Compiled javac(List<String> arguments, Duration maxCpuTime) throws IOException {
        Request request = new Request(HelperPool.Kind.COMPILER);
        try {
            List<String> reply = request.exchange(SupervisorProtocol.encode(new Compilation(maxCpuTime, arguments)));
            CompilerEnd end = CompilerEnd.valueOf(reply.get(0));
            if (end == CompilerEnd.OUT_OF_TIME || end == CompilerEnd.OUT_OF_MEMORY) {
                request.helper.close();
            }
            return new Compiled(end, reply.get(1));
        } finally {
            request.release();
        }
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

    /** A helper JVM that is reserved for one piece of work. It has to be used, or released. */
    final class Request {
        private final HelperPool.Kind kind;
        private final HelperJvm helper;
        private boolean stopped;

        private Request(HelperPool.Kind kind) throws IOException {
            checkNotCancelled();
            this.kind = kind;
            helper = pool.borrow(kind);
        }

        int helperPid() {
            return helper.pid();
        }

        /** The lock keeps a late order from reaching the helper's next request. */
        synchronized void stop() {
            stopped = true;
            if (pending.contains(this)) {
                helper.send(List.of());
            }
        }

        Measurement measure(ProcessSpec spec, Peer peer, RunObserver observer) throws IOException {
            try {
                return spec.wrapper().run(spec, observer, new CommandWrapper.Supervisor() {
                    @Override
                    public int pid() {
                        return helperPid();
                    }

                    @Override
                    public Measurement run(ProcessSpec plain, RunObserver watching) throws IOException {
                        return new ObservedRun(watching, plain, Request.this::stop)
                                .of(() -> SupervisorProtocol.decodeMeasurement(
                                        exchange(SupervisorProtocol.encode(new Run(plain, peer)))));
                    }
                });
            } finally {
                release();
            }
        }

        private List<String> exchange(List<?> message) throws IOException {
            synchronized (this) {
                helper.send(message);
                pending.add(this);
                if (cancelled || stopped) {
                    stop();
                }
            }
            return helper.receive();
        }

        synchronized void release() {
            pending.remove(this);
            pool.giveBack(kind, helper);
            checkNotCancelled();
        }
    }
}
