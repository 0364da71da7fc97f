package io.gridjudge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a main class did in a JVM of its own. */
public record JavaProcess(int status, String out, String err) {
    /** Runs {@code java ARGUMENTS}, keeping its streams in the given folder. */
    public static JavaProcess run(Path folder, String input, List<String> arguments)
            throws IOException, InterruptedException {
        return run(folder, input, java(arguments));
    }

    public static JavaProcess run(Path folder, String input, ProcessBuilder command)
            throws IOException, InterruptedException {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        Process process = command.redirectInput(
                        Files.writeString(folder.resolve("stdin"), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("the process ended")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new JavaProcess(
                process.exitValue(),
                Files.isRegularFile(out) ? new String(Files.readAllBytes(out), UTF_8) : "",
                new String(Files.readAllBytes(err), UTF_8));
    }

    public static ProcessBuilder java(List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }

    public static JavaProcess runMain(Path folder, String input, String classPath, Class<?> main, String... args)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(
                List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classPath, main.getName()));
        arguments.addAll(List.of(args));
        return run(folder, input, arguments);
    }
}
