package io.gridjudge.judge.engine.process;

import io.gridjudge.judge.JudgeException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads {@code /proc}. A process may end at any moment, and then reads as nothing; so does all where there is no /proc. */
public final class Procfs {
    public static final int SELF = (int) ProcessHandle.current().pid();
    private static final Pattern PSS = Pattern.compile("(?m)^Pss:\\s*(\\d+)");
    private static final Pattern OOM_KILLS = Pattern.compile("(?m)^oom_kill (\\d+)");
    private static final int FORKED_WITHOUT_EXEC = 0x40;
    private static final int SIGCHLD = 17;
    // Some kernels are built without these lists. Scanning every process is then the slower way.
    private static final boolean LISTS_CHILDREN = Files.exists(Path.of(threadFile(SELF, SELF, "children")));

    /** {@code childTicks} are the time of the children that it has waited for, in ticks of 10 ms. Faults are minor page faults. */
    public record Stat(
            char state,
            boolean hasNotExecuted,
            boolean ignoresChildren,
            long ownFaults,
            long childFaults,
            long childTicks,
            long startTick,
            long residentPages) {}

    /** Throws {@link JudgeException} if the ids in /proc are not those that signals go to; see pid_namespaces(7). */
    public static void requireOwnNamespace() {
        String status = read("/proc/self/status");
        boolean isOwn = status.contains("\nPid:\t" + SELF + "\n") && !status.matches("(?s).*\nNSpid:\t\\d+\t.*");
        if (!isOwn && System.getProperty("os.name").equals("Linux")) {
            throw new JudgeException(
                    "/proc does not show this process's PID namespace, so no run could be measured or ended safely",
                    "mount /proc inside the namespace, as unshare does with --mount-proc");
        }
    }

    /** Returns the figures of the whole process. For a thread, the state and the start are that thread's own. */
    public static Optional<Stat> stat(int thread) {
        String[] fields = afterName(read("/proc/" + thread + "/stat")).split(" ", -1);
        if (fields.length < 31) {
            return Optional.empty();
        }
        return Optional.of(new Stat(
                fields[0].charAt(0),
                (Long.parseLong(fields[6]) & FORKED_WITHOUT_EXEC) != 0,
                (Long.parseLong(fields[30]) >> (SIGCHLD - 1) & 1) != 0,
                Long.parseLong(fields[7]),
                Long.parseLong(fields[8]),
                Long.parseLong(fields[13]) + Long.parseLong(fields[14]),
                Long.parseLong(fields[19]),
                Long.parseLong(fields[21])));
    }

    /** The name before the fields may itself hold spaces and brackets. */
    private static String afterName(String stat) {
        return stat.substring(stat.lastIndexOf(')') + 1).strip();
    }

    /** Tells whether a thread runs, or waits only for a processor or a disk. */
    static boolean isThreadActive(int thread) {
        String fields = afterName(read(threadFile(thread, thread, "stat")));
        return fields.startsWith("R") || fields.startsWith("D");
    }

    public static boolean isActive(int pid) {
        return threads(pid).stream().anyMatch(Procfs::isThreadActive);
    }

    public static boolean hasActiveDescendant(int pid) {
        Deque<Integer> left = new ArrayDeque<>(children(pid));
        while (!left.isEmpty() && !isActive(left.getFirst())) {
            left.addAll(children(left.removeFirst()));
        }
        return !left.isEmpty();
    }

    /** Returns the kernel's id of the calling thread, or 0 if it is unknown. */
    static int currentThread() {
        return NumberUtils.toInt(StringUtils.substringBefore(read("/proc/thread-self/stat"), " "));
    }

    /** Returns resident memory with each shared page split among its users. It costs a walk of the page tables. */
    public static long proportionalKiB(int pid) {
        return number(PSS, "/proc/" + pid + "/smaps_rollup");
    }

    /** Counts the processes that the kernel has killed for lack of memory, on the whole machine. */
    public static long outOfMemoryKills() {
        return number(OOM_KILLS, "/proc/vmstat");
    }

    private static long number(Pattern line, String file) {
        Matcher found = line.matcher(read(file));
        return found.find() ? Long.parseLong(found.group(1)) : 0;
    }

    public static List<Integer> threads(int pid) {
        return numberedEntries(Path.of("/proc/" + pid + "/task"));
    }

    public static List<Integer> children(int pid, int thread) {
        if (LISTS_CHILDREN) {
            return numbers(read(threadFile(pid, thread, "children")).split(" "));
        }
        Stream<ProcessHandle> found = ProcessHandle.of(pid).stream().flatMap(ProcessHandle::children);
        return thread == pid ? found.map(child -> (int) child.pid()).toList() : List.of();
    }

    public static List<Integer> children(int pid) {
        List<Integer> children = new ArrayList<>();
        threads(pid).forEach(thread -> children.addAll(children(pid, thread)));
        return children;
    }

    /** The kernel hands orphans to a subreaper's first thread. On a kernel without lists, its other children are among them. */
    public static List<Integer> orphansAdopted() {
        return children(SELF, SELF);
    }

    public static List<Integer> numberedEntries(Path folder) {
        return numbers(Objects.requireNonNullElse(folder.toFile().list(), new String[0]));
    }

    private static List<Integer> numbers(String[] words) {
        List<Integer> numbers = new ArrayList<>();
        for (String word : words) {
            if (!word.isBlank()) {
                numbers.add(Integer.valueOf(word));
            }
        }
        return numbers;
    }

    private static String threadFile(int pid, int thread, String name) {
        return "/proc/" + pid + "/task/" + thread + "/" + name;
    }

    static String read(String file) {
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readNBytes(Integer.MAX_VALUE), StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }

    /** Tells whether a TCP socket listens on a port. Where there is no /proc, it may. */
    public static boolean mayListenOn(int port) {
        String sockets = read("/proc/net/tcp") + read("/proc/net/tcp6");
        return sockets.isEmpty()
                || Pattern.compile(":%04X 0+:0000 0A ".formatted(port))
                        .matcher(sockets)
                        .find();
    }
}
