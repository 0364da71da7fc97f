package io.gridjudge.judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.ForkedJudge;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledOnOs(OS.LINUX)
class MachineFaultsTest {
    private static final Selection INCREMENTAL = new Selection().incremental(true);
    private Workspace work;
    private ForkedJudge forked;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
        forked = new ForkedJudge(work);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kill -KILL $$                                                      | was killed
            echo 'cc: fatal: Killed signal terminated program cc1' >&2; exit 1 | signal terminated program
            echo 'as: cannot write: No space left on device' >&2; exit 1       | No space left
            no-such-assembler                                                  | lacks a program
            """)
    void aCompilerThatTheMachineFailsIsAJudgeErrorAndIsTriedAgain(String failure, String cause) {
        Path compiler = work.script("compiler", "[ -z \"$(ls -A ../../../.. | grep broken)\" ] && exit; " + failure);
        work.write("p/judge.yaml", "languages: {shell: {compile: ['" + compiler + "']}}")
                .write("p/a.sh", "echo ok")
                .write("../broken", "");

        try (Judge judge = Judge.open(work.config())) {
            SolutionResult failed = Workspace.only(judge.verify(INCREMENTAL));
            assertThat(failed.verdict()).isEqualTo(Verdict.JE);
            assertThat(failed.message()).contains(cause);

            assertThat(work.root().resolve("broken").toFile().delete()).isTrue();
            assertThat(judge.verify(INCREMENTAL).passed()).isTrue();
        }
    }

    @Test
    void aSourceThatQuotesTheWordsForAFaultIsStillACompileError() {
        work.write("p/a.c", "#error No space left on device");

        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.CE);
    }

    @ParameterizedTest
    @EnumSource
    void outputThatCannotBeSavedIsTheMachinesFault(Meter meter) {
        var caps = new ProcessSpec.Caps(Duration.ofSeconds(60), Duration.ofSeconds(60), 1 << 20, 1 << 20);
        var spec = new ProcessSpec(
                List.of("echo", "ok"),
                Environments.minimal(work.root()),
                work.root(),
                Path.of("/dev/null"),
                Path.of("/dev/full"),
                work.root().resolve("errors"),
                caps);

        try (HelperPool pool = new HelperPool(meter)) {
            assertThatThrownBy(() -> new ProcessRunner(pool).run(spec))
                    .isInstanceOf(JudgeException.class)
                    .hasMessageContaining("the disk is full");
        }
    }

    @Test
    void aFullDiskGivesNoVerdictAndLeavesNoneInTheCache() throws Exception {
        work.write("p/1.ans", "ok\n".repeat(1_000_000))
                .write("p/prints.sh", "yes ok | head -1000000")
                .write(
                        "p/buffers.sh",
                        "yes ok | head -1000000 >file; head -c 9 file >/dev/null; [ $(wc -l <file) = 1000000 ] && cat file")
                .write(
                        "p/large.c",
                        "char table[4 << 20] = {1};\n"
                                + Workspace.c("for (int i = 0; i < 1000000; i++) puts(\"ok\");"));

        String printed = forked.runUnshared(
                "-rm", "mkdir \"$ROOT/target\"; mount -t tmpfs -o size=2m none \"$ROOT/target\" && \"$@\"");

        assertThat(printed).contains("prints.sh JE", "buffers.sh JE", "large.c JE", "No space left");
        assertThat(forked.run("\"$@\"")).contains("prints.sh AC", "buffers.sh AC", "large.c AC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -f 2048 | f = open("f", "w"); f.write("x" * 4000000); f.close()
            -n 200  | files = [open("/dev/null") for _ in range(400)]
            -d 4000000 | import mmap; held = bytearray(5 << 30)
            """)
    void anInheritedLimitThatAProgramMeetsIsNamed(String limit, String program) throws Exception {
        work.withLimits("time_limit: 20, memory: 8192")
                .write("p/a.py", program + "\nprint('ok')")
                .write("p/b.sh", "echo ok");

        assertThat(forked.run("ulimit " + limit + "; \"$@\"")).contains("a.py JE", "ulimit " + limit, "b.sh AC");
    }

    @Test
    void aLowHardLimitOnTheStackIsNamedAndASoftOneIsRaised() throws Exception {
        work.write(
                "p/deep.c",
                Workspace.c(
                        "volatile char all[64 << 20]; for (int i = 64 << 20; i > 0; i -= 1024) all[i - 1] = 1; puts(\"ok\");"));

        work.write(
                "p/submissions/run_time_error/crash.c",
                Workspace.c(
                        "volatile char all[16 << 20]; for (int i = 16 << 20; i > 0; i -= 1024) all[i - 1] = 1; abort();"));

        assertThat(forked.run("ulimit -s 8192; \"$@\"")).contains("deep.c JE", "crash.c RTE", "ulimit -s 8192");
        assertThat(forked.run("ulimit -S -s 8192 -t 600; \"$@\"")).contains("deep.c AC");
    }

    @Test
    void aLoaderThatWarnsDoesNoHarm() throws Exception {
        work.write("p/a.c", Workspace.c("puts(\"ok\");"))
                .write("p/b.py", "print('ok')")
                .write("p/c.java", Workspace.java("System.out.println(\"ok\");"));

        assertThat(forked.run("LD_PRELOAD=/no/such.so \"$@\"")).contains("a.c AC", "b.py AC", "c.java AC");
    }

    @Test
    void bashAsTheShellAndALocaleThatIsMissingDoNoHarm() throws Exception {
        work.write("p/a.sh", "echo ok").write("p/b.sh", "exit 3").withCase("2", "", "ok");

        assertThat(forked.runUnshared("-rm", "mount --bind /bin/bash /bin/sh && LC_ALL=xx_XX.UTF-8 \"$@\""))
                .contains("a.sh AC", "b.sh RTE");
    }

    @Test
    void theProcOfAnotherNamespaceIsRefusedAtTheStart() throws Exception {
        work.write("p/a.sh", "echo ok");

        assertThat(forked.runUnshared("-rpf", "\"$@\""))
                .startsWith("refused /proc does not show")
                .contains("--mount-proc");
        assertThat(forked.runUnshared("-rpf --mount-proc", "\"$@\"")).contains("a.sh AC");
    }

    @Test
    void aSignalFromOutsideCostsARunAndNotTheVerdict() {
        work.write(
                        "p/a.sh",
                        "[ -e '%s' ] || { touch '%1$s'; kill -KILL $$; }; echo ok"
                                .formatted(work.root().resolve("killed")))
                .write("p/b.sh", "kill -TERM $$");

        assertThat(work.judge().solutions())
                .extracting(SolutionResult::verdict)
                .containsExactly(Verdict.AC, Verdict.RTE);
    }

    @Test
    void loadIsNotTakenForSleeping() throws Exception {
        String child = "if (!fork()) { while (clock() < CLOCKS_PER_SEC / 20); _exit(0); } wait(0);";
        work.withLimits("time_limit: 1")
                .write("p/children.c", Workspace.c("for (int i = 0; i < 10; i++) {" + child + "} puts(\"ok\");"));
        // They share the program's processor, and each ends by itself.
        String busyLoops =
                "for i in $(seq 8); do timeout 60 $pin sh -c 'while :; do :; done' & loops=\"$loops $!\"; done";
        String pin = "pin=\"taskset -c $(taskset -pc $$ | grep -o '[0-9]*$')\"; ";
        Path runner = work.script("runner", pin + "exec $pin \"$1\"");
        work.write("p/judge.yaml", "languages: {c: {run: ['" + runner + "', '${binary}']}}");

        assertThat(forked.run(pin + busyLoops + "; \"$@\"; kill $loops")).contains("children.c AC");
    }
}
