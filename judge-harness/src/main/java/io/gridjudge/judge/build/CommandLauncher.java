package io.gridjudge.judge.build;

import io.gridjudge.judge.build.Program.Invocation;
import io.gridjudge.judge.problem.Language.Platform;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Starts a program by its language's command. Garbage alone must not be MLE, so a runtime that collects it is told the
 * limit. As for Java, no one setting may suit both a program that makes much garbage and one that keeps much. */
record CommandLauncher(List<String> command, Platform platform) implements Program.Launcher {
    // What each runtime needs beside its heap.
    private static final long NODE_MIB = 48;

    private static final long GO_MIB = 16;
    private static final long MIN_HEAP_MIB = 16;
    private static final long MAX_NODE_STACK_KIB = 1 << 20;

    // The last words of C++, Rust and Python, and the first of Go, when they ask for more than the system gives.
    private static final Pattern SYSTEM_ABORT =
            Pattern.compile("(?s)terminat.*std::bad_alloc\\z|(^|\n)memory allocation of \\d+ bytes failed");
    private static final Pattern SYSTEM_EXIT = Pattern.compile(
            "(?s)Traceback \\(most recent call last\\).*\nMemoryError\\z|(^|\n)fatal error: (runtime: )?out of memory\n|\nRangeError: Array buffer allocation failed\n");
    private static final Map<Platform, Pattern> HEAP_IS_FULL = Map.of(
            Platform.NODE,
                    Pattern.compile(
                            "(?m)^FATAL ERROR: .*JavaScript heap out of memory|^# Fatal JavaScript invalid size error"),
            Platform.MONO,
                    Pattern.compile(
                            "(?m)^(Unhandled Exception: ?\\R?|.*UNHANDLED EXCEPTION: )(System\\.)?OutOfMemoryException"));

    @Override
    public List<Invocation> invocations(long memoryKiB) {
        return switch (platform) {
            case NODE ->
                List.of(
                        node(memoryKiB, heapMiB(memoryKiB / 4 * 3, NODE_MIB), 8),
                        node(memoryKiB, heapMiB(memoryKiB, NODE_MIB), 1));
            case GO -> List.of(new Invocation(command, Map.of("GOMEMLIMIT", heapMiB(memoryKiB, GO_MIB) + "MiB")));
            case MONO ->
                List.of(
                        new Invocation(command),
                        new Invocation(
                                command,
                                Map.of(
                                        "MONO_GC_PARAMS",
                                        "major=marksweep,soft-heap-limit=" + heapMiB(memoryKiB / 2, 0) + "m")));
            // Its own nursery is half of the processor's cache, which on a server is beyond any limit. Told a limit, it
            // gives up early.
            case PYPY ->
                List.of(
                        new Invocation(command, Map.of("PYPY_GC_NURSERY", "4MB")),
                        new Invocation(
                                command,
                                Map.of(
                                        "PYPY_GC_NURSERY",
                                        "1MB",
                                        "PYPY_GC_MAX_DELTA",
                                        "16MB",
                                        "PYPY_GC_INCREMENT_STEP",
                                        "1GB")));
            default -> List.of(new Invocation(command));
        };
    }

    private Invocation node(long memoryKiB, long oldMiB, int semiSpaceMiB) {
        List<String> sized = new ArrayList<>(command);
        sized.addAll(
                1,
                List.of(
                        "--stack-size=" + Math.min(memoryKiB, MAX_NODE_STACK_KIB),
                        "--max-old-space-size=" + oldMiB,
                        "--max-semi-space-size=" + semiSpaceMiB));
        return new Invocation(sized);
    }

    private static long heapMiB(long memoryKiB, long overheadMiB) {
        return Math.max(memoryKiB / 1024 - overheadMiB, MIN_HEAP_MIB);
    }

    @Override
    public Program.Refusal refusedMemory(Measurement run, ProcessSpec spec, String lastWords) {
        String said = lastWords.strip();
        if (HEAP_IS_FULL.containsKey(platform)
                && HEAP_IS_FULL.get(platform).matcher(said).find()) {
            return Program.Refusal.RUNTIME;
        }
        return (run.endedBy(Measurement.SIGABRT) ? SYSTEM_ABORT : SYSTEM_EXIT)
                        .matcher(said)
                        .find()
                ? Program.Refusal.SYSTEM
                : Program.Refusal.NOBODY;
    }
}
