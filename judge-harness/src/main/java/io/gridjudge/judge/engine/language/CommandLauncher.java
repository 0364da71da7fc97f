package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.Program.Invocation;
import java.util.List;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Starts a program by its language's command. Garbage alone must not be MLE, so a runtime that collects it is told the
 * limit. As for Java, no one setting may suit both a program that makes much garbage and one that keeps much. *
 * @param byMemoryKiB the ways to start it under a limit
 * @param heapIsFull the runtime's words when it has reached the limit that it was told, if it has any
 */
record CommandLauncher(
        LongFunction<List<Invocation>> byMemoryKiB,
        @Nullable Pattern heapIsFull) implements Program.Launcher {
    private static final long MIN_HEAP_MIB = 16;

    // The last words of C++, Rust and Python, and the first of Go, when they ask for more than the system gives.
    private static final Pattern SYSTEM_ABORT =
            Pattern.compile("(?s)terminat.*std::bad_alloc\\z|(^|\n)memory allocation of \\d+ bytes failed");
    private static final Pattern SYSTEM_EXIT = Pattern.compile(
            "(?s)Traceback \\(most recent call last\\).*\nMemoryError\\z|(^|\n)fatal error: (runtime: )?out of memory\n|\nRangeError: Array buffer allocation failed\n");

    static CommandLauncher of(List<String> command) {
        return new CommandLauncher(memoryKiB -> List.of(new Invocation(command)), null);
    }

    @Override
    public List<Invocation> invocations(long memoryKiB) {
        return byMemoryKiB.apply(memoryKiB);
    }

    static long heapMiB(long memoryKiB, long overheadMiB) {
        return Math.max(memoryKiB / 1024 - overheadMiB, MIN_HEAP_MIB);
    }

    @Override
    public Program.Refusal refusedMemory(Measurement run, ProcessSpec spec, String lastWords) {
        String said = lastWords.strip();
        if (heapIsFull != null && heapIsFull.matcher(said).find()) {
            return Program.Refusal.RUNTIME;
        }
        return (run.endedBy(Measurement.SIGABRT) ? SYSTEM_ABORT : SYSTEM_EXIT)
                        .matcher(said)
                        .find()
                ? Program.Refusal.SYSTEM
                : Program.Refusal.NOBODY;
    }
}
