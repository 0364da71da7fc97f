package io.gridjudge.judge.goal.verify;

import static io.gridjudge.judge.Workspace.java;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One small program for each way in which a solution can end. Its folder states the verdict that it must get. */
class VerdictsTest {
    private static final String OK = "System.out.println(\"ok\");";

    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder.resolve("a folder's name")).withLimits("time_limit: 20");
    }

    private void add(String name, String source) {
        work.write("p/submissions/" + name, source);
    }

    private Map<String, SolutionResult> assertAllAsExpected(Meter meter) {
        return Workspace.assertAsExpected(Workspace.call(work.config().meter(meter), Judge::verify));
    }

    @ParameterizedTest
    @EnumSource
    void eitherMeterTellsTheVerdictsApart(Meter meter) throws IOException {
        add("accepted/right.sh", "echo ok");
        add("wrong_answer/wrong.sh", "echo no");
        add("run_time_error/status.sh", "echo ok; echo why >&2; exit 3");
        add("run_time_error/signal.c", "#include <signal.h>\nint main(void) { raise(SIGSEGV); }");
        add("output_limit_exceeded/out.sh", "yes | head -c 500000000");
        add("output_limit_exceeded/err.sh", "echo ok; yes | head -c 500000000 >&2");
        add(
                "memory_limit_exceeded/grow.py",
                "import time\nheld = [b'x' * (1 << 20) for _ in range(2000)]\ntime.sleep(5)");
        add("compile_error/broken.c", "int main(void) { return x; }");
        Map<String, SolutionResult> results = assertAllAsExpected(meter);
        assertThat(results.get("run_time_error/status.sh").message()).isEqualTo("RTE on 1: exit status 3\nwhy");
        assertThat(results.get("run_time_error/signal.c").message()).contains("SIGSEGV");
        assertThat(results.get("compile_error/broken.c").message()).contains("broken.c:1", "undeclared");
        assertThat(results.get("memory_limit_exceeded/grow.py").cases().get(0).peakKiB())
                .isBetween(256L << 10, 1024L << 10);
    }

    @ParameterizedTest
    @EnumSource
    void aSpinnerIsStoppedAndASleeperIsRepeatedFirst(Meter meter) throws IOException {
        work.withLimits("time_limit: 0.2");
        add(
                "time_limit_exceeded/spin.c",
                "#include <time.h>\nint main(void) { while (clock() < 30L * CLOCKS_PER_SEC); }");
        add("time_limit_exceeded/sleep.sh", "sleep 30");
        SolutionResult sleeper = assertAllAsExpected(meter).get("time_limit_exceeded/sleep.sh");
        assertThat(sleeper.message()).contains("wall time");
        assertThat(sleeper.cases()).singleElement().matches(CaseResult::repeated);
    }

    @Test
    void aTimeOutThatDoesNotRecurAloneIsForgiven() throws IOException {
        work.withLimits("time_limit: 0.5");
        add("accepted/once.sh", "[ -e ../ran ] || { touch ../ran; sleep 30; }; echo ok");
        assertThat(assertAllAsExpected(Meter.KERNEL)
                        .get("accepted/once.sh")
                        .cases()
                        .get(0)
                        .repeated())
                .isTrue();
    }

    @Test
    void javaThatFitsPassesAndJavaThatDoesNotIsMle() throws IOException {
        add("accepted/Array190.java", java("Arrays.fill(new byte[190 << 20], (byte) 1);" + OK));
        add("accepted/Array204.java", java("Arrays.fill(new byte[204 << 20], (byte) 1);" + OK));
        add(
                "accepted/Garbage.java",
                java("var kept = new int[500][]; for (int i = 0; i < 9000; i++) kept[i % 500] = new int[30000];" + OK));
        add(
                "accepted/Deep.java",
                java("new Object() { int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } }.down(1000000);" + OK));
        add("memory_limit_exceeded/Huge.java", java("System.out.println(new long[100_000_000].length);"));
        add("memory_limit_exceeded/Direct.java", java("java.nio.ByteBuffer.allocateDirect(400 << 20);" + OK));
        add(
                "run_time_error/Fake.java",
                java("System.err.println(\"Terminating due to java.lang.OutOfMemoryError\"); System.exit(137);"));
        add("memory_limit_exceeded/Long.java", java("\"ab\".repeat(2_000_000_000);"));
        add("wrong_answer/Thread.java", java("new Thread(() -> List.of().get(1)).start();"));
        add("run_time_error/Throws.java", java("throw new IllegalStateException(\"why\");"));
        Map<String, SolutionResult> results = assertAllAsExpected(Meter.KERNEL);
        assertThat(results.get("memory_limit_exceeded/Huge.java").message()).contains("an allocation was refused");
        assertThat(results.get("wrong_answer/Thread.java").message()).contains("IndexOutOfBoundsException");
        assertThat(results.get("run_time_error/Fake.java").verdict()).isEqualTo(Verdict.RTE);
        assertThat(results.get("run_time_error/Throws.java").message())
                .contains("IllegalStateException: why", "Main.java:2");
    }

    @Test
    void javaThatFitsButIsSlowIsTle() throws IOException {
        work.withLimits("time_limit: 1");
        add(
                "time_limit_exceeded/Slow.java",
                java(
                        "byte[] all = new byte[190 << 20]; for (long i = 0; i < 1L << 37; i++) all[(int) i & 7] += all[1] * i;"));
        assertThat(assertAllAsExpected(Meter.KERNEL)).hasSize(1);
    }

    @Test
    void javaRunsIn64MiB() throws IOException {
        work.withLimits("time_limit: 20, memory: 64");
        add(
                "accepted/Garbage.java",
                java("var kept = new int[99][]; for (int i = 0; i < 90000; i++) kept[i % 99] = new int[3000];" + OK));
        assertThat(assertAllAsExpected(Meter.KERNEL)).hasSize(1);
    }

    @Test
    void anAllocationThatTheSystemRefusesIsMle() throws IOException {
        add("memory_limit_exceeded/huge.cpp", "char* volatile kept; int main() { kept = new char[1LL << 60]; }");
        add("memory_limit_exceeded/huge.py", "bytearray(1 << 60)");
        assertThat(assertAllAsExpected(Meter.KERNEL).values())
                .allMatch(result -> result.message().contains("refused"));
    }

    @Test
    void javaFilesAreTakenAsPeopleKeepThem() throws IOException {
        String right = "public static void main(String[] a) {" + OK + "}";
        String wrong = "public static void main(String[] a) {}";
        add(
                "accepted/BOJ 1.java",
                "package a.b; /* public class X */ @SuppressWarnings({\"}\"}) public final class Other {" + right
                        + "}");
        add("accepted/MainFirst.java", "public class MainFirst {" + wrong + "} class Main {" + right + "}");
        add("accepted/Nested.java", "class Outer { static class Inner {" + right + "}}");
        add(
                "accepted/LongText.java",
                "class A { String s = \"" + "\\\"x".repeat(20_000) + "\"; } public class B {" + right + "}");
        add("compile_error/NoMain.java", "class NoMain { void main(int x) {} }");
        add("compile_error/Renamed.java", java("int x = y;"));
        add("compile_error/SeesMaven.java", java("org.junit.jupiter.api.Test t;"));
        Map<String, SolutionResult> results = assertAllAsExpected(Meter.KERNEL);
        assertThat(results.get("compile_error/Renamed.java").message())
                .startsWith("compile error: Renamed.java:2: error");
        assertThat(results.get("compile_error/NoMain.java").message()).contains("no class declares");
    }

    @Test
    void sourcesInOtherEncodingsPrintWhatTheirAuthorsSaw() throws IOException {
        Charset cp949 = Charset.forName("x-windows-949");
        String java = java("System.out.println(\"똠방\");");
        work.write("p/1.ans", "똠방\n")
                .write("p/judge.yaml", "encoding: cp949")
                .write("p/Cp949.java", java.getBytes(cp949))
                .write("p/Wide.java", java.getBytes(UTF_16))
                .write("p/Marked.java", "\uFEFF" + java)
                .write("p/cp949.c", "#include <stdio.h>\nint main(void) { puts(\"똠방\"); }".getBytes(cp949))
                .write("p/random.py", "# coding: cp949\nimport random\nprint(random.choice(['똠방']))".getBytes(cp949));
        assertThat(assertAllAsExpected(Meter.KERNEL)).hasSize(5);
    }

    @Test
    void pythonMayNameAnyOtherEncoding() throws IOException {
        work.write("p/1.ans", "Да\n").write("p/a.py", "# coding: cp1251\nprint('Да')".getBytes("windows-1251"));

        assertThat(assertAllAsExpected(Meter.KERNEL)).hasSize(1);
    }
}
