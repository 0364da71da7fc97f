package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.process.RunObserver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Stops a confined program that writes too much or starts too many processes. Without root, the kernel bounds only the
 * size of each file; and with root, it does not bound processes.
 */
final class Quota implements RunObserver {
    // Runtimes and compilers start a few threads for each processor.
    static final int MAX_TASKS = 256 + 4 * Runtime.getRuntime().availableProcessors();
    private static final long MIN_BYTES = 256 << 20;
    private static final int POLLS_A_COUNT_OF_BYTES = 5;

    private final List<WorkingFolder> folders;
    private final long maxBytes;
    private final int supervisor;
    private final RunObserver next;
    private int polls;
    private volatile Measurement.Stop passed = Measurement.Stop.NONE;

    /** It hands every event on to the next observer. */
    Quota(ProcessSpec spec, List<Path> otherFolders, int supervisor, RunObserver next) {
        folders = Stream.concat(Stream.of(spec.directory()), otherFolders.stream())
                .map(WorkingFolder::new)
                .toList();
        long given = bytes();
        if (given == Long.MAX_VALUE) {
            throw new JudgeException("the program is given more files than a sandbox takes", "pack them into fewer");
        }
        maxBytes = given + Math.max(MIN_BYTES, 2 * spec.caps().outputBytes());
        this.supervisor = supervisor;
        this.next = next;
    }

    Measurement applyTo(Measurement run) {
        return passed == Measurement.Stop.NONE ? run : run.stoppedAt(passed);
    }

    @Override
    public void starting(ProcessSpec spec) throws IOException {
        next.starting(spec);
    }

    @Override
    public boolean poll(ProcessSpec spec) throws IOException {
        // Many runs are just ending at the first poll, which would only hold them up.
        if (++polls == 1) {
            return next.poll(spec);
        }
        Set<Integer> processes = new LinkedHashSet<>();
        if (countTasks(processes) > MAX_TASKS) {
            passed = Measurement.Stop.PROCESSES;
        } else if (polls % POLLS_A_COUNT_OF_BYTES == 0 && bytes() > maxBytes - bytesInRemovedFiles(processes)) {
            passed = Measurement.Stop.FILES;
        }
        return passed == Measurement.Stop.NONE && next.poll(spec);
    }

    private long bytes() {
        long[] sizes = folders.stream().mapToLong(WorkingFolder::bytes).toArray();
        return ArrayUtils.contains(sizes, Long.MAX_VALUE)
                ? Long.MAX_VALUE
                : Arrays.stream(sizes).sum();
    }

    private int countTasks(Set<Integer> processes) {
        int tasks = 0;
        Deque<Integer> left = new ArrayDeque<>(Procfs.children(supervisor));
        while (!left.isEmpty() && tasks <= MAX_TASKS) {
            int process = left.pop();
            for (int thread : processes.add(process) ? Procfs.threads(process) : List.<Integer>of()) {
                tasks++;
                left.addAll(Procfs.children(process, thread));
            }
        }
        return tasks;
    }

    /** A file that is still open keeps its space. */
    private static long bytesInRemovedFiles(Set<Integer> processes) {
        Map<Object, Long> sizes = new HashMap<>();
        for (int process : processes) {
            Path open = Path.of("/proc/" + process + "/fd");
            for (int descriptor : Procfs.numberedEntries(open)) {
                try {
                    Map<String, Object> file =
                            Files.readAttributes(open.resolve("" + descriptor), "unix:nlink,size,fileKey");
                    if (Objects.equals(file.get("nlink"), 0)) {
                        sizes.put(file.get("fileKey"), (Long) file.get("size"));
                    }
                } catch (IOException closedMeanwhile) {
                    // Then it takes no space.
                }
            }
        }
        return sizes.values().stream().mapToLong(Long::longValue).sum();
    }

    @Override
    public void ended(ProcessSpec spec) throws IOException {
        if (passed == Measurement.Stop.NONE && bytes() > maxBytes) {
            passed = Measurement.Stop.FILES;
        }
        for (WorkingFolder folder : folders) {
            folder.removeSpecialFiles();
        }
        next.ended(spec);
    }
}
