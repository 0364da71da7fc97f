package io.gridjudge.judge.supervisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The JVM that keeps javac warm. Unlike a thread of the judge, it can be ended in the middle of a compilation. */
final class CompilerMain {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    // It keeps its index of the JDK's classes, and making that is much of the cost of a small program.
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

    public static void main(String[] args) {
        CompilerMain main = new CompilerMain();
        RequestLoop.run((arguments, stop) -> main.compile(arguments));
    }

    /** Takes javac's arguments, with {@code -d} as the last option, and replies with its messages if it rejects the sources. */
    private List<?> compile(List<String> arguments) throws IOException {
        List<String> options = arguments.subList(0, arguments.indexOf("-d") + 2);
        List<String> sources = arguments.subList(options.size(), arguments.size());
        StringWriter said = new StringWriter();
        try {
            var task = compiler.getTask(said, files, null, options, null, files.getJavaFileObjectsFromStrings(sources));
            return task.call() ? List.of("") : List.of("", said);
        } catch (IllegalStateException e) {
            throw new IOException("javac itself failed on this file: " + e.getMessage(), e);
        }
    }
}
