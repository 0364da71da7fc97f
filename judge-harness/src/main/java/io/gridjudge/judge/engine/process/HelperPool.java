package io.gridjudge.judge.engine.process;

import com.sun.jna.Native;
import com.sun.jna.platform.FileMonitor;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import oshi.SystemInfo;

/** Keeps a judge's helper JVMs warm between requests. Each is started when no other of its kind is free. */
public final class HelperPool implements AutoCloseable {
    enum Kind {
        SUPERVISOR,
        COMPILER
    }

    public static final long COMPILER_MEMORY_KIB = 2 << 20;
    private static final String MAIN_PACKAGE = "io.gridjudge.judge.engine.supervisor.";

    final Machine machine;
    private final Meter meter;
    private final ClassArchives archives;
    private final Map<Kind, Deque<HelperJvm>> idle = new ConcurrentHashMap<>();

    public HelperPool(Meter meter) {
        this(meter, null);
    }

    public HelperPool(Meter meter, @Nullable Path archiveDirectory) {
        archives = new ClassArchives(archiveDirectory);
        this.meter = meter;
        machine = Machine.inspect(meter);
    }

    HelperJvm borrow(Kind kind) throws IOException {
        archives.noteUse(kind);
        for (HelperJvm warm; (warm = idle(kind).poll()) != null; ) {
            if (warm.isUsable()) {
                return warm;
            }
            warm.close();
        }
        return start(kind);
    }

    /** Has this many helpers start up, while the judge does other work. */
    void startAhead(Kind kind, int count) throws IOException {
        for (int missing = count - idle(kind).size(); missing > 0; missing--) {
            giveBack(kind, start(kind));
        }
    }

    private HelperJvm start(Kind kind) throws IOException {
        MachineFaults faults = new MachineFaults(machine);
        if (kind == Kind.COMPILER) {
            String heap = "-Xmx" + COMPILER_MEMORY_KIB + "k";
            List<String> arguments = new ArrayList<>(List.of("-Xms96m", heap, "-Duser.language=en"));
            arguments.addAll(launching(kind, "CompilerMain"));
            return new HelperJvm(arguments, faults::fault);
        }
        boolean exact = meter == Meter.KERNEL;
        List<String> arguments = new ArrayList<>(List.of("-Xmx64m", "--enable-native-access=ALL-UNNAMED"));
        // Compiling the code that runs only at the start costs more than it saves.
        arguments.add("-XX:CompileThresholdScaling=4");
        // Only the C library is loaded, so JNA need not ask ldconfig for the system's folders.
        // OSHI would keep its table of processes on Windows for 300 ms, and so miss a short run.
        arguments.add(exact ? "-Djna.platform.library.path=" : "-Doshi.util.memoizer.expiration=0");
        arguments.addAll(
                exact
                        ? launching(kind, "SupervisorMain", Native.class)
                        : launching(
                                kind,
                                "SupervisorMain",
                                Native.class,
                                FileMonitor.class,
                                SystemInfo.class,
                                Logger.class));
        arguments.addAll(List.of(meter.name(), "" + machine.memoryKiB()));
        return new HelperJvm(arguments, (cause, remedy) -> {
            JudgeException fault = faults.fault(cause, remedy);
            return !exact || !remedy.isEmpty()
                    ? fault
                    : new JudgeException(
                            cause,
                            ui -> fault.diagnostic(ui).remedy() + ". If it persists, try " + ui.flag(Option.METER)
                                    + "=portable");
        });
    }

    void giveBack(Kind kind, HelperJvm helper) {
        idle(kind).push(helper);
    }

    private Deque<HelperJvm> idle(Kind kind) {
        return idle.computeIfAbsent(kind, absent -> new ConcurrentLinkedDeque<>());
    }

    private List<String> launching(Kind kind, String main, Class<?>... libraries) {
        List<Path> classPath = Stream.concat(
                        Stream.of(HelperPool.class, StringUtils.class, IOUtils.class), Stream.of(libraries))
                .map(HelperPool::locationOf)
                .distinct()
                .toList();
        List<String> arguments = new ArrayList<>(archives.flagsFor(kind, classPath));
        arguments.addAll(List.of("-cp", StringUtils.join(classPath, File.pathSeparator), MAIN_PACKAGE + main));
        return arguments;
    }

    public static Path locationOf(Class<?> type) {
        URL location = type.getProtectionDomain().getCodeSource().getLocation();
        return FileUtils.toFile(location).toPath();
    }

    /** No request may be under way. */
    @Override
    public void close() {
        idle.values().forEach(helpers -> helpers.forEach(HelperJvm::askToExit));
        idle.values().forEach(helpers -> helpers.forEach(HelperJvm::close));
        archives.finish();
    }
}
