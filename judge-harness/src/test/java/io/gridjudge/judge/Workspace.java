package io.gridjudge.judge;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.run.JudgeSettings;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.CallExecutor;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/** A problems directory in a test's own folder. The tests' classes are the project's class path. */
public record Workspace(Path root) implements Project {
    /** Scripts stand in for solutions where the language does not matter, since they start at once. */
    public static final String SHELL = "languages: {shell: {extensions: [sh], run: [sh, '${source}']}}\n";

    // They end with the tests' JVM, when their input closes.
    private static final Map<Meter, HelperPool> SHARED_HELPERS = new ConcurrentHashMap<>();

    /** Opens a judge whose helper JVMs are warm from earlier tests. */
    public static Judge open(JudgeConfig config) {
        JudgeSettings settings = config.settings();
        return new Judge(settings, SHARED_HELPERS.computeIfAbsent(settings.meter(), HelperPool::new), () -> {});
    }

    public static String java(String body) {
        return "import java.util.*; public class Main { public static void main(String[] args) throws Exception {\n"
                + body + "\n}}";
    }

    public static Map<String, SolutionResult> byName(Results results) {
        return results.problems().get(0).solutions().stream()
                .collect(Collectors.toMap(SolutionResult::name, solution -> solution));
    }

    public static List<String> texts(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Diagnostic::toString).toList();
    }

    public Path file(String name) {
        return root.resolve("problems").resolve(name);
    }

    public Workspace write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public Workspace write(String name, byte[] bytes) {
        try {
            Path file = file(name).normalize();
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds the problem "p", with one case whose answer is "ok". */
    public Workspace withLimits(String limits) {
        return write("judge.yaml", SHELL)
                .write(
                        "p/problem.yaml",
                        "problem_format_version: 2025-09\nlimits: {" + limits
                                + (limits.contains("memory") ? "" : ", memory: 256") + "}\n")
                .write("p/1.in", "in\n")
                .write("p/1.ans", "ok\n");
    }

    /** Adds a case to the problem "p". */
    public Workspace withCase(String name, String input, String answer) {
        return write("p/" + name + ".in", input + "\n").write("p/" + name + ".ans", answer + "\n");
    }

    public JudgeConfig config() {
        return new JudgeConfig(file(""))
                .baseDirectory(root)
                .project(this)
                .workDirectory(buildDirectory())
                .startupCacheDirectory(Path.of("target/class-archives"))
                .threads(2);
    }

    public ProblemFolders folders() {
        return new ProblemFolders(
                config().settings().source(), () -> buildDirectory().resolve("" + UUID.randomUUID()));
    }

    public <T> T call(Function<Judge, T> call) {
        return call(config(), call);
    }

    public static <T> T call(JudgeConfig config, Function<Judge, T> call) {
        try (Judge judge = open(config)) {
            return call.apply(judge);
        }
    }

    /** For a test of what lies below the goals. */
    public static <T> T inCall(JudgeConfig config, IOFunction<Call, T> work) {
        JudgeSettings settings = config.settings();
        try (CallExecutor calls =
                new CallExecutor(settings, SHARED_HELPERS.computeIfAbsent(settings.meter(), HelperPool::new))) {
            return calls.execute(JudgeListener.NONE, work);
        }
    }

    public Results judge(Selection selection) {
        return call(judge -> judge.verify(selection));
    }

    public Results judge() {
        return call(Judge::verify);
    }

    @Override
    public List<Path> classPath() {
        return List.of(Path.of("target/test-classes").toAbsolutePath());
    }

    @Override
    public Instant startTime() {
        return Instant.now().minusSeconds(3600);
    }

    @Override
    public Path buildDirectory() {
        return root.resolve("target");
    }

    /** Returns the only solution, from a judging in which its problem is sound. */
    public static SolutionResult only(Results results) {
        assertThat(results.problems())
                .allSatisfy(problem -> assertThat(problem.error()).isNull());
        assertThat(results.solutions()).hasSize(1);
        return results.solutions().findFirst().orElseThrow();
    }

    /** Writes a shell script outside the problems, and returns its path. */
    public Path script(String name, String body) {
        Path file = write("../" + name, "#!/bin/sh\n" + body + "\n").root().resolve(name);
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    /** Returns a C program that has the usual headers. */
    public static String c(String body) {
        return Stream.of("pthread", "signal", "stdio", "stdlib", "sys/mman", "sys/wait", "time", "unistd")
                        .map("#include <%s.h>\n"::formatted)
                        .collect(Collectors.joining())
                + "int main(void) {" + body + "}";
    }

    /** Fails unless there are solutions, and each is judged and meets its expectation. */
    public static Map<String, SolutionResult> assertAsExpected(Results results) {
        assertThat(results.errors()).isEmpty();
        assertThat(results.failures()).isEmpty();
        assertThat(results.problems().get(0).notJudged()).isEmpty();
        return byName(results);
    }
}
