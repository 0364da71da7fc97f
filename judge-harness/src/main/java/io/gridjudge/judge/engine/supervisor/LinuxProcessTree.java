package io.gridjudge.judge.engine.supervisor;

import static io.gridjudge.judge.engine.supervisor.Libc.field;

import com.sun.jna.Memory;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.supervisor.ProcessTree.Usage;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A program under a subreaper: every orphan becomes a child of this process, so waiting for children until none is left
 * accounts for them all. Only children not yet waited for are signalled, and the groups that they lead: their ids cannot
 * have passed to a stranger.
 */
final class LinuxProcessTree implements ProcessTree {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    // Time that the samples have seen and the kernel's figures lack, beyond which that is no matter of rounding.
    private static final Duration MIN_LOST_TIME = Duration.ofMillis(20);

    private static final int MAX_LAST_READS = 64;
    // Only one tree at a time is waited for.
    private static final Memory USAGE = new Memory(Libc.STRUCT_BYTES);
    // A pipe of the usual size that is this full may soon make the program wait.
    private static final int MUCH_OUTPUT_BYTES = 32 << 10;

    private final ForkServer server;
    private final int pid;
    // Becomes readable when the program ends; -1 before Linux 5.3.
    private final int exitDescriptor;
    private int lastBytesRead = 1;
    private final ProcessSpec spec;
    private final CapturedOutput output;
    private final long startNanos = System.nanoTime();
    private final TreeSampler sampler;
    private boolean hasFailedToStart;
    private Usage reaped = Usage.NONE;
    private @Nullable End end;

    LinuxProcessTree(ForkServer server, int pid, ProcessSpec spec, CapturedOutput output) {
        this.server = server;
        this.pid = pid;
        exitDescriptor = Libc.openPidDescriptor(pid);
        sampler = new TreeSampler(server.pid);
        this.spec = spec;
        this.output = output;
    }

    @Override
    public long startNanos() {
        return startNanos;
    }

    @Override
    public synchronized Usage sample() {
        return end != null ? end.usage() : sampler.sample();
    }

    @Override
    public synchronized boolean losesCpuTime() {
        return sampler.hasSeenUnwaitedChild;
    }

    @Override
    public synchronized boolean isActive() {
        return sampler.isActive();
    }

    @Override
    public boolean awaitExit(Duration timeout) {
        long deadline = System.nanoTime() + timeout.toNanos();
        for (long left = timeout.toNanos(); left > 0; left = deadline - System.nanoTime()) {
            // Waking this process for each line would cost the program time, so one that writes a little is left alone
            // for a millisecond.
            boolean writesLittle = lastBytesRead > 0 && lastBytesRead < MUCH_OUTPUT_BYTES;
            server.pipes.await(
                    exitDescriptor,
                    !writesLittle,
                    writesLittle || exitDescriptor < 0 ? 1 : (int) (left / 1_000_000) + 1);
            int exit = Libc.exitOf(pid, Libc.WNOHANG);
            if (exit != Libc.RUNNING) {
                hasFailedToStart = exit != 0
                        && Procfs.stat(pid).filter(Procfs.Stat::hasNotExecuted).isPresent();
                return true;
            }
            lastBytesRead = server.pipes.read(output);
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        Libc.close(exitDescriptor);
        // A process outside the tree may have been handed a pipe, and write on.
        for (int round = 0; round < MAX_LAST_READS && server.pipes.read(output) > 0; round++) {}
        if (hasFailedToStart) {
            String said = StringUtils.substringAfter(ProgramOutput.firstLine(ProgramOutput.head(spec.errors())), ": ");
            throw new JudgeException(
                    "cannot start " + spec.command().get(0) + " (" + said.replaceFirst(".*exec: ", "") + ")",
                    "check that it and its interpreter exist, and that programs may run from that folder");
        }
    }

    @Override
    public synchronized End finish() throws IOException {
        if (end == null) {
            // Mostly the program has ended and left none, and the server can stay.
            boolean hasEnded = Libc.exitOf(pid, Libc.WNOHANG) >= 0;
            boolean isAlone = hasEnded && Procfs.orphansAdopted().equals(List.of(pid));
            if (!isAlone) {
                server.kill();
                killWithGroup(pid);
            }
            int[] status = new int[1];
            if (reapAndCount(pid, status, 0) != pid) {
                throw new IOException("the program's exit status was lost");
            }
            end = new End(reaped, (status[0] >> 8) & 0xFF, status[0] & 0x7F, false);
            if (!isAlone) {
                endDescendants();
            }
            // When the first process of a PID namespace is killed, the kernel forgets the others, through no fault of
            // theirs.
            boolean isIncomplete = sampler.hasSeenUnwaitedChild
                    || (hasEnded
                            && sampler.usage
                                            .cpuTime()
                                            .compareTo(reaped.cpuTime().plus(MIN_LOST_TIME))
                                    > 0);
            end = new End(reaped.atLeast(sampler.usage), end.exitStatus(), end.signal(), isIncomplete);
        }
        return end;
    }

    /** Each round kills one generation, whose children this process then adopts. */
    private void endDescendants() throws IOException {
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        for (int child; (child = reapAndCount(-1, new int[1], Libc.WNOHANG)) >= 0; ) {
            if (System.nanoTime() - deadline > 0) {
                throw new IOException("a process that the program started cannot be ended; end it by hand");
            }
            if (child == 0) {
                Procfs.children(Procfs.SELF).forEach(LinuxProcessTree::killWithGroup);
                LockSupport.parkNanos(500_000);
            }
        }
    }

    private static void killWithGroup(int child) {
        Libc.kill(-child, Libc.SIGKILL);
        Libc.kill(child, Libc.SIGKILL);
    }

    private int reapAndCount(int which, int[] status, int options) {
        int child = Libc.reap(which, status, options, USAGE);
        if (child > 0) {
            // struct rusage starts with user and system time, each in seconds and microseconds, then ru_maxrss.
            long micros = 1_000_000 * (field(USAGE, 0) + field(USAGE, 2)) + field(USAGE, 1) + field(USAGE, 3);
            reaped = new Usage(reaped.cpuTime().plusNanos(1000 * micros), Math.max(reaped.peakKiB(), field(USAGE, 4)));
        }
        return child;
    }
}
