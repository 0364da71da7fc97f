package io.gridjudge.judge.goal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.process.Machine;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A limit means the same in every language. */
class LimitsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    @Test
    void aFileAboveTheOutputLimitIsOleWhetherOrNotTheProgramNotices() {
        String folder = "p/submissions/output_limit_exceeded/";
        work.withLimits("time_limit: 20, output: 1")
                .write(
                        folder + "a.c",
                        Workspace.c("fwrite(calloc(1, 2 << 20), 1, 2 << 20, fopen(\"f\", \"w\")); puts(\"ok\");"))
                .write(
                        folder + "a.py",
                        "import tempfile\nwith tempfile.TemporaryFile() as f: f.write(bytes(2 << 20))\nprint('ok')")
                .write(
                        folder + "A.java",
                        Workspace.java(
                                "new java.io.PrintStream(\"f\").write(new byte[2 << 20]); System.out.println(\"ok\");"))
                .write("p/submissions/accepted/quotes.sh", "echo 'error: File too large' >&2; echo ok")
                .write("p/submissions/accepted/exact.py", "open('f', 'wb').write(bytes(1 << 20)); print('ok')");

        assertThat(Workspace.assertAsExpected(work.judge())).hasSize(5);
    }

    @Test
    void aProgramThatClosesItsOutputAndGoesOnTimesOut() {
        work.write("p/problem.yaml", "type: interactive\nlimits: {time_limit: 0.5}")
                .write("p/output_validator/v.sh", "cat >/dev/null; exit 43")
                .write(
                        "p/submissions/time_limit_exceeded/a.c",
                        Workspace.c("close(1); while (clock() < 30L * CLOCKS_PER_SEC);"))
                .write(
                        "p/submissions/time_limit_exceeded/a.py",
                        "import os, time\nos.close(1)\nwhile time.process_time() < 30: pass");

        assertThat(work.judge().solutions())
                .extracting(SolutionResult::verdict)
                .containsExactly(Verdict.TLE, Verdict.TLE);
    }

    @Test
    void aProgramMayRaiseItsStackAsFarAsInAShellAndDumpsNoCore() {
        long most = Machine.inheritedLimits(Meter.KERNEL).get(Machine.Resource.STACK);
        work.write(
                "p/a.py",
                "from resource import *\nsetrlimit(RLIMIT_STACK, (%d, %<d))\nprint('ok' if getrlimit(RLIMIT_CORE)[1] <= 1 else 'dumps')"
                        .formatted(most == Long.MAX_VALUE ? -1 : most));

        Workspace.assertAsExpected(work.judge());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 3})
    void aMemoryLimitNearOrAboveTheMachinesStopsNoSmallProgram(double share) {
        long mebibytes = Math.min((long) (share * Machine.inspect(Meter.KERNEL).memoryKiB() / 1024), 1_000_000);
        work.withLimits("time_limit: 20, memory: " + mebibytes)
                .write(
                        "p/a.c",
                        Workspace.c(
                                "pthread_t t; if (!pthread_create(&t, 0, (void*) puts, \"ok\")) pthread_join(t, 0);"))
                .write("p/a.py", "import threading\nthreading.Thread(target=print, args=['ok']).start()")
                .write("p/A.java", Workspace.java("new Thread(() -> System.out.println(\"ok\")).start();"));

        assertThat(Workspace.assertAsExpected(work.judge())).hasSize(3);
    }

    @Test
    void aProgramWhoseChildrensTimeIsUnknownPassesWithinItsWallTime() {
        String child = "if (!fork()) { while (clock() < CLOCKS_PER_SEC / 200); _exit(0); } wait(0);";
        work.write(
                "p/a.c",
                Workspace.c("signal(SIGCHLD, SIG_IGN); for (int i = 0; i < 100; i++) {" + child + "} puts(\"ok\");"));

        CaseResult run = Workspace.only(work.judge()).cases().get(0);

        assertThat(run.verdict()).isEqualTo(Verdict.AC);
        assertThat(run.cpuMillis()).isGreaterThanOrEqualTo(run.wallMillis());
    }
}
