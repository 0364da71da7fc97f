package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Language;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * A main class, with flags under which a program that fits its limit passes. No one heap size does that: a heap as large
 * as the limit lets garbage grow past it, and a smaller one refuses an array that would fit. So there are three tries.
 */
public record JavaLauncher(
        BuildContext context,
        Language.Options options,
        List<Path> classPath,
        String mainClass,
        JavaMethods.@Nullable Call call)
        implements Program.Launcher {
    JavaLauncher(BuildContext context, Language.Options options, List<Path> classPath, String mainClass) {
        this(context, options, classPath, mainClass, null);
    }

    // Made by the JVM itself, so that no printed words or exit status can pass for an OutOfMemoryError.
    private static final String OUT_OF_MEMORY_MARK =
            ".judge-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    private static final int OUT_OF_MEMORY_STATUS = 3;
    // The JDK throws this itself, and so leaves no mark, for a string or list longer than any array.
    private static final Pattern TOO_LONG = Pattern.compile(
            "OutOfMemoryError: (Required (array )?length|Overflow|UTF16 String size).*\\R\\tat java\\.base/");
    // The JVM refuses to start if these contradict each other, so the problem's own replace the judge's.
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC");
    private static final Pattern HEAP_SIZE = Pattern.compile("-Xm[sx].*|-XX:(Initial|Max)HeapSize=.*");

    private static final long OVERHEAD_MIB = 48; // What a JVM needs beside its heap.
    private static final long MIN_HEAP_MIB = 8;
    private static final long MAX_HEAP_MIB = 1 << 20;
    private static final long MAX_SMALL_YOUNG_MIB = 8;
    private static final long MAX_STACK_MIB = 1024;

    /** Resident memory decides on buffers outside the heap, and the JVM's warnings stay out of the program's output. */
    private static final String FLAGS = """
            -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:SurvivorRatio=4 -XX:MaxDirectMemorySize=1024g
            -XX:+DisplayVMOutputToStderr -Xlog:disable -XX:-UsePerfData
            -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en -Duser.country=US -Djava.io.tmpdir=.
            -XX:+ExitOnOutOfMemoryError -XX:OnOutOfMemoryError=echo>""" + OUT_OF_MEMORY_MARK;

    /** Tries the options that a problem gives the JVM, since a JVM that refuses them would look like a program that crashes. */
    static void requireOptionsAccepted(Language language, Confinement confinement, BuildContext context) {
        List<String> command = new ArrayList<>(List.of(context.jvm.java().toString(), "-XX:+DisplayVMOutputToStderr"));
        command.addAll(language.options().forJvm());
        command.add("-version");
        try {
            if (!language.options().forJvm().isEmpty()) {
                context.once(
                        command,
                        String.class,
                        () -> context.newDirectory(confinement).run(command, Map.of()));
            }
        } catch (CompileException e) {
            throw new JudgeException(
                            "the JVM does not take the options of " + language.name(),
                            "correct them under languages in judge.yaml")
                    .withDetails("" + e.getMessage());
        }
    }

    @Override
    public List<Program.Invocation> invocations(long memoryKiB) {
        long limit = Math.max(memoryKiB / 1024, MIN_HEAP_MIB);
        // The system refuses a first heap that it could never provide, and garbage must not fill the
        // context.runner.machine().
        long heap =
                Math.max(Math.min(limit - OVERHEAD_MIB, context.runner.machine().memoryKiB() / 1024 / 2), MIN_HEAP_MIB);
        String young = "-Xmn" + Math.min(heap / 4, MAX_SMALL_YOUNG_MIB) + "m";
        List<String> fast = List.of("-Xms" + heap + "m", "-Xmx" + heap + "m", "-XX:NewRatio=7");
        // Nearly all of this heap is for objects that last, at the price of more collections.
        List<String> roomy = List.of("-Xms" + heap + "m", "-Xmx" + heap + "m", young);
        // This one grows only as far as the live objects need, and resident memory decides.
        List<String> growing =
                List.of("-Xms4m", "-Xmx" + Math.min(limit, MAX_HEAP_MIB) + "m", "-Xmn2m", "-XX:MinHeapFreeRatio=15");
        return List.of(command(fast, limit), command(roomy, limit), command(growing, limit));
    }

    private Program.Invocation command(List<String> heapFlags, long limitMiB) {
        List<String> command = new ArrayList<>(List.of(context.jvm.java().toString()));
        command.addAll(List.of(StringUtils.split(FLAGS)));
        if (options.forJvm().stream().anyMatch(COLLECTOR.asMatchPredicate())) {
            command.removeIf(COLLECTOR.asMatchPredicate());
        }
        command.addAll(options.forJvm().stream().anyMatch(HEAP_SIZE.asMatchPredicate()) ? List.of() : heapFlags);
        command.add("-Xss"
                + Math.min(
                        Math.min(limitMiB, MAX_STACK_MIB),
                        context.runner.machine().usableKiB() / 1024) + "m");
        // Lines end as on the sites, on Windows too.
        command.addAll(SystemUtils.IS_OS_WINDOWS ? List.of("-Dline.separator=\n") : List.of());
        options.defines().forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.addAll(options.forJvm());
        String own = StringUtils.join(classPath, File.pathSeparator);
        command.addAll(
                call == null
                        ? List.of("-cp", own, mainClass)
                        : List.of(
                                "-cp",
                                own + File.pathSeparator + call.driver(),
                                MethodDriver.class.getName(),
                                mainClass,
                                call.name(),
                                call.descriptor()));
        return new Program.Invocation(command);
    }

    @Override
    public Program.Refusal refusedMemory(Measurement run, ProcessSpec spec, String lastWords) {
        boolean wasRefused =
                (run.exitStatus() == 1 && TOO_LONG.matcher(lastWords).find())
                        || (run.exitStatus() == OUT_OF_MEMORY_STATUS
                                && Files.exists(spec.directory().resolve(OUT_OF_MEMORY_MARK)));
        return wasRefused ? Program.Refusal.RUNTIME : Program.Refusal.NOBODY;
    }
}
