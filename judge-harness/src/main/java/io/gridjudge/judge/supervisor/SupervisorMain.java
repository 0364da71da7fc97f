package io.gridjudge.judge.supervisor;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.Supervisor;
import io.gridjudge.judge.process.SupervisorProtocol;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The far end of a {@link Supervisor}. It lives until its input closes, which also happens when Maven is killed. */
public final class SupervisorMain {
    private final ProcessTree.Starter starter;
    private final DataOutputStream replies =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Lock starting = new ReentrantLock();
    private volatile @Nullable ProcessTree current;
    private volatile boolean ending;

    private SupervisorMain(ProcessTree.Starter starter) {
        this.starter = starter;
    }

    public static void main(String[] args) throws IOException {
        // JNA has to spell paths as the JDK does.
        System.setProperty("jna.encoding", System.getProperty("sun.jnu.encoding", "UTF-8"));
        SupervisorMain supervisor = new SupervisorMain(
                Meter.valueOf(args[0]) == Meter.KERNEL ? new LinuxProcessStarter() : PortableProcessTree.starter());
        Runtime.getRuntime().addShutdownHook(new Thread(supervisor::end));
        // Runs get their own thread, so that this one keeps reading, and sees the input close during a run.
        ExecutorService runner = Executors.newSingleThreadExecutor();
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        try {
            while (true) {
                SupervisorProtocol.readRequest(requests)
                        .ifPresentOrElse(
                                spec -> runner.execute(() -> supervisor.answer(spec)), supervisor::stopCurrent);
            }
        } catch (IOException closed) {
            System.exit(0);
        } catch (RuntimeException e) {
            System.err.println(e);
            System.exit(1);
        }
    }

    private void answer(ProcessSpec spec) {
        try {
            try {
                SupervisorProtocol.writeMeasurement(replies, Watchdog.measure(start(spec), spec, timer));
            } catch (IOException e) {
                SupervisorProtocol.writeFailure(replies, String.valueOf(e.getMessage()));
            }
        } catch (Throwable e) {
            // Whatever went wrong, the judge must not be left waiting for a reply.
            System.err.println(e);
            System.exit(1);
        }
    }

    private ProcessTree start(ProcessSpec spec) throws IOException {
        starting.lock();
        try {
            if (ending) {
                throw new IOException("the judge is shutting down");
            }
            ProcessTree tree = starter.start(spec);
            current = tree;
            return tree;
        } finally {
            starting.unlock();
        }
    }

    private void end() {
        ending = true;
        try {
            // A start waits for ever on a named pipe whose other end has gone with Maven.
            if (!starting.tryLock(3, TimeUnit.SECONDS)) {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        stopCurrent();
    }

    private void stopCurrent() {
        ProcessTree tree = current;
        try {
            if (tree != null) {
                tree.finish();
            }
        } catch (IOException e) {
            System.err.println(e.getMessage());
        }
    }
}
