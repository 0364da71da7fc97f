package io.gridjudge.judge.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.FileTrees;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseLayoutsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).write("judge.yaml", Workspace.SHELL);
    }

    /** Each file holds its own name. */
    private Problem problemWith(String files) {
        Stream.of(files.split(" +")).forEach(file -> work.write("p/" + file, file));
        assertThat(work.write("p/a.py", "").folders().names()).containsExactly("p");
        return work.folders().read("p");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input/input00.txt output/output00.txt                | 00            | output/output00.txt
            tests/01 tests/01.a files/tests/01 files/tests/01.a  | tests/01      | tests/01.a
            input_big.txt output_big.txt                         | big           | output_big.txt
            public/input1.txt public/output1.txt                 | public/1      | public/output1.txt
            in/abc1a.in out/abc1a.out                            | abc1a         | out/abc1a.out
            in/no_answer.txt out/no_answer.txt tests/x.md        | no_answer     | out/no_answer.txt
            test/sample-1.in test/sample-1.out                   | test/sample-1 | test/sample-1.out
            tests/7/input.txt tests/7/output.txt                 | tests/7/case  | tests/7/output.txt
            cake.in.1a cake.out.1a                               | cake-1a       | cake.out.1a
            cake.dummy.in.1 cake.dummy.out.1                     | sample/cake.dummy-1 | cake.dummy.out.1
            input_dummy_node.txt output_dummy_node.txt           | dummy_node    | output_dummy_node.txt
            hidden/input_example.txt hidden/output_example.txt   | hidden/example | hidden/output_example.txt
            1.in.txt 1.ans.txt                                   | 1             | 1.ans.txt
            sample_input.txt sample_output.txt                   | sample/sample | sample_output.txt
            input_1.txt expected_output_1.txt                    | 1             | expected_output_1.txt
            in/1.in out/1.out in/gen.py                          | 1             | out/1.out
            1.in 1.ans in1.txt out1.txt in2.txt                  | 1             | 1.ans
            1.in 1.ans input.txt output.txt my_in.txt my_out.txt | 1             | 1.ans
            1.in 1.ans 1.in.download 1.ans.download 1.in~ 1.ans~ | 1             | 1.ans
            """)
    void aCaseIsFoundWhereItLies(String files, String name, String answer) {
        assertThat(problemWith(files).cases()).singleElement().satisfies(test -> {
            assertThat(test.name()).isEqualTo(name);
            assertThat(test.input()).hasContent(files.split(" ")[0]);
            assertThat(test.answer()).hasContent(answer);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input1.txt output1.txt expected1.txt | input1.txt with expected1.txt, or input1.txt with output1.txt
            1.in 1.ans in/1 out/1                | a second case is named "1"
            in/1 out/1 expected_output/1         | in/1 with expected_output/1, or in/1 with out/1
            in/1.in in/1.out out/1.out           | in/1.in with in/1.out, or in/1.in with out/1.out
            tests/01 tests/01.a tests/02.a       | tests/02.a has no input
            in/1.in in/2.in out/1.out            | in/2.in has no answer
            tests/01 tests/01.a tests/02         | tests/02 has no answer
            """)
    void whatCannotBePairedIsAnError(String files, String message) {
        assertThatThrownBy(() -> problemWith(files)).hasMessageContaining(message);
    }

    @Test
    void aProblemStaysOneWhateverItsNameAndItsNeighbours() {
        for (String file :
                "a.py input1.txt output1.txt tests/1.in tests/1.ans tests/a.py examples/x/1.in examples/x/1.ans examples/x/a.py"
                        .split(" ")) {
            work.write("group/" + file, "");
        }
        work.write("test/1.in", "").write("test/1.ans", "").write("group/target/judge-reports/1.in", "");
        assertThat(work.folders().names()).containsExactly("group/examples/x", "group/tests", "group", "test");
        assertThatThrownBy(() -> work.folders().read("group")).hasMessageContaining("also holds a problem in examples");
    }

    @Test
    void aCaseThatIsAddedJoinsTheOthersAndNothingElseIsWritten() {
        work.write("p/in/1", "a")
                .write("p/out/1", "a")
                .write("p/submissions/accepted/a.sh", "cat")
                .write("../new.txt", "b");
        List<Path> before = FileTrees.files(work.file(""));
        assertThat(Workspace.only(work.judge()).casesPassed()).isOne();
        assertThat(FileTrees.files(work.file(""))).isEqualTo(before);
        work.call(judge ->
                judge.add(new Selection(), new AddRequest().input(work.root().resolve("new.txt")), JudgeListener.NONE));
        assertThat(Workspace.only(work.judge()).casesPassed()).isEqualTo(2);
    }

    private void keptByCph(String source, String hash, String answer) {
        work.write("round/.cph/." + source + "_" + hash + ".prob", """
                {"name": "Local", "timeLimit": 20000, "memoryLimit": 512,
                 "tests": [{"id": 1, "input": "x", "output": "%s"}, {"id": 2, "input": "", "output": ""}]}
                """.formatted(answer));
    }

    @Test
    void eachSourceOfCphHasItsOwnCasesAndLimits() {
        work.write("round/a.sh", "echo a").write("round/b_2.sh", "echo b");
        keptByCph("a.sh", "0f", "a");
        keptByCph("b_2.sh", "0f", "c");
        keptByCph("gone.sh", "0f", "d");
        List<Path> before = FileTrees.files(work.file(""));
        Results results = work.judge();
        assertThat(results.solutions()
                        .map(one -> one.name() + " " + one.verdict() + " "
                                + one.cases().size()))
                .containsExactly("a.sh AC 1", "b_2.sh WA 1");
        assertThat(results.problems().get(0).limits().memoryKiB()).isEqualTo(512 << 10);
        assertThat(results.warnings()).isEmpty();
        assertThat(FileTrees.files(work.file(""))).isEqualTo(before);
        assertThat(work.call(judge -> judge.newProblem("q", work.file("round/.cph/.a.sh_0f.prob"), JudgeListener.NONE))
                        .passed())
                .isTrue();
        assertThat(work.file("q/data/sample/1.ans")).hasContent("a");
    }

    @Test
    void whatWasAddedToASourceOfCphStaysWhenItsFolderChanges() {
        work.write("round/a.sh", "echo a")
                .write("round/.cph/a.sh/data/secret/x.in", "")
                .write("round/.cph/a.sh/data/secret/x.ans", "b");
        keptByCph("a.sh", "0f", "a");
        assertThat(work.folders().read("round/a.sh").cases()).hasSize(2);
        assertThat(work.write("round/problem.yaml", "limits: {memory: 100}")
                        .folders()
                        .read("round")
                        .cases())
                .hasSize(2);
        keptByCph("b.sh", "0f", "b");
        assertThat(work.write("round/b.sh", "").folders().names()).containsExactly("round/a.sh", "round/b.sh");
        assertThat(work.folders().read("round/b.sh").limits().memoryKiB()).isEqualTo(100 << 10);
    }

    @Test
    void ofTwoFilesOfCphThatForTheSourcesPathCounts() {
        work.write("round/a.sh", "echo a").write("round/problem.yaml", "limits: {memory: 100}");
        keptByCph("a.sh", "0f", "old");
        keptByCph("a.sh", "1f", "older");
        assertThatThrownBy(() -> work.folders().read("round")).hasMessageContainingAll("_0f.prob", "_1f.prob");
        keptByCph("a.sh", DigestUtils.md5Hex("" + work.file("round/a.sh")), "a");
        SolutionResult result = Workspace.only(work.judge());
        assertThat(result.verdict()).isEqualTo(Verdict.AC);
        assertThat(result.limits().memoryKiB()).isEqualTo(100 << 10);
    }
}
