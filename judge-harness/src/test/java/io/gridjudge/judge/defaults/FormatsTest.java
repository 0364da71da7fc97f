package io.gridjudge.judge.defaults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.CleanText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What other tools and people write is read as they mean it. */
class FormatsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    @Test
    void pyPyIsPythonInAPackage() {
        work.write("judge.yaml", "languages: {pypy3: builtin}")
                .write("p/problem.yaml", "languages: [python3]")
                .write("p/include/python3/reader.py", "")
                .write("p/a.py", "");
        assertThat(work.folders().read("p").solutions())
                .singleElement()
                .extracting(Solution::code)
                .isInstanceOfSatisfying(Code.Sources.class, code -> {
                    assertThat(code.language().name()).isEqualTo("pypy3");
                    assertThat(code.included()).containsOnlyKeys("reader.py");
                });
    }

    @ParameterizedTest
    @CsvSource({"'', 30, 15", "'', 100, 50", "200, 100, 25", "absolute, 30, 30"})
    void partialPointsAreAShareOfTheCase(String scale, int points, double score) {
        work.withCase("2", "", "ok")
                .write("p/problem.yaml", "{type: scoring, problem_format_version: 2025-09, limits: {time_limit: 20}}")
                .write("p/judge.yaml", "checker: check.sh\nchecker_points: " + scale)
                .write("p/check.sh", "echo 'partially correct (%d) so far' >&2; exit %1$d".formatted(points))
                .write("p/a.sh", "echo ok");
        CaseResult run = Workspace.only(work.judge()).cases().get(0);
        assertThat(run.score()).isEqualTo(score);
        assertThat(run.message().contains("set checker_points")).isEqualTo(scale.isEmpty());
    }

    @Test
    void anInteractorOfTestlibCanHaveNoArguments() {
        work.write("p/judge.yaml", "interactor: {source: i.cpp, args: --testset tests}")
                .write("p/i.cpp", "#include \"testlib.h\"\nint main() { registerInteraction(); }");
        assertThatThrownBy(() -> work.folders().read("p")).hasMessageContainingAll("judge.yaml:1", "no args");
    }

    @ParameterizedTest
    @CsvSource({"aRRNbRRN, aNbN", "aRRbR, aNNbN", "aRNRNb, aNNbN", "RRRN, N", "'', ''"})
    void returnsBeforeALineFeedAreOneLineEnd(String saved, String clean) throws IOException {
        // The padding puts the line ends across the end of a buffer.
        for (String padding : List.of("", "x".repeat(saved.isEmpty() ? 0 : 8190))) {
            work.write("saved", padding + saved.replace('R', '\r').replace('N', '\n'));
            CleanText.copy(work.file("saved"), work.file("clean"));
            assertThat(Files.readString(work.file("clean"))).isEqualTo(padding + clean.replace('N', '\n'));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "kim/Sum.java.txt, rename Sum.java.txt to Sum.java",
        "Sum.java.txt, rename Sum.java.txt to Sum.java",
        "kim/homework.zip, unpack homework.zip",
        "homework.zip, unpack homework.zip"
    })
    void aStudentsFileThatCannotRunGetsItsOwnRemedy(String file, String remedy) {
        assertThat(work.write("p/submissions/ungraded/" + file, "")
                        .folders()
                        .read("p")
                        .notJudged())
                .extracting(Diagnostic::remedy)
                .containsExactly(remedy);
    }

    @ParameterizedTest
    @CsvSource({"1N2 3N, AC", "1 N2N3  NN, AC", "1  2 3, WA", "' 1 2 3', WA", "1NN2 3, WA"})
    void aSpaceCanStandForALineEnd(String output, Verdict verdict) {
        work.withCase("1", output.replace('N', '\n'), "1 2 3")
                .write("p/judge.yaml", "validator_flags: space_is_newline")
                .write("p/a.sh", "cat");
        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(verdict);
    }

    @Test
    void aSiteWithANewerJavaNeedsNoNewerJdkAndLeavesTheUsersOptions() {
        work.write("judge.yaml", "languages: {cpp: {compile_options: -DMINE}}")
                .write("p/judge.yaml", "site: atcoder")
                .write(
                        "p/Main.java",
                        Workspace.java("System.out.println(Boolean.getBoolean(\"ATCODER\") ? \"ok\" : \"no\");"));
        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.AC);
        assertThat(work.write("p/z.cpp", "")
                        .folders()
                        .read("p")
                        .solutions()
                        .get(1)
                        .code()
                        .language()
                        .compile())
                .contains("-DMINE", "-DATCODER");
    }
}
