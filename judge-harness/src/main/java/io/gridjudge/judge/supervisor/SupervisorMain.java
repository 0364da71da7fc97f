package io.gridjudge.judge.supervisor;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.SupervisorProtocol;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The JVM that starts one program at a time, measures it, and ends all that it leaves behind. */
final class SupervisorMain {
    private final ProcessTree.Starter starter;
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
        boolean exact = Meter.valueOf(args[0]) == Meter.KERNEL;
        SupervisorMain main = new SupervisorMain(exact ? new LinuxProcessStarter() : PortableProcessTree.starter());
        Runtime.getRuntime().addShutdownHook(new Thread(main::end));
        RequestLoop.run(main::measure);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Killing reports its own failure.
    private List<?> measure(List<String> request, CompletableFuture<?> stop) throws IOException, InterruptedException {
        ProcessSpec spec = SupervisorProtocol.decodeSpec(request);
        ProcessTree tree = start(spec);
        stop.thenRun(() -> kill(tree));
        return SupervisorProtocol.encode(Watchdog.measure(tree, spec, timer));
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
            // A start waits for ever on a named pipe whose other end has gone with the judge.
            if (!starting.tryLock(3, TimeUnit.SECONDS)) {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Optional.ofNullable(current).ifPresent(SupervisorMain::kill);
    }

    private static void kill(ProcessTree tree) {
        try {
            tree.finish();
        } catch (IOException e) {
            System.err.println(e.getMessage());
        }
    }
}
