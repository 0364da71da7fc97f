package io.gridjudge.judge.engine.supervisor;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.engine.process.Machine;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.process.SupervisorProtocol;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The JVM that starts one program at a time, measures it, and ends all that it leaves behind. */
final class SupervisorMain implements RequestLoop.Handler {
    private final ProcessTree.Starter starter;
    private final Machine machine;
    private final Lock starting = new ReentrantLock();
    private volatile @Nullable ProcessTree current;
    private volatile boolean ending;
    private long outOfMemoryKills = Procfs.outOfMemoryKills();

    private SupervisorMain(Meter meter, Machine machine) throws IOException {
        this.machine = machine;
        starter = meter == Meter.KERNEL ? new LinuxProcessStarter(machine) : PortableProcessTree.starter();
    }

    /** Takes the meter, and the machine's memory in KiB. */
    public static void main(String[] args) throws IOException {
        Meter meter = Meter.valueOf(args[0]);
        SupervisorMain main =
                new SupervisorMain(meter, new Machine(Long.parseLong(args[1]), Machine.inheritedLimits(meter)));
        Runtime.getRuntime().addShutdownHook(new Thread(main::end));
        RequestLoop.run(main);
    }

    @Override
    public List<?> answer(List<String> request, RequestLoop loop) throws IOException, InterruptedException {
        Run run = SupervisorProtocol.decodeRun(request);
        if (run.peer().exists()) {
            // Opening a named pipe may wait for ever if the judge has gone.
            loop.watchInput();
        }
        try (CapturedOutput output = new CapturedOutput(run.spec())) {
            Measurement measured = new Watchdog(start(run, output), run, output, machine).measure(loop::stopIsAsked);
            prepareNext();
            if (!run.peer().exists()) {
                output.add(false, ByteBuffer.allocate(0)); // Makes the file, if the program has printed nothing.
            }
            if (measured.endedBy(Measurement.SIGKILL) && !loop.stopIsAsked()) {
                requireNoNewOutOfMemoryKill();
            }
            return SupervisorProtocol.encode(measured);
        }
    }

    private void requireNoNewOutOfMemoryKill() {
        long before = outOfMemoryKills;
        outOfMemoryKills = Procfs.outOfMemoryKills();
        if (outOfMemoryKills > before) {
            throw new JudgeException(
                    "the machine ran out of memory, and killed the program",
                    "free some, or run fewer programs at once");
        }
    }

    private ProcessTree start(Run run, CapturedOutput output) throws IOException {
        starting.lock();
        try {
            if (ending) {
                throw new IOException("the judge is shutting down");
            }
            ProcessTree tree = starter.start(run, output);
            current = tree;
            return tree;
        } finally {
            starting.unlock();
        }
    }

    private void prepareNext() {
        starting.lock();
        try {
            if (!ending) {
                starter.prepare();
            }
        } finally {
            starting.unlock();
        }
    }

    private void end() {
        ending = true;
        try {
            // A start may wait for ever on a named pipe whose other end has gone with the judge.
            if (!starting.tryLock(3, TimeUnit.SECONDS)) {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            }
            ProcessTree tree = current;
            if (tree != null) {
                tree.finish();
            }
            starter.close();
        } catch (IOException | InterruptedException e) {
            System.err.println(e.getMessage());
        }
    }
}
