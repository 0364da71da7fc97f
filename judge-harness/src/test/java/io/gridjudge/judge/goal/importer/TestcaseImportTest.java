package io.gridjudge.judge.goal.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The archive is our own, and its programs are quick to build. */
@NeedsBubblewrap
class TestcaseImportTest {
    private static final String SUM = "print(sum(map(int, input().split())))";

    private final List<Diagnostic> news = new ArrayList<>();
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("../archive/LICENSE", "Our licence")
                .write(
                        "../archive/third_party/testlib/testlib.h",
                        "int scanf(const char*, ...);".replace("int s", "extern \"C\" int s"));
        write(
                "7",
                "metadata.yaml",
                "title: Sum\ntimeLimitMs: 20500\nmemoryLimitMb: 128\nauthors: {correct_a.py: A Contest}");
        write("7", "correct_a.py", SUM);
        write("7", "sample_1.in", "1 2");
        write("7", "sample_1.out", "3");
    }

    private void write(String problem, String file, String text) {
        work.write("../archive/testcase/boj/" + problem + "/" + file, text);
    }

    private AuthoringResult imported(JudgeConfig config, String name, String from) {
        return Workspace.call(
                config,
                judge -> judge.newProblem(name, work.root().resolve(from), new JudgeListener() {
                    @Override
                    public void diagnostic(Diagnostic diagnostic) {
                        news.add(diagnostic);
                    }
                }));
    }

    @Test
    void allOfAProblemCarriesOver() {
        write(
                "7",
                "correct_old.c",
                "int main() { long a, b; scanf(\"%ld%ld\", &a, &b); printf(\"%ld\", a + b + __STDC_VERSION__ - 199901); }");
        write(
                "7",
                "metadata.yaml",
                "title: Sum\ntimeLimitMs: 20500\nauthors: {correct_a.py: A Contest}\ncodes: {correct_old.c: c99}");
        write(
                "7",
                "validator.cpp",
                "#include \"testlib.h\"\nint main() { int a; return scanf(\"%d\", &a) != 1 || a < 0; }");
        write(
                "7",
                "generator_small.c",
                "int main(int n, char** v) { printf(\"%d 1\\n\", atoi(v[1]) == 21 ? 50 : atoi(v[1]) % 2); return n - 2; }");
        write("7", "singlegen_big.py", "print(9, 9)");
        write("7", "testcase_negative.txt", "-1 1");
        write("7", "additional_1.in", "1 2\r\n");
        write("7", "rejected_late.c", "int main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a % 50 + b); }");
        imported(work.config(), null, "archive/testcase/boj/7");
        Results results = work.judge();
        assertThat(Workspace.assertAsExpected(results)).hasSize(3).allSatisfy((name, solution) -> {
            assertThat(solution.confined()).isTrue();
            assertThat(solution.cases())
                    .extracting(CaseResult::name)
                    .containsExactly(
                            "sample/sample_1",
                            "secret/generator_small_c-00",
                            "secret/generator_small_c-01",
                            "secret/generator_small_c-21",
                            "secret/singlegen_big_py");
            assertThat(solution.limits().cpuMillis()).isEqualTo(name.endsWith(".py") ? 63_500 : 20_500);
        });
        assertThat(Workspace.texts(news))
                .anyMatch(line -> line.contains("refuses") && line.contains("testcase_negative"));
        assertThat(work.file("7/LICENSE")).hasContent("Our licence");
        assertThat(work.file("7/CREDITS.md")).content().contains("correct_a.py: A Contest");
        assertThat(work.folders().read("7").generators().runnable())
                .singleElement()
                .satisfies(generator ->
                        assertThat(generator.drawing(5, 9).arguments()).containsExactly("5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample_1.out | 4        | correct_a.py disagrees with the stored answer on sample/sample_1
            correct_b.py | print(3) | correct_b.py disagrees with the answer of accepted/correct_a.py
            """)
    void referencesHaveToAgree(String file, String text, String message) {
        write("7", "testcase_1.txt", "5 5");
        write("7", file, text);
        assertThatThrownBy(() -> imported(work.config(), "7", "archive")).hasMessageContaining(message);
        assertThat(work.file("7")).doesNotExist();
    }

    @Test
    void aRepositoryIsImportedAsFarAsItCanBeAndThenGoesOn() {
        write("8", "metadata.yaml", "isSpecialJudge: true");
        write("8", "sample_1.in", "");
        write("8", "sample_1.out", "a\nb");
        write("8", "additional_1.in", "1");
        write("9", "correct.py", "exit(1)");
        write("9", "metadata.yaml", "outputOnly: true");
        work.write("../mine/7.py", SUM)
                .write("../mine/8.py", "print('a b')")
                .write("../mine/9.py", "print()")
                .write("../mine/10.py", "");
        JudgeConfig config = work.config().sources(List.of("mine/{problem}.py"));
        AuthoringResult first = imported(config, null, "archive");
        assertThat(first.files()).containsExactly(work.file("7"), work.file("8"));
        assertThat(first.failures()).singleElement().asString().contains("9: ", "gets RTE");
        assertThat(String.join("\n", Workspace.texts(news)))
                .contains(
                        "The archive lacks 1 problem: 10",
                        "8: It has no reference solution",
                        "1 case with a stored answer",
                        "no checker");
        write("9", "correct.py", "print()");
        assertThat(imported(config, null, "archive").files()).containsExactly(work.file("9"));
        assertThat(Workspace.call(config, Judge::verify).solutions().filter(one -> one.verdict() == Verdict.AC))
                .hasSize(5);
    }

    @Test
    void aCheckerGetsOutputsWithoutTheirLastWhiteSpace() {
        write(
                "7",
                "checker.cpp",
                "#include <cstdio>\nint main(int, char** v) { FILE* f = fopen(v[2], \"r\"); return getc(f) != '3' || getc(f) != EOF; }");
        imported(work.config(), "7", "archive");
        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void aLinkOutOfTheArchiveIsRefused() throws IOException {
        Files.createSymbolicLink(
                work.root().resolve("archive/testcase/boj/7/testcase_1.txt"),
                work.write("../private", "1 1").root().resolve("private"));
        assertThatThrownBy(() -> imported(work.config(), "7", "archive")).hasMessageContaining("points outside");
    }
}
