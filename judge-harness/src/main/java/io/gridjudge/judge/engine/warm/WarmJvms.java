package io.gridjudge.judge.engine.warm;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.Once;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The warm JVMs of one call. A program runs in them only after it has once printed there what it prints in a fresh
 * process. Whatever goes wrong with a JVM, the run is made in a fresh process instead. Safe for several threads.
 */
public final class WarmJvms implements AutoCloseable {

    // A program that costs this many JVMs more than its share is quicker without them.
    private static final int MAX_LOSSES = 4;
    private static final int RUNS_FOR_A_LOSS = 10;
    private static final int JVMS_A_THREAD = 3;

    private final ProcessRunner runner;
    private final WorkDirectory work;
    private final int maxJvms;
    private final Map<Program, History> histories = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Deque<WarmJvm> idle = new ArrayDeque<>();

    public WarmJvms(ProcessRunner runner, WorkDirectory work, int threads) {
        this.runner = runner;
        this.work = work;
        maxJvms = JVMS_A_THREAD * threads;
    }

    /** How a program has done in them. Its folder holds the classes that they load for it, and nothing of another program. */
    private static final class History {
        final Path folder;
        final Once<String, Path> classes = new Once<>();
        final AtomicInteger credit = new AtomicInteger(MAX_LOSSES * RUNS_FOR_A_LOSS);
        volatile boolean isProven;

        History(Path folder) {
            this.folder = folder;
        }
    }

    /** Tells whether the program's next run would be a warm one. */
    public boolean serve(Program program) {
        History history = histories.get(program);
        return history != null && history.isProven && history.credit.get() > 0;
    }

    /**
     * Takes a spec whose command has a class path.
     *
     * @param isVariant whether other classes take the place of the program's own, so that the run says nothing about those
     */
    public Measurement run(Program program, ProcessSpec spec, boolean isVariant) throws IOException {
        History history = histories.computeIfAbsent(program, absent -> new History(work.newPath("warm")));
        if (serve(program)) {
            Optional<Measurement> warm = runWarm(history, program, spec, isVariant);
            if (warm.isPresent()) {
                return warm.get();
            }
        }
        Measurement fresh = runner.run(spec);
        if (!history.isProven
                && history.credit.get() > 0
                && !isVariant
                && fresh.succeeded()
                && Files.size(spec.output()) > 0) {
            try (RunFiles files = new RunFiles(work)) {
                ProcessSpec again =
                        files.spec(spec.command(), spec.input(), spec.caps()).wrappedBy(spec.wrapper());
                if (runWarm(history, program, again, false)
                                .filter(Measurement::succeeded)
                                .isPresent()
                        && Files.mismatch(spec.output(), again.output()) < 0) {
                    history.isProven = true;
                } else {
                    history.credit.set(0);
                }
            }
        }
        return fresh;
    }

    private Optional<Measurement> runWarm(History history, Program program, ProcessSpec spec, boolean isVariant) {
        List<String> command = spec.command();
        int option = command.indexOf("-cp");
        // A sandbox has the mounts of one program, so only unconfined programs share a JVM.
        var kind = new WarmJvm.Kind(
                command.subList(0, option),
                program.confinement(),
                spec.caps().memoryKiB(),
                spec.caps().outputBytes());
        WarmJvm jvm = null;
        try {
            List<String> classPath = new ArrayList<>();
            for (String entry : StringUtils.split(command.get(option + 1), File.pathSeparator)) {
                if (Files.isDirectory(Path.of(entry))) {
                    classPath.add("" + history.classes.get(entry, () -> redirected(Path.of(entry), history)));
                }
                classPath.add(entry);
            }
            jvm = borrow(kind).orElse(null);
            if (jvm == null) {
                Path main = history.classes.get("", () -> mainClassIn(history.folder.resolve("main")));
                jvm = new WarmJvm(
                        kind, main, ((Confinement) spec.wrapper()).reading(List.of(history.folder)), runner, work);
            }
            return Optional.of(jvm.run(classPath, command.subList(option + 2, command.size()), spec));
        } catch (IOException | JudgeException lost) {
            FileUtils.deleteQuietly(spec.errors().toFile());
            return Optional.empty();
        } finally {
            boolean isKept = jvm != null && jvm.isUsable;
            history.credit.addAndGet(isVariant ? 0 : isKept ? 1 : -RUNS_FOR_A_LOSS);
            if (jvm != null) {
                giveBack(jvm);
            }
        }
    }

    private Path redirected(Path classes, History history) throws IOException {
        Path copy = history.folder.resolve("" + work.newPath("classes").getFileName());
        ExitRedirect.copyClasses(classes, copy);
        return copy;
    }

    private static Path mainClassIn(Path folder) throws IOException {
        Path file = folder.resolve(WarmMain.class.getName().replace('.', '/') + ".class");
        PathUtils.createParentDirectories(file);
        Files.write(file, IOUtils.toByteArray(WarmMain.class.getResource("WarmMain.class")));
        return folder;
    }

    private synchronized Optional<WarmJvm> borrow(WarmJvm.Kind kind) {
        Optional<WarmJvm> found =
                idle.stream().filter(jvm -> jvm.kind.equals(kind)).findFirst();
        found.ifPresent(idle::remove);
        return found;
    }

    /** Beyond the bound, it is the JVM itself that goes: to end the oldest would cost every program its JVM in turn. */
    private void giveBack(WarmJvm jvm) {
        synchronized (this) {
            if (jvm.isUsable && idle.size() < maxJvms) {
                idle.push(jvm);
                return;
            }
        }
        jvm.close();
    }

    /** No run may be under way. Later runs start new JVMs. */
    @Override
    public synchronized void close() {
        idle.forEach(WarmJvm::close);
        idle.clear();
    }
}
