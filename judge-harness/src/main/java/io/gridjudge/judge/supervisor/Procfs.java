package io.gridjudge.judge.supervisor;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code /proc}. A process may end at any moment, and then reads as nothing. */
final class Procfs {
    static final int SELF = (int) ProcessHandle.current().pid();
    private static final long PAGE_KIB = Libc.getpagesize() / 1024;
    private static final Pattern PSS = Pattern.compile("(?m)^Pss:\\s*(\\d+)");
    private static final int FORKED_WITHOUT_EXEC = 0x40;
    // Some kernels are built without these lists. Scanning every process is then the slower way.
    private static final boolean LISTS_CHILDREN = Files.exists(Path.of(threadFile(SELF, SELF, "children")));

    /** Times are in ticks of 10 ms; {@code childTicks} are those of the children that it has waited for. */
    record Stat(char state, boolean hasNotExecuted, long ownTicks, long childTicks, long startTick, long residentKiB) {}

    /** Returns the figures of the whole process. For a thread, the state and the start are that thread's own. */
    static Optional<Stat> stat(int thread) {
        String line = read("/proc/" + thread + "/stat");
        // The name before the fields may itself hold spaces and brackets.
        String[] fields = line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1);
        if (fields.length < 22) {
            return Optional.empty();
        }
        return Optional.of(new Stat(
                fields[0].charAt(0),
                (Long.parseLong(fields[6]) & FORKED_WITHOUT_EXEC) != 0,
                Long.parseLong(fields[11]) + Long.parseLong(fields[12]),
                Long.parseLong(fields[13]) + Long.parseLong(fields[14]),
                Long.parseLong(fields[19]),
                Long.parseLong(fields[21]) * PAGE_KIB));
    }

    /** Returns resident memory with each shared page split among its users. It costs a walk of the page tables. */
    static long proportionalKiB(int pid) {
        Matcher pss = PSS.matcher(read("/proc/" + pid + "/smaps_rollup"));
        return pss.find() ? Long.parseLong(pss.group(1)) : 0;
    }

    static long runQueueNanos(int pid, int thread) {
        String[] fields = read(threadFile(pid, thread, "schedstat")).split(" ", -1);
        return fields.length < 3 ? 0 : Long.parseLong(fields[1]);
    }

    static List<Integer> threads(int pid) {
        return numberedEntries(Path.of("/proc/" + pid + "/task"));
    }

    static List<Integer> children(int pid, int thread) {
        if (LISTS_CHILDREN) {
            return numbers(read(threadFile(pid, thread, "children")).split(" "));
        }
        Stream<ProcessHandle> found = ProcessHandle.of(pid).stream().flatMap(ProcessHandle::children);
        return thread == pid ? found.map(child -> (int) child.pid()).toList() : List.of();
    }

    static List<Integer> ownChildren() {
        List<Integer> children = new ArrayList<>();
        threads(SELF).forEach(thread -> children.addAll(children(SELF, thread)));
        return children;
    }

    static List<Integer> numberedEntries(Path folder) {
        return numbers(Objects.requireNonNullElse(folder.toFile().list(), new String[0]));
    }

    private static List<Integer> numbers(String[] words) {
        Stream<String> given = Stream.of(words).filter(word -> !word.isBlank());
        return given.map(Integer::valueOf).toList();
    }

    private static String threadFile(int pid, int thread, String name) {
        return "/proc/" + pid + "/task/" + thread + "/" + name;
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readNBytes(Integer.MAX_VALUE), StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
