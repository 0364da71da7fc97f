package io.gridjudge.judge.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Jvm;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class CompileLimitsTest {
    @TempDir
    Path folder;

    private Code source(Language language, String name, String text, Duration limit) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        var limits = new CompileLimits(limit, CompileLimits.DEFAULT.memoryKiB());
        return new Code.Sources(
                file,
                language,
                Map.of(name, file),
                Map.of(),
                Map.of(),
                null,
                Code.Constants.NONE,
                Map.of(),
                limits,
                UTF_8);
    }

    private void assertOnlyTheFirstIsStopped(Code endless, Code plain) throws IOException {
        try (HelperPool pool = new HelperPool(Meter.KERNEL)) {
            ProgramBuilder builder =
                    new ProgramBuilder(new BuildContext(Jvm.current(), new ProcessRunner(pool), folder));

            assertThatThrownBy(() -> builder.build(new BuildTarget(endless, Confinement.NONE), KeptBuild.NONE))
                    .isInstanceOf(CompileException.class)
                    .hasMessageContaining("the compiler was stopped: it may take 1 s");
            assertThat(builder.build(new BuildTarget(plain, Confinement.NONE), KeptBuild.NONE)
                            .launcher()
                            .invocations(1 << 20))
                    .isNotEmpty();
        }
    }

    @Test
    void theWarmJavacIsStoppedAndReplaced() throws IOException {
        // Inferring one type for all these arguments takes javac many minutes.
        String arguments =
                IntStream.range(0, 2000).mapToObj("List.of(%d, 1L)"::formatted).collect(Collectors.joining(", "));

        assertOnlyTheFirstIsStopped(
                source(
                        Language.JAVA,
                        "A.java",
                        Workspace.java("var all = List.of(" + arguments + ");"),
                        Duration.ofSeconds(1)),
                source(Language.JAVA, "B.java", Workspace.java(""), Duration.ofSeconds(60)));
    }

    @Test
    void aCompilerThatWaitsIsStoppedToo() throws IOException {
        Language shell = Language.builtIn("shell", "sh", "sh ${source}", "true");

        assertOnlyTheFirstIsStopped(
                source(shell, "a.sh", "sleep 100", Duration.ofSeconds(1)),
                source(shell, "b.sh", "", Duration.ofSeconds(60)));
    }

    @ParameterizedTest
    @CsvSource({"5, 60", "90, 90"})
    void aPackageCanOnlyRaiseTheLimit(int given, int seconds) {
        Problem problem = new Workspace(folder)
                .withLimits("compilation_time: " + given)
                .write("p/a.c", "")
                .folders()
                .read("p");

        assertThat(((Code.Sources) problem.solutions().get(0).code())
                        .compileLimits()
                        .cpuTime())
                .hasSeconds(seconds);
    }
}
