package io.gridjudge.judge.supervisor;

import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A program under a subreaper: every orphan becomes a child of this process, so waiting for children until none is left
 * accounts for them all. Only children not yet waited for are signalled, and the groups that they lead: their ids cannot
 * have passed to a stranger.
 */
final class LinuxProcessTree implements ProcessTree {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    // The killed shell. Until it is waited for, it keeps the id of the program's process group reserved.
    private final int leader;
    private final int pid;
    private final long startNanos = System.nanoTime();
    private final TreeSampler sampler = new TreeSampler();
    private Usage reaped = Usage.NONE;
    private @Nullable End end;

    LinuxProcessTree(int leader, int pid) {
        this.leader = leader;
        this.pid = pid;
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
    public synchronized Duration waitedForCpu() {
        return sampler.waitedForCpu();
    }

    @Override
    public void awaitExit() {
        awaitExitOf(pid);
    }

    /** Leaves the child to be waited for again, so that its id stays reserved. */
    static void awaitExitOf(int child) {
        try (Memory info = new Memory(Libc.STRUCT_BYTES)) {

            Libc.retried(() -> Libc.waitid(Libc.P_PID, child, info, Libc.WEXITED | Libc.WNOWAIT));
        }
    }

    @Override
    public synchronized End finish() throws IOException {
        if (end == null) {
            killWithGroup(leader);
            killWithGroup(pid);
            int[] status = new int[1];
            // Not counted: its peak is the supervisor's.
            reap(leader, status, 0, null);
            if (reapAndCount(pid, status, 0) != pid) {
                throw new IOException("the program's exit status was lost");
            }
            end = new End(reaped, (status[0] >> 8) & 0xFF, status[0] & 0x7F);
            endDescendants();
            end = new End(reaped.atLeast(sampler.usage), end.exitStatus(), end.signal());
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
                Procfs.ownChildren().forEach(LinuxProcessTree::killWithGroup);
                LockSupport.parkNanos(500_000);
            }
        }
    }

    private static void killWithGroup(int child) {
        Libc.kill(-child, Libc.SIGKILL);
        Libc.kill(child, Libc.SIGKILL);
    }

    private int reapAndCount(int which, int[] status, int options) {
        try (Memory usage = new Memory(Libc.STRUCT_BYTES)) {
            int child = reap(which, status, options, usage);
            if (child > 0) {
                // struct rusage starts with user and system time, each in seconds and microseconds, then ru_maxrss.
                long micros = 1_000_000 * (field(usage, 0) + field(usage, 2)) + field(usage, 1) + field(usage, 3);
                reaped = new Usage(
                        reaped.cpuTime().plusNanos(1000 * micros), Math.max(reaped.peakKiB(), field(usage, 4)));
            }
            return child;
        }
    }

    private static long field(Memory struct, int index) {
        return struct.getNativeLong((long) index * NativeLong.SIZE).longValue();
    }

    static void reapAll() {
        while (reap(-1, new int[1], 0, null) > 0) {}
    }

    private static int reap(int which, int[] status, int options, @Nullable Pointer usage) {
        return Libc.retried(() -> Libc.wait4(which, status, options | Libc.WALL, usage));
    }
}
