package io.gridjudge.judge.engine.supervisor;

import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import oshi.SystemInfo;
import oshi.software.os.OSProcess;
import oshi.software.os.OperatingSystem;

/**
 * A process tree on any system, known only from samples: it misses what happens between two of them. An orphan is recognised by
 * a random mark that it inherits in its environment.
 */
final class PortableProcessTree implements ProcessTree {
    private static final String MARK = "GRIDJUDGE_RUN";
    private static final int MAX_ROUNDS = 200;
    // Each takes the time since its last sample with it. A launcher's few helpers do not matter.
    private static final int MAX_ENDED_CHILDREN = 5;

    private final OperatingSystem system;
    private final String mark = UUID.randomUUID().toString();
    // Processes known not to be part of this tree.
    private final Set<ProcessHandle> strangers =
            new HashSet<>(ProcessHandle.allProcesses().toList());
    // Every process of the tree seen so far, with its CPU time. A handle never signals a later owner of its id.
    private final Map<ProcessHandle, Duration> members = new HashMap<>();
    private final long startNanos;
    private final Process process;
    private final List<CompletableFuture<?>> readers = new ArrayList<>();
    private Usage usage = Usage.NONE;
    private @Nullable End end;

    private PortableProcessTree(OperatingSystem system, Run run, CapturedOutput output) throws IOException {
        this.system = system;
        ProcessSpec spec = run.spec();
        ProcessBuilder builder = new ProcessBuilder(spec.command())
                .directory(spec.directory().toFile())
                .redirectInput(spec.input().toFile());
        if (run.peer().exists()) {
            builder.redirectOutput(spec.output().toFile());
        }
        builder.environment().clear();
        builder.environment().putAll(spec.environment());
        builder.environment().put(MARK, mark);
        startNanos = System.nanoTime();
        process = builder.start();
        members.put(process.toHandle(), Duration.ZERO);
        Executor ownThread = work -> new Thread(work, "reader").start();
        readers.add(CompletableFuture.runAsync(() -> copy(process.getInputStream(), false, output), ownThread));
        readers.add(CompletableFuture.runAsync(() -> copy(process.getErrorStream(), true, output), ownThread));
    }

    private static void copy(InputStream stream, boolean isError, CapturedOutput output) {
        try (stream) {
            byte[] buffer = new byte[64 << 10];
            for (int count; (count = stream.read(buffer)) >= 0; ) {
                output.add(isError, ByteBuffer.wrap(buffer, 0, count));
            }
        } catch (IOException closedAtTheExit) {
            // All that the program has written has been read.
        }
    }

    static Starter starter() {
        OperatingSystem system = new SystemInfo().getOperatingSystem();
        // The first look at a process is slow, and should not fall into the first run.
        system.getCurrentProcess();
        return (run, output) -> new PortableProcessTree(system, run, output);
    }

    @Override
    public long startNanos() {
        return startNanos;
    }

    @Override
    public synchronized Usage sample() {
        if (end != null) {
            return end.usage();
        }
        long residentKiB = 0;
        Set<ProcessHandle> seenBefore = Set.copyOf(members.keySet());
        for (ProcessHandle member : liveMembers()) {
            OSProcess figures = system.getProcess((int) member.pid());
            if (figures != null) {
                Duration used = Duration.ofMillis(figures.getUserTime() + figures.getKernelTime());
                members.merge(member, used, BinaryOperator.maxBy(Duration::compareTo));
                // Just after it is forked, a child shows its parent's memory.
                residentKiB += seenBefore.contains(member) ? figures.getResidentMemory() / 1024 : 0;
            }
        }
        usage = usage.atLeast(new Usage(members.values().stream().reduce(Duration.ZERO, Duration::plus), residentKiB));
        return usage;
    }

    @Override
    public synchronized boolean losesCpuTime() {
        return members.keySet().stream().filter(member -> !member.isAlive()).count() > MAX_ENDED_CHILDREN;
    }

    private List<ProcessHandle> liveMembers() {
        if (process.isAlive()) {
            process.descendants().forEach(descendant -> members.putIfAbsent(descendant, Duration.ZERO));
        }
        ProcessHandle.allProcesses()
                .filter(other -> !members.containsKey(other) && !strangers.contains(other))
                .filter(this::bearsMark)
                .forEach(orphan -> members.put(orphan, Duration.ZERO));
        return members.keySet().stream().filter(ProcessHandle::isAlive).toList();
    }

    private boolean bearsMark(ProcessHandle other) {
        OSProcess figures = system.getProcess((int) other.pid());
        Map<String, String> environment = figures == null ? Map.of() : figures.getEnvironmentVariables();
        boolean marked = mark.equals(environment.get(MARK));
        // An environment reads as empty while the process is starting, so only a full one settles the matter.
        if (!marked && !environment.isEmpty()) {
            strangers.add(other);
        }
        return marked;
    }

    @Override
    public synchronized boolean isActive() {
        return members.keySet().stream().anyMatch(member -> member.isAlive() && Procfs.isActive((int) member.pid()));
    }

    @Override
    public boolean awaitExit(Duration timeout) throws InterruptedException {
        return process.waitFor(timeout.toNanos(), TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        // An orphan that was missed may hold the pipes open.
        readers.forEach(reader -> Futures.join(reader.completeOnTimeout(null, 10, TimeUnit.SECONDS)));
    }

    @Override
    public synchronized End finish() {
        if (end == null) {
            boolean isIncomplete = losesCpuTime();
            Set<ProcessHandle> killed = new HashSet<>();
            // A process may have started another just before it was killed.
            for (int round = 0; round < MAX_ROUNDS; round++) {
                List<ProcessHandle> left = liveMembers();
                left.forEach(ProcessHandle::destroyForcibly);
                if (!killed.addAll(left)) {
                    break;
                }
            }
            end = new End(usage, process.onExit().join().exitValue(), 0, isIncomplete);
        }
        return end;
    }
}
