package io.gridjudge.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Judges a workspace in a JVM of its own, for what a process inherits from its surroundings. Its heap has 256 MiB. It first imports what the variable IMPORT names. */
public record ForkedJudge(Workspace work) {
    public static void main(String[] args) {
        Workspace work = new Workspace(Path.of(args[0]));
        JudgeConfig config = work.config()
                .cacheDirectory(work.root().resolve("cache"))
                .sandbox(args.length > 1 ? Sandbox.valueOf(args[1]) : Sandbox.AUTO);
        try (Judge judge = Judge.open(config)) {
            Optional.ofNullable(System.getenv("IMPORT"))
                    .ifPresent(from -> judge.newProblem(null, Path.of(from), JudgeListener.NONE));
            Results results = judge.verify(new Selection().incremental(true));
            results.warnings().forEach(System.out::println);
            for (ProblemResult problem : results.problems()) {
                Optional.ofNullable(problem.error()).ifPresent(error -> System.out.println("broken " + error));
                problem.solutions()
                        .forEach(one -> System.out.println(one.name() + " " + one.verdict() + " " + one.message()));
            }
        } catch (JudgeException e) {
            System.out.println("refused " + e.getMessage());
        }
    }

    /** Runs a shell script in which "$@" starts the judge. Returns each solution's name, verdict and message. */
    public String run(String script) throws IOException, InterruptedException {
        Path output = work.root().resolve("printed");
        Process shell = start(script, output);
        try {
            assertThat(shell.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            shell.destroyForcibly();
        }
        return Files.readString(output);
    }

    public Process start(String script, Path output) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                "bash",
                "-c",
                script,
                "bash",
                java,
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                ForkedJudge.class.getName(),
                work.root().toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("ROOT", work.root().toString());
        return builder.redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Like {@link #run}, in new namespaces. The test is skipped where the system grants none. */
    public String runUnshared(String flags, String script) throws IOException, InterruptedException {
        assumeTrue(run("unshare " + flags + " true && echo yes").contains("yes"), "needs user namespaces");
        return run("unshare " + flags + " bash '" + work.script("unshared", script) + "' \"$@\"");
    }
}
