package io.gridjudge.judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitesTest {
    private static final String RECORD =
            "record P(int x) {} public class A { public static void main(String[] a) { System.out.println(\"ok\"); } }";

    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withCase("1", "", "ok");
    }

    private Problem read() {
        return work.folders().read("p");
    }

    @Test
    void aSiteSetsTheComparisonTheMacrosAndTheRelease() {
        work.write("judge.yaml", "site: boj\nlanguages: {java: {options: [-ea]}}")
                .write(
                        "p/a.c",
                        "#include <stdio.h>\nint main(void) {\n#if BOJ && ONLINE_JUDGE\nputs(\"ok \\n\");\n#endif\n}")
                .write(
                        "p/Main.java",
                        Workspace.java(
                                "if (System.getProperty(\"BOJ\").equals(\"1\") && System.getProperty(\"ONLINE_JUDGE\") != null) System.out.print(\"ok\");"))
                .write("p/submissions/run_time_error/Asserts.java", Workspace.java("assert false;"))
                .write("p/submissions/compile_error/New.java", RECORD)
                .write(
                        "p/submissions/compile_error/NewMethod.java",
                        Workspace.java("System.out.println(List.of(1).stream().toList());"))
                .write("p/submissions/wrong_answer/indented.py", "print(' ok')")
                .write("p/submissions/wrong_answer/upper.py", "print('OK')")
                .write(
                        "p/input_validators/Valid.java",
                        RECORD.replace("System.out.println(\"ok\")", "System.exit(42)"));

        Map<String, SolutionResult> solutions = Workspace.assertAsExpected(work.judge());

        assertThat(solutions).hasSize(7);
        assertThat(solutions.get("compile_error/New.java").message()).contains("New.java:1", "(in Java 11)");
        assertThat(solutions.get("wrong_answer/upper.py").language()).isEqualTo("python3");
        assertThat(solutions.get("wrong_answer/indented.py").message())
                .contains("only the spacing differs", "validator_flags: tokens");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            site: boj | | a.kt | 5000 | 528
            site: boj | | a.js | 8000 | 512
            site: boj | | a.py | 8000 | 544
            site: boj | languages: {pypy3: builtin} | a.py | 8000 | 640
            site: boj | allowance: none | a.java | 2000 | 256
            site: boj | allowance: no_extra_time | a.java | 2000 | 528
            site: boj | allowance: [no_extra_time, no_extra_memory] | a.java | 2000 | 256
            site: boj | site: none | a.java | 2000 | 256
            allowance: none | site: boj | a.java | 5000 | 528
            {site: boj, allowance: {java: {extra_time: 1}}} | | a.java | 3000 | 256
            allowance: boj | languages: {go: builtin} | a.go | 4000 | 768
            {allowance: boj, languages: {go: {extensions: [go], run: [x]}}} | | a.go | 2000 | 256
            allowance: boj | languages: {go: {extensions: [go], run: [x]}} | a.go | 2000 | 256
            """)
    void theNearestSettingGivesTheAllowance(String shared, String own, String file, long millis, long mebibytes) {
        work.write("judge.yaml", shared)
                .write("p/judge.yaml", Objects.toString(own, ""))
                .write("p/" + file, "");

        Limits limits = read().withAllowance(read().limits(), read().solutions().get(0));

        assertThat(List.of(limits.cpuTime().toMillis(), limits.memoryKiB() / 1024))
                .containsExactly(millis, mebibytes);
    }

    @Test
    void aProblemsOwnFlagsReplaceInheritedOnesWhichNoOtherValidatorGets() {
        work.write("judge.yaml", "validator_flags: line_by_line");
        assertThat(read().cases().get(0).settings().forOutputValidator()).containsExactly("line_by_line");

        work.write("p/problem.yaml", "validator_flags: float_tolerance 1e-6");
        assertThat(read().cases().get(0).settings().forOutputValidator()).containsExactly("float_tolerance", "1e-6");

        work.write("p/problem.yaml", "").write("p/output_validator/check.py", "");
        assertThat(read().cases().get(0).settings().forOutputValidator()).isEmpty();
    }

    @Test
    void aHeapSizeOrACollectorAmongTheOptionsReplacesTheJudges() {
        work.write("judge.yaml", "languages: {java: {options: [-Xmx32m, '-XX:+UseParallelGC']}}")
                .write(
                        "p/Main.java",
                        Workspace.java(
                                "if (Runtime.getRuntime().maxMemory() <= 32 << 20) System.out.println(\"ok\");"));

        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void aChangedReleaseOrOptionEndsTheReuseOfResults() {
        work.write("p/A.java", RECORD);
        try (Judge judge = Workspace.open(work.config())) {
            Stream<Verdict> verdicts = Stream.of(
                            "release: 17",
                            "release: 11",
                            "release: 17",
                            "compile_options: [-Xlint:all, -Werror, -source, '8']")
                    .map(setting -> {
                        work.write("judge.yaml", "languages: {java: {" + setting + "}}");
                        return Workspace.only(judge.verify(new Selection().incremental(true)))
                                .verdict();
                    });
            assertThat(verdicts).containsExactly(Verdict.AC, Verdict.CE, Verdict.AC, Verdict.CE);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            site: bjo | did you mean "boj"
            languages: {rust: buildin} | write builtin
            languages: {js: builtin} | did you mean "javascript"
            languages: {java: {release: eleven}} | such as 11
            languages: {java: {run: [x]}} | cannot be changed
            languages: {cpp: {options: [-x]}} | options are for the JVM
            languages: {python3: {compile_options: [-x]}} | takes no compile_options
            validator_flags: linebyline | unknown validator flag
            languages: {java: {release: 99}} | correct release or compile_options
            languages: {java: {compile_options: [-Xlnit]}} | correct release or compile_options
            languages: {java: {options: [-Xss1x]}} | the JVM does not take the options of java
            """)
    void aBadSettingIsNoSolutionsFault(String setting, String message) {
        work.write("p/judge.yaml", setting).write("p/Main.java", Workspace.java(""));

        assertThat(work.judge().errors()).singleElement().asString().contains(message);
    }
}
