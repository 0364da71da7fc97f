package io.gridjudge.judge.engine.process;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** A supervised program that answers requests, from its standard input to its standard output, until it is closed. */
public final class ServerProcess implements AutoCloseable {

    private final PipedProcess process;
    private final DataOutputStream requests;
    private final DataInputStream replies;

    // By System.nanoTime, while a request is under way.
    private volatile @Nullable Long deadline;

    /** The input and the output must not exist yet. */
    public ServerProcess(ProcessRunner runner, ProcessSpec spec) throws IOException {
        InteractiveRun.makePipes(List.of(spec.input(), spec.output()));
        ProcessRunner.Request request = runner.reserveSupervisor();
        RunObserver watchdog = new RunObserver() {
            @Override
            public boolean poll(ProcessSpec running) {
                Long end = deadline;
                return end == null || System.nanoTime() - end < 0;
            }
        };
        // Its own supervisor stands in for a peer, so that it may have pipes.
        process = new PipedProcess(
                request,
                spec,
                new Peer(request.helperPid(), List.of()),
                watchdog,
                work -> new Thread(work, "judge-server").start());
        PipedProcess.Pipes pipes = process.connect();
        requests = new DataOutputStream(new BufferedOutputStream(pipes.input()));
        replies = new DataInputStream(new BufferedInputStream(pipes.output()));
    }

    /** Throws if the program ends first, as it does when its time is over. */
    public <T> T exchange(Duration time, IOConsumer<DataOutputStream> request, IOFunction<DataInputStream, T> reply)
            throws IOException {
        deadline = System.nanoTime() + time.toNanos();
        try {
            request.accept(requests);
            requests.flush();
            return reply.apply(replies);
        } finally {
            deadline = null;
        }
    }

    @Override
    public void close() {
        process.stop();
        IOUtils.closeQuietly(requests, replies);
        process.ended(run -> true);
    }
}
