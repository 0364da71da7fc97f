package io.gridjudge.judge.engine.process;

import com.sun.management.OperatingSystemMXBean;
import io.gridjudge.judge.Meter;
import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What a program can get here whatever its problem allows: the memory, and the limits that the judge has inherited. */
public record Machine(long memoryKiB, Map<Resource, Long> limits) {
    /** The limits of setrlimit(2) that bear on verdicts. */
    public enum Resource {
        CPU_TIME("cpu time", "-t", 1),
        FILE_SIZE("file size", "-f", 1024),
        DATA("data size", "-d", 1024),
        STACK("stack size", "-s", 1024),
        CORE("core file size", "-c", 1024),
        PROCESSES("processes", "-u", 1),
        OPEN_FILES("open files", "-n", 1),
        ADDRESS_SPACE("address space", "-v", 1024);

        private final String label;
        private final String flag;
        private final int unit;

        Resource(String label, String flag, int unit) {
            this.label = label;
            this.flag = flag;
            this.unit = unit;
        }

        /** Returns the kernel's number for it, which differs between processors, and is its row in the table. */
        public int number() {
            List<String> rows = Procfs.read("/proc/self/limits").lines().skip(1).toList();
            return (int) rows.stream()
                    .takeWhile(row -> !row.startsWith("Max " + label))
                    .count();
        }
    }

    /** The kernel meter raises soft limits, so there only the hard ones bind. */
    public static Machine inspect(Meter meter) {
        // In a container, this is the container's limit.
        long bytes =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return new Machine(bytes / 1024, inheritedLimits(meter));
    }

    public static Map<Resource, Long> inheritedLimits(Meter meter) {
        String table = Procfs.read("/proc/self/limits");
        Map<Resource, Long> limits = new EnumMap<>(Resource.class);
        for (Resource resource : Resource.values()) {
            String[] softAndHard = StringUtils.split(StringUtils.substringAfter(table, "Max " + resource.label));
            // The portable meter promises no stack but the system's usual one.
            int column = meter == Meter.KERNEL || resource == Resource.STACK ? 1 : 0;
            limits.put(
                    resource,
                    softAndHard.length < 2 ? Long.MAX_VALUE : NumberUtils.toLong(softAndHard[column], Long.MAX_VALUE));
        }
        return limits;
    }

    /** In seconds, bytes or pieces; {@link Long#MAX_VALUE} if there is no limit. */
    public long limit(Resource resource) {
        return limits.getOrDefault(resource, Long.MAX_VALUE);
    }

    /** Returns the most that one program may hold, so that the system never runs out. */
    public long usableKiB() {
        return memoryKiB / 10 * 9;
    }

    /** The stack limit is also the size of each new thread's stack, and the kernel refuses one beyond its memory. */
    public long stackBytes(long memoryLimitKiB) {
        long mappable = Math.min(usableKiB() * 1024, Math.min(limit(Resource.ADDRESS_SPACE), limit(Resource.DATA)) / 4);
        return Math.min(Math.min(2 * memoryLimitKiB * 1024, mappable), limit(Resource.STACK));
    }

    /** Returns the size at which a program's files stop growing: one byte too many, unless an inherited limit is lower. */
    public long maxFileBytes(long outputLimitBytes) {
        return Math.min(outputLimitBytes + 1, limit(Resource.FILE_SIZE));
    }

    /** As in "ulimit -s 8192". */
    String describe(Resource resource) {
        return "ulimit " + resource.flag + " " + limit(resource) / resource.unit;
    }

    /** Returns the limits that are set but usually are not, as the possible cause of a failure; else nothing. */
    String unusualLimits() {
        return Stream.of(Resource.values())
                .filter(resource -> resource != Resource.CORE && resource != Resource.STACK)
                .filter(resource -> limit(resource)
                        < (resource == Resource.PROCESSES || resource == Resource.OPEN_FILES ? 2048 : Long.MAX_VALUE))
                .map(this::describe)
                .collect(Collectors.joining(", "));
    }
}
