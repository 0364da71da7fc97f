package io.gridjudge.judge.goal.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepositoryTest {
    private final Lines console = new Lines();
    private Workspace work;

    @BeforeEach
    void startWithOneProblem(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}")
                .write("boj/1000/1.in", "in\n")
                .write("boj/1000/1.ans", "ok\n");
    }

    private Path cacheFile() {
        return work.root().resolve("cache/results.json.gz");
    }

    private Results judge(String... patterns) throws IOException {
        Path shared = Files.createDirectories(work.root().resolve("lib"));
        JudgeConfig config = work.config()
                .sources(List.of(patterns))
                .sourcepath(List.of(shared))
                .cacheDirectory(cacheFile().getParent());
        return Workspace.call(config, judge -> judge.verify(new Selection().incremental(true), console));
    }

    @Test
    void sourcesAreJudgedWhereTheyLieOrOnlyCompiled() throws IOException {
        work.write("../BOJ_01000.sh", "echo ok")
                .write("../gold/1000.\u2005A+B/합.sh", "echo no")
                .write("../x/BOJ_10000_v2.sh", "")
                .write("../x/BOJ_7.java", "class {");
        Results results = judge("**/BOJ_{problem}*", "**/{problem}. */*.sh");
        assertThat(results.problems()).extracting(ProblemResult::name).containsExactly("boj/1000", "10000", "7");
        assertThat(results.solutions())
                .extracting(SolutionResult::name, SolutionResult::verdict, SolutionResult::ok)
                .containsExactly(
                        tuple("BOJ_01000.sh", Verdict.AC, true), tuple("gold/1000.\u2005A+B/합.sh", Verdict.WA, false),
                        tuple("x/BOJ_10000_v2.sh", null, true), tuple("x/BOJ_7.java", Verdict.CE, false));
        assertThat(results.problems().get(1).solutions().get(0).message()).isEqualTo("compiled, not judged");
    }

    @Test
    void aLaterNumberInANameIsNotTakenForTheProblem() throws IOException {
        work.write("../BOJ_2557_1000.sh", "echo ok").write("../BOJ_v_1000_2.sh", "echo ok");
        assertThat(judge("BOJ_*{problem}*.sh").solutions())
                .extracting(SolutionResult::name, SolutionResult::verdict)
                .containsExactly(tuple("BOJ_v_1000_2.sh", Verdict.AC), tuple("BOJ_2557_1000.sh", null));
        assertThat(judge("BOJ_*{problem}*.sh").warnings())
                .singleElement()
                .asString()
                .contains("taken for problem 2557; if it solves 1000");
    }

    @Test
    void oneStudentsBrokenFolderLeavesTheOthersGraded() throws IOException {
        work.write("boj/1000/submissions/ungraded/a.sh", "echo no").write("boj/1000/submissions/ungraded/b/b.sh", "");
        Files.createSymbolicLink(
                work.file("boj/1000/submissions/ungraded/b/python"), work.root().resolve("gone"));
        ProblemResult result = judge().problems().get(0);
        assertThat(result.error()).isNull();
        assertThat(result.solutions()).singleElement().matches(SolutionResult::ok);
        assertThat(result.notJudged()).singleElement().asString().startsWith("ungraded/b: ");
    }

    @Test
    void patternsThatCannotWorkAreRefused() throws IOException {
        work.write("../1000.sh", "").write("../x5.sh", "");
        assertThatThrownBy(() -> judge("*.sh")).hasMessageContaining("put {problem} in it");
        assertThatThrownBy(() -> judge("{problem}.kt")).hasMessageContaining("matches no file");
        assertThat(judge("x{problem}.sh").errors()).singleElement().asString().contains("no source has a case");
        work.write("other/01000/problem.yaml", "");
        assertThatThrownBy(() -> judge("{problem}.sh")).hasMessageContaining("could solve boj/1000 or other/01000");
    }

    @Test
    void aSharedClassInAnyEncodingIsFoundAndNeverTakenForTheEntry() throws IOException {
        work.write(
                        "../lib/io/Main.java",
                        "package io; /* 도우미 */ public class Main { public static String OK = \"ok\"; public static void main(String[] a) {} }"
                                .getBytes("x-windows-949"))
                .write(
                        "../1000.java",
                        "class Solution { public static void main(String[] a) { System.out.println(io.Main.OK); } }");
        assertThat(judge("{problem}.java").failures()).isEmpty();
        work.write("../lib/io/Main.java", "package io; public class Main { public static String OK = \"no\"; }");
        assertThat(judge("{problem}.java").failures()).hasSize(1);
    }

    @Test
    void programsMayUseFilesInPlaceOfStreams() throws IOException {
        work.write("boj/1000/judge.yaml", "input_file: milk.in\noutput_file: milk.out\nlimits: {output: 1}")
                .write("boj/1000/a.sh", "echo noise; sed s/in/ok/ milk.in >milk.out")
                .write("boj/1000/b.sh", "echo ok")
                .write("boj/1000/c.sh", "yes >milk.out");
        assertThat(judge().solutions())
                .extracting(SolutionResult::verdict)
                .containsExactly(Verdict.AC, Verdict.WA, Verdict.OLE);
        assertThat(work.write("boj/1000/judge.yaml", "output_file: ../x")
                        .judge()
                        .errors())
                .singleElement()
                .asString()
                .contains("no plain file name");
    }

    private boolean isReused() throws IOException {
        return judge().solutions().findFirst().orElseThrow().cases().get(0).reused();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.sh                    | echo OK
            1.in                    | other
            1.ans                   | OK
            1.files/x               | ''
            dict                    | other
            problem.yaml            | limits: {memory: 255}
            problem.yaml            | validator_flags: case_sensitive
            output_validator/v.sh   | exit 42
            include/default/x       | ''
            ../../../tool           | '#!/bin/sh\\necho OK'
            """)
    void aResultIsReusedUntilSomethingItDependsOnChanges(String file, String content) throws IOException {
        Path tool = work.write("../tool", "#!/bin/sh\nexec sh \"$@\"").root().resolve("tool");
        assertThat(tool.toFile().setExecutable(true)).isTrue();
        work.write("boj/1000/a.sh", "echo ok")
                .write("boj/1000/dict", "")
                .write(
                        "boj/1000/judge.yaml",
                        "solutions: [{source: a.sh, args: ['--list=${problem}/dict']}]\nlanguages: {shell: {run: ['"
                                + tool + "', '${source}']}}");
        assertThat(isReused()).isFalse();
        work.write("boj/1000/a.sh", "echo ok").write("boj/1000/2.in", "2\n").write("boj/1000/2.ans", "ok\n");
        assertThat(isReused()).isTrue();
        work.write("boj/1000/" + file, content.translateEscapes());
        assertThat(isReused()).isFalse();
    }

    @Test
    void aDamagedCacheCostsOnlyTime() throws IOException {
        work.write("boj/1000/a.sh", "echo ok");
        judge();
        byte[] bytes = Files.readAllBytes(cacheFile());
        bytes[bytes.length / 2] ^= 1;
        Files.write(cacheFile(), bytes);
        assertThat(isReused()).isFalse();
        assertThat(console.text()).contains("is damaged");
        assertThat(isReused()).isTrue();
    }
}
