package io.gridjudge.judge.engine.supervisor;

import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.process.Procfs.Stat;
import io.gridjudge.judge.engine.supervisor.ProcessTree.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Polls this process's descendants for what the kernel's final figures lack: use so far, the memory of processes side by
 * side, and the time of children that nobody waits for. Where unsure it counts too little, never too much.
 */
final class TreeSampler {
    private static final long TICK_NANOS = 10_000_000;
    private static final long PAGE_KIB = Libc.getpagesize() / 1024;
    // Asking each of a JVM's twenty threads for children is costly, so until one has any, it is done only now and then.
    private static final int FEW_THREADS = 8;
    private static final int SAMPLES_A_SEARCH = 5;
    // A shell or two that wait for the program hold this much, nearly all of it shared. That is not worth a page walk.
    private static final long IDLE_SHELLS_KIB = 4 << 10;

    /** An id alone could be used again. */
    private record Identity(int pid, long startTick) {}

    /** Memory is read from a live thread: the first one may have ended, and then shows none. */
    private record Member(int pid, Stat stat, long ownNanos, int liveThread, long residentKiB, boolean borrowsMemory) {}

    /** A child, and its parent as it was just before. */
    private record Sighting(int child, Member parent) {}

    private final int ignoredChild;
    private List<Sighting> sightings = new ArrayList<>();
    private final Map<Identity, Long> lastOwnNanos = new HashMap<>();
    private List<Member> members = List.of();
    private long nanosEverSeen;
    private int samples;
    private boolean hasSeenChildren;
    Usage usage = Usage.NONE;
    // The kernel reaps such a child itself, and adds its time to nobody's; see getrusage(2).
    boolean hasSeenUnwaitedChild;

    TreeSampler(int ignoredChild) {
        this.ignoredChild = ignoredChild;
    }

    Usage sample() {
        samples++;
        hasSeenUnwaitedChild |= sightings.stream().anyMatch(TreeSampler::hasEndedUnwaited);
        sightings = new ArrayList<>();
        members = new ArrayList<>();
        // Parents come first, so a child that is waited for meanwhile is missed rather than counted twice.
        Procfs.children(Procfs.SELF).stream()
                .filter(child -> child != ignoredChild)
                .forEach(child -> add(child, Procfs.SELF));
        for (int next = 0; next < members.size(); next++) {
            int pid = members.get(next).pid();
            List<Integer> threads = Procfs.threads(pid);
            boolean asksAll = threads.size() <= FEW_THREADS || hasSeenChildren || samples % SAMPLES_A_SEARCH == 0;
            for (int thread : asksAll ? threads : List.of(pid)) {
                List<Integer> children = Procfs.children(pid, thread);
                hasSeenChildren |= !children.isEmpty();
                hasSeenUnwaitedChild |=
                        !children.isEmpty() && members.get(next).stat().ignoresChildren();
                for (int child : children) {
                    sightings.add(new Sighting(child, members.get(next)));
                    add(child, thread);
                }
            }
        }
        long liveNanos = 0;
        List<Member> settled = new ArrayList<>();
        for (Member member : members) {
            Stat stat = member.stat();
            Identity identity = new Identity(member.pid(), stat.startTick());
            Long before = lastOwnNanos.get(identity);
            long own = Math.max(member.ownNanos(), Objects.requireNonNullElse(before, 0L));
            lastOwnNanos.put(identity, own);
            nanosEverSeen += own - Objects.requireNonNullElse(before, 0L);
            liveNanos += member.ownNanos() + stat.childTicks() * TICK_NANOS;
            // A new process may have been caught between vfork and its parent's going to sleep.
            if (!member.borrowsMemory() && (before != null || !stat.hasNotExecuted())) {
                settled.add(member);
            }
        }
        Duration cpuTime = Duration.ofNanos(Math.max(liveNanos, nanosEverSeen));
        usage = usage.atLeast(new Usage(cpuTime, memoryKiB(settled)));
        return usage;
    }

    /** The flag SA_NOCLDWAIT cannot be read. But a child that is waited for adds its page faults to its parent's, where the kernel counts any. */
    private static boolean hasEndedUnwaited(Sighting seen) {
        Stat before = seen.parent().stat();
        return before.ownFaults() > 0
                && Procfs.stat(seen.child()).isEmpty()
                && Procfs.stat(seen.parent().pid())
                        .filter(now -> now.startTick() == before.startTick()
                                && now.residentPages() > 0
                                && now.childFaults() == before.childFaults())
                        .isPresent();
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
            long residentKiB = live.map(Stat::residentPages).orElse(0L) * PAGE_KIB;
            members.add(new Member(pid, stat, Libc.cpuNanos(pid), thread, residentKiB, borrows));
        });
    }

    private long memoryKiB(List<Member> processes) {
        long largest = processes.stream().mapToLong(Member::residentKiB).max().orElse(0);
        if (processes.stream().mapToLong(Member::residentKiB).sum()
                <= Math.max(largest + IDLE_SHELLS_KIB, usage.peakKiB())) {
            return largest;
        }
        // Pages shared after a fork must count once.
        long[] shares = processes.stream()
                .mapToLong(member -> Procfs.proportionalKiB(member.liveThread()))
                .toArray();
        if (LongStream.of(shares).sum() > usage.peakKiB()) {
            // The reads are no snapshot: a page counts too much if its sharing changes between them.
            Arrays.setAll(
                    shares,
                    i -> Math.min(
                            shares[i], Procfs.proportionalKiB(processes.get(i).liveThread())));
        }
        return Math.max(largest, LongStream.of(shares).sum());
    }

    /** A parent that starts children in turn may be seen asleep, and its child gone; so the children are listed anew. */
    boolean isActive() {
        return members.stream().anyMatch(member -> member.stat().state() == 'R')
                || Procfs.hasActiveDescendant(Procfs.SELF);
    }
}
