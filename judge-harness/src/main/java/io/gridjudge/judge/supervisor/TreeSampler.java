package io.gridjudge.judge.supervisor;

import io.gridjudge.judge.supervisor.ProcessTree.Usage;
import io.gridjudge.judge.supervisor.Procfs.Stat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Polls this process's descendants for what the kernel's final figures lack: use so far, the memory of processes side by
 * side, and the time of children that nobody waits for. Where unsure it counts too little, never too much.
 */
final class TreeSampler {
    private static final int TICK_MILLIS = 10;
    // Asking each of a JVM's twenty threads for children is costly, so until one has any, it is done only now and then.
    private static final int FEW_THREADS = 8;
    private static final int SAMPLES_A_SEARCH = 5;

    /** An id alone could be used again. */
    private record Identity(int pid, long startTick) {}

    /** Memory is read from a live thread: the first one may have ended, and then shows none. */
    private record Member(int pid, Stat stat, int liveThread, long residentKiB, boolean borrowsMemory) {}

    private final Map<Identity, Long> lastOwnTicks = new HashMap<>();
    private List<Member> members = List.of();
    private long ticksEverSeen;
    private int samples;
    private boolean hasSeenChildren;
    Usage usage = Usage.NONE;

    Usage sample() {
        samples++;
        members = new ArrayList<>();
        // Parents come first, so a child that is waited for meanwhile is missed rather than counted twice.
        Procfs.ownChildren().forEach(child -> add(child, Procfs.SELF));
        for (int next = 0; next < members.size(); next++) {
            int pid = members.get(next).pid();
            List<Integer> threads = Procfs.threads(pid);
            boolean asksAll = threads.size() <= FEW_THREADS || hasSeenChildren || samples % SAMPLES_A_SEARCH == 0;
            for (int thread : asksAll ? threads : List.of(pid)) {
                List<Integer> children = Procfs.children(pid, thread);
                hasSeenChildren |= !children.isEmpty();
                children.forEach(child -> add(child, thread));
            }
        }
        long liveTicks = 0;
        List<Member> settled = new ArrayList<>();
        for (Member member : members) {
            Stat stat = member.stat();
            Long before = lastOwnTicks.put(new Identity(member.pid(), stat.startTick()), stat.ownTicks());
            ticksEverSeen += stat.ownTicks() - (before == null ? 0 : before);
            liveTicks += stat.ownTicks() + stat.childTicks();
            // A new process may have been caught between vfork and its parent's going to sleep.
            if (!member.borrowsMemory() && (before != null || !stat.hasNotExecuted())) {
                settled.add(member);
            }
        }
        Duration cpuTime = Duration.ofMillis(Math.max(liveTicks, ticksEverSeen) * TICK_MILLIS);
        usage = usage.atLeast(new Usage(cpuTime, memoryKiB(settled)));
        return usage;
    }

    private void add(int pid, int parentThread) {
        // A process whose parent ends during the walk can turn up under two parents.
        if (members.stream().anyMatch(member -> member.pid() == pid)) {
            return;
        }
        Procfs.stat(pid).ifPresent(stat -> {
            List<Integer> threads = stat.state() == 'Z' ? Procfs.threads(pid) : List.of();
            int thread = threads.stream().filter(id -> id != pid).findFirst().orElse(pid);
            Optional<Stat> live = thread == pid ? Optional.of(stat) : Procfs.stat(thread);
            // Between vfork and exec a child shows its parent's memory, while the parent's thread sleeps in state D.
            Optional<Stat> parent = stat.hasNotExecuted() ? Procfs.stat(parentThread) : Optional.empty();
            boolean borrows = parent.isPresent() && parent.get().state() == 'D';
            members.add(
                    new Member(pid, stat, thread, live.map(Stat::residentKiB).orElse(0L), borrows));
        });
    }

    private long memoryKiB(List<Member> processes) {
        long largest = processes.stream().mapToLong(Member::residentKiB).max().orElse(0);
        if (processes.stream().mapToLong(Member::residentKiB).sum() <= Math.max(largest, usage.peakKiB())) {
            return largest;
        }
        // Pages shared after a fork must count once.
        LongStream shares = processes.stream().mapToLong(member -> Procfs.proportionalKiB(member.liveThread()));
        return Math.max(largest, shares.sum());
    }

    Duration waitedForCpu() {
        long nanos = 0;
        for (Member member : members) {
            for (int thread : Procfs.threads(member.pid())) {
                nanos = Math.max(nanos, Procfs.runQueueNanos(member.pid(), thread));
            }
        }
        return Duration.ofNanos(nanos);
    }
}
