package io.gridjudge.judge.engine.supervisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.engine.process.Environments;
import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.Procfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class SupervisorTest {
    private static final ProcessSpec.Caps CAPS =
            new ProcessSpec.Caps(Duration.ofSeconds(60), Duration.ofSeconds(60), 1 << 20, 1 << 20);
    /** Leaves a process in a session of its own that ignores SIGTERM and holds the output, and notes its id. */
    private static final String ESCAPE = "setsid sh -c 'trap \"\" TERM; echo $$ >id; mv id pid; exec sleep 100' &"
            + " for i in $(seq 600); do [ -e pid ] || sleep 0.05; done";

    @TempDir
    Path folder;

    /** Stands in for the JVM that holds the judge. */
    static final class Host {
        public static void main(String[] args) throws IOException {
            run(Meter.valueOf(args[0]), Path.of(args[1]), "sh", "-c", ESCAPE + "; sleep 100");
        }
    }

    private static ProcessSpec spec(Path folder, String... command) {
        return new ProcessSpec(
                List.of(command),
                Environments.minimal(folder),
                folder,
                Path.of("/dev/null"),
                folder.resolve("out"),
                folder.resolve("err"),
                CAPS);
    }

    private static Measurement run(Meter meter, Path folder, String... command) throws IOException {
        try (HelperPool pool = new HelperPool(meter)) {
            return new ProcessRunner(pool).run(spec(folder, command));
        }
    }

    private String compile(String body) throws Exception {
        Path source = Files.writeString(folder.resolve("a.c"), """
                #include <pthread.h>
                #include <signal.h>
                #include <stdio.h>
                #include <stdlib.h>
                #include <string.h>
                #include <sys/wait.h>
                #include <time.h>
                #include <unistd.h>
                void touch(size_t mib) { memset(malloc(mib << 20), 1, mib << 20); }
                void spin(int millis) { while (clock() < millis * 1000L); }
                void* report(void* none) { spin(300); printf("%ld", clock() / 1000); exit(0); }
                int main(void) {""" + body + "}");
        String binary = folder.resolve("a.out").toString();
        assertThat(new ProcessBuilder("gcc", "-w", "-pthread", "-o", binary, source.toString())
                        .start()
                        .waitFor())
                .isZero();
        return binary;
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name)).strip();
    }

    @ParameterizedTest
    @CsvSource({"0", "100"})
    void peakMemoryAgreesWithGnuTime(int mib) throws Exception {
        String binary = compile("touch(" + mib + "); _exit(0);");
        new ProcessBuilder("/usr/bin/time", "-f%M", "-o", folder.resolve("time").toString(), binary)
                .start()
                .waitFor();
        long expected = Long.parseLong(read("time"));
        assertThat(run(Meter.KERNEL, folder, binary).peakKiB())
                .isCloseTo(expected, within(Math.max(2048, expected / 20)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"report(0);", "spin(100); pthread_t t; pthread_create(&t, 0, report, 0); pthread_exit(0);"})
    void cpuTimeAgreesWithTheProgramsOwnClockWhicheverThreadEndsFirst(String body) throws Exception {
        Measurement run = run(Meter.KERNEL, folder, compile(body));
        assertThat(run.cpuTime().toMillis()).isCloseTo(Long.parseLong(read("out")), within(20L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (fork()) wait(0); else spin(400);
            signal(SIGCHLD, SIG_IGN); if (fork()) wait(0); else spin(400);
            int p[2]; pipe(p); if (fork()) { close(p[1]); read(p[0], p, 1); } else if (!fork()) spin(400);
            """)
    void theTimeOfChildrenCountsWhoeverWaitsForThem(String body) throws Exception {
        Measurement run = run(Meter.KERNEL, folder, compile(body));
        // Where the kernel forgets a child's time, the wall time is charged, which grows with the load. Else nothing
        // counts twice.
        Duration most = Duration.ofMillis(700).plus(run.cpuTimeIsIncomplete() ? run.wallTime() : Duration.ZERO);
        assertThat(run.cpuTime()).isBetween(Duration.ofMillis(200), most);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            180 | 220 | int c = fork(); touch(100); sleep(2); if (c) wait(0);
            100 | 120 | touch(100); if (fork()) wait(0); else sleep(1);
            100 | 120 | touch(100); if (!vfork()) { sleep(1); _exit(0); }
            """)
    void processesSideBySideCountTogetherButSharedPagesOnce(long leastMiB, long mostMiB, String body) throws Exception {
        assertThat(run(Meter.KERNEL, folder, compile(body)).peakKiB() / 1024).isBetween(leastMiB, mostMiB);
    }

    @Test
    void aProgramGetsOnlyItsThreeStreamsAndDefaultSignals() throws IOException {
        run(Meter.KERNEL, folder, "sh", "-c", "ls /proc/$$/fd; exec grep -E 'Sig(Blk|Ign)' /proc/self/status");
        assertThat(read("out")).matches("0\n1\n2\nSigBlk:\\s0+\nSigIgn:\\s0+(18)?0+");
    }

    @ParameterizedTest
    @EnumSource
    void noDescendantOutlivesItsRun(Meter meter) throws Exception {
        try (HelperPool pool = new HelperPool(meter)) {
            assertThat(new ProcessRunner(pool)
                            .run(spec(folder, "sh", "-c", ESCAPE))
                            .succeeded())
                    .isTrue();
            eventually(this::escaperHasEnded);
        }
    }

    @ParameterizedTest
    @EnumSource
    void killingTheJudgeLeavesNothingRunning(Meter meter) throws Exception {
        Process host = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Host.class.getName(),
                        meter.name(),
                        folder.toString())
                .start();
        List<ProcessHandle> descendants;
        try {
            eventually(() -> Files.exists(folder.resolve("pid")));
            descendants = host.descendants().toList();
        } finally {
            host.destroyForcibly();
        }
        assertThat(descendants).hasSizeGreaterThan(2);
        eventually(this::escaperHasEnded);
        eventually(() -> descendants.stream().allMatch(process -> hasEnded(process.pid())));
    }

    @Test
    void aRunThatCannotStartIsTheJudgesFaultAndTheNextOneWorks() throws IOException {
        try (HelperPool pool = new HelperPool(Meter.KERNEL)) {
            assertThatThrownBy(() -> new ProcessRunner(pool).run(spec(folder, "no-such-program")))
                    .hasMessageContaining("cannot start no-such-program");
            assertThat(new ProcessRunner(pool).run(spec(folder, "true")).succeeded())
                    .isTrue();
        }
    }

    private boolean escaperHasEnded() throws IOException {
        return hasEnded(Long.parseLong(read("pid")));
    }

    /** In a container nobody may wait for an orphan, which then stays as a zombie. */
    private static boolean hasEnded(long pid) {
        return Procfs.stat((int) pid).filter(stat -> stat.state() != 'Z').isEmpty();
    }

    private static void eventually(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; tries < 600 && !condition.call(); tries++) {
            Thread.sleep(50);
        }
        assertThat(condition.call()).isTrue();
    }
}
