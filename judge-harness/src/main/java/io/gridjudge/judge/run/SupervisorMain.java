package io.gridjudge.judge.run;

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
final class SupervisorMain {
    private final Job.Starter starter;
    private final DataOutputStream replies =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Lock starting = new ReentrantLock();
    private volatile @Nullable Job current;
    private volatile boolean ending;

    private SupervisorMain(Job.Starter starter) {
        this.starter = starter;
    }

    public static void main(String[] args) throws IOException {
        // JNA has to spell paths as the JDK does.
        System.setProperty("jna.encoding", System.getProperty("sun.jnu.encoding", "UTF-8"));
        SupervisorMain supervisor =
                new SupervisorMain(Meter.valueOf(args[0]) == Meter.KERNEL ? new LinuxStarter() : PortableJob.starter());
        Runtime.getRuntime().addShutdownHook(new Thread(supervisor::end));
        // Runs get their own thread, so that this one keeps reading, and sees the input close during a run.
        ExecutorService runner = Executors.newSingleThreadExecutor();
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        try {
            while (true) {
                Wire.readRequest(requests)
                        .ifPresentOrElse(
                                launch -> runner.execute(() -> supervisor.answer(launch)), supervisor::stopCurrentJob);
            }
        } catch (IOException closed) {
            System.exit(0);
        } catch (RuntimeException e) {
            System.err.println(e);
            System.exit(1);
        }
    }

    private void answer(Launch launch) {
        try {
            try {
                Wire.writeMeasurement(replies, Watchdog.measure(start(launch), launch, timer));
            } catch (IOException e) {
                Wire.writeFailure(replies, String.valueOf(e.getMessage()));
            }
        } catch (Throwable e) {
            // Whatever went wrong, the judge must not be left waiting for a reply.
            System.err.println(e);
            System.exit(1);
        }
    }

    private Job start(Launch launch) throws IOException {
        starting.lock();
        try {
            if (ending) {
                throw new IOException("the judge is shutting down");
            }
            Job job = starter.start(launch);
            current = job;
            return job;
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
        stopCurrentJob();
    }

    private void stopCurrentJob() {
        Job job = current;
        try {
            if (job != null) {
                job.finish();
            }
        } catch (IOException e) {
            System.err.println(e.getMessage());
        }
    }
}
