package io.gridjudge.judge.engine.supervisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.engine.process.SupervisorProtocol;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Compilation;
import io.gridjudge.judge.engine.process.SupervisorProtocol.CompilerEnd;
import java.io.IOException;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The JVM that keeps javac warm. Unlike a thread of the judge, it can be ended in the middle of a compilation. */
final class CompilerMain implements RequestLoop.Handler {
    // javac recurses once for each term of an expression, and generated sources have thousands.
    private static final long STACK_BYTES = 64 << 20;
    private static final long SAMPLE_MILLIS = 200;
    // javac cannot be interrupted. Letting it finish is mostly faster than warming up another.
    private static final int SAMPLES_AFTER_A_STOP = 5;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    // It keeps its index of the JDK's classes, and making that is much of the cost of a small program.
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(work -> new Thread(null, work, "javac", STACK_BYTES));

    public static void main(String[] args) {
        RequestLoop.run(new CompilerMain());
    }

    /** After a limit has been reached or a stop has been overdue, the judge ends this JVM. */
    @Override
    public List<?> answer(List<String> request, RequestLoop loop) throws IOException, InterruptedException {
        Compilation compilation = SupervisorProtocol.decodeCompilation(request);
        // Only CPU time counts, so that a busy machine fails no compilation.
        Duration deadline = cpuTime().plus(compilation.maxCpuTime());
        StringWriter said = new StringWriter();
        Future<CompilerEnd> end = thread.submit(() -> compile(compilation.arguments(), said));
        for (int sinceStop = 0; sinceStop < SAMPLES_AFTER_A_STOP && cpuTime().compareTo(deadline) <= 0; ) {
            try {
                return reply(end.get(SAMPLE_MILLIS, TimeUnit.MILLISECONDS), said.toString());
            } catch (TimeoutException stillCompiling) {
                sinceStop += loop.stopIsAsked() ? 1 : 0;
            } catch (ExecutionException e) {
                return replyTo(ExceptionUtils.getRootCause(e));
            }
        }
        return reply(CompilerEnd.OUT_OF_TIME, "");
    }

    /** Takes javac's arguments, with {@code -d} as the last option. */
    private CompilerEnd compile(List<String> arguments, StringWriter messages) {
        List<String> options = arguments.subList(0, arguments.indexOf("-d") + 2);
        List<String> sources = arguments.subList(options.size(), arguments.size());
        JavaCompiler.CompilationTask task;
        try {
            task = compiler.getTask(messages, files, null, options, null, files.getJavaFileObjectsFromStrings(sources));
        } catch (IllegalArgumentException e) {
            messages.append(e.getMessage());
            return CompilerEnd.BAD_OPTION;
        }
        return task.call() ? CompilerEnd.SUCCEEDED : CompilerEnd.REJECTED;
    }

    private static List<?> replyTo(Throwable failure) throws IOException {
        if (failure instanceof OutOfMemoryError || failure instanceof StackOverflowError) {
            return reply(CompilerEnd.OUT_OF_MEMORY, "");
        }
        throw new IOException("javac itself failed on this file: " + failure, failure);
    }

    private static List<?> reply(CompilerEnd end, String messages) {
        // javac catches these errors itself in most of its phases.
        boolean isExhausted = messages.contains("\nThe system is out of resources.");
        return List.of("", isExhausted ? CompilerEnd.OUT_OF_MEMORY : end, StringUtils.left(messages, 1 << 20));
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
