package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Problem.IoFiles;
import io.gridjudge.judge.problem.TestCase;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemImporterTest {
    private static final String COMPANION = """
            {"name": "A: \\"B\\" #1", "url": "https://judge.example/problem/%s", "timeLimit": 1500, "memoryLimit": 128,
             "tests": [{"input": "1 2\\r\\n", "output": "3"}], "input": {"type": "file", "fileName": "a.in"}}
            """;

    private final Lines console = new Lines();
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private void make(String name, String from) throws IOException {
        Path source = from == null ? null : work.root().resolve(from);
        Workspace.call(new JudgeConfig(work.file("")), judge -> judge.newProblem(name, source, console));
    }

    private List<String> cases() throws IOException {
        List<String> cases = new ArrayList<>();
        for (TestCase test : work.folders().read("p").cases()) {
            cases.add(test.name() + ":" + Files.readString(test.input()) + Files.readString(test.answer()));
        }
        return cases;
    }

    @Test
    void aCompanionFileGivesLimitsSamplesAndAMainThatCompiles() throws IOException {
        work.write("../a.json", COMPANION.formatted(1).getBytes(StandardCharsets.UTF_16));
        make("p", "a.json");
        Problem problem = work.folders().read("p");
        assertThat(problem.limits()).isEqualTo(new Limits(Duration.ofMillis(1500), 128 * 1024, 8 << 20, null));
        assertThat(problem.ioFiles()).isEqualTo(new IoFiles("a.in", null));
        assertThat(cases()).containsExactly("sample/1:1 2\n3\n");
        assertThat(work.judge().failures()).singleElement().asString().contains("the output is empty");
    }

    @Test
    void limitsThatNobodyGaveLeaveTheDefaultsInForce() throws IOException {
        work.write("judge.yaml", "limits: {time_limit: 7}");
        make("p", null);
        assertThat(work.folders().readUnfinished("p").limits().cpuTime()).hasSeconds(7);
    }

    @Test
    void aFolderOfCompanionFilesMakesAProblemOfEachThatIsNew() throws IOException {
        work.write("../all/a.json", COMPANION.formatted(1000))
                .write("../all/b.json", COMPANION.formatted("x"))
                .write("../all/another download/problem.xml", "<")
                .write("boj/1000/problem.yaml", "name: mine");
        make("boj", "all");
        assertThat(work.folders().names()).containsExactly("boj/1000", "boj/a-b-1");
        assertThat(work.file("boj/1000/problem.yaml")).hasContent("name: mine");
        assertThat(console.text()).contains("boj/1000 already exists");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            1.in,                1.out,                 secret/1
            x/sample-1.in,       x/sample-1.ans,        sample/sample-1
            hidden/example.in,   hidden/example.out,    secret/example
            secret/samples/1.in, secret/samples/1.out,  secret/1
            input1.txt,          output1.txt,           secret/1
            I.1,                 O.1,                   secret/1
            input/input00.txt,   output/output00.txt,   secret/00
            in/7.txt,            out/7.txt,             secret/7
            sign-in.in.2,        sign-in.out.2,         secret/sign-in-2
            tests/01,            tests/01.a,            secret/01
            in/no_answer.txt,    out/no_answer.txt,     secret/no_answer
            in/answer_1.txt,     out/answer_1.txt,      secret/answer_1
            inputs/input1.txt,   inputs/output1.txt,    secret/1
            a.in,                a.out,                 secret/a
            가.IN.txt,           가.OUT.txt,            secret/가
            input.txt,           expected.txt,          secret/case
            """)
    void casesArePairedAsContestsNameThem(String input, String answer, String name) throws IOException {
        zip(Map.of(input, "\uFEFFq\r\n", answer, "a", "__MACOSX/._" + input, "", "notes.pdf", ""));
        make("p", "cases.zip");
        assertThat(cases()).containsExactly(name + ":q\na\n");
        assertThat(console.text()).contains("Left out, as part of no case: notes.pdf");
    }

    @Test
    void namesInACodePageAreNotGuessedAt() throws IOException {
        zip(Map.of("가.in", "1", "가.out", "2"), Charset.forName("x-windows-949"));

        assertThatThrownBy(() -> make("p", "cases.zip"))
                .hasMessageContainingAll("is not UTF-8", "unpack the zip yourself");
    }

    private void zip(Map<String, String> entries) throws IOException {
        zip(entries, UTF_8);
    }

    private void zip(Map<String, String> entries, Charset ofNames) throws IOException {
        try (ZipOutputStream zip =
                new ZipOutputStream(Files.newOutputStream(work.root().resolve("cases.zip")), ofNames)) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ../1.in,     ../1.out,  points outside
            /tmp/1.in,   1.out,     points outside
            a\\..\\..\\1.in, 1.out, points outside
            1.in,        2.out,     1.in has no answer
            a.txt,       b.txt,     holds no case
            """)
    void aBadArchiveLeavesNothingBehind(String first, String second, String message) throws IOException {
        zip(Map.of(first, "", second, ""));
        assertThatThrownBy(() -> make("p", "cases.zip")).hasMessageContaining(message);
        assertThat(work.root().toFile().list()).containsExactly("cases.zip");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## 예제 입력 1 복사\r\n```\r\n1 <2\r\n```\r\n## 예제 출력 1\r\n```text\r\n3\r\n```\r\n",
                "# Input\n```\nformat\n```\n**Sample Input 1:**\n\n    1 <2\n\nSample Output 1 (small)\n~~~\n3\n~~~\n",
                "# Sample Input 1\n```\n1 <2\n```\n# Sample Output 1\n```\n3\n```\n# Sample Output 1 (explained)\nIt adds.\n",
                "<h3>Sample&nbsp;Input</h3>\n<pre>\n1 &lt;2\n</pre>\n<h3>Sample Output</h3><pre><code>3</code></pre>"
            })
    void aStatementsSamplesAreFoundBelowTheirLabels(String statement) throws IOException {
        work.write("../README.md", statement);
        make("p", "README.md");
        assertThat(cases()).containsExactly("sample/1:1 <2\n3\n");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            old,      already exists
            old/new,  cannot hold another
            ../new,   give a relative path
            /new,     give a relative path
            data,     a folder named data
            """)
    void aNameThatWouldOverwriteOrHideIsRefused(String name, String message) {
        work.write("old/1.in", "");
        assertThatThrownBy(() -> make(name, null)).hasMessageContaining(message);
    }

    @Test
    void aStrayJsonFileBesideFoldersOfCasesIsNoCompanionFile() throws IOException {
        work.write("../all/in/1.txt", "a\n").write("../all/out/1.txt", "b\n").write("../all/meta.json", "{}");
        make("p", "all");
        assertThat(cases()).containsExactly("secret/1:a\nb\n");
    }

    @ParameterizedTest
    @CsvSource({
        "a.json, [, 20000, not valid JSON",
        "a.md, >, 20000, has no samples",
        "a.md, *, 3000000, the limit is 2 MiB"
    })
    void aFilePastALimitIsRefusedByName(String name, String sign, int count, String cause) {
        work.write("../" + name, sign.repeat(count));

        assertThatThrownBy(() -> make("p", name))
                .isInstanceOf(JudgeException.class)
                .hasMessageContainingAll(name, cause);
    }

    @Test
    void templatesAreCopiedAndTheirSettingsLieBelowTheImportedOnes() {
        work.write(".templates/a.cpp", "// ${x} %s\r\n")
                .write(".templates/generators/g.py", "")
                .write(".templates/.a.cpp.swp", "")
                .write(
                        ".templates/problem.yaml",
                        "limits: {time_limit: 9, code: 64}\nvalidator_flags: [float_tolerance, 1e-6]")
                .write(
                        "../t.json",
                        "{\"name\": \"T\", \"timeLimit\": 500, \"memoryLimit\": 128, \"tests\": [{\"input\": \"1\", \"output\": \"2\"}]}");

        work.call(judge -> judge.newProblem("t", work.root().resolve("t.json"), JudgeListener.NONE));

        Problem problem = work.folders().read("t");
        assertThat(work.file("t").toFile().list())
                .containsExactlyInAnyOrder("a.cpp", "generators", "data", "input.spec", "problem.yaml");
        assertThat(work.file("t/a.cpp")).hasSameBinaryContentAs(work.file(".templates/a.cpp"));
        assertThat(problem.limits()).isEqualTo(new Limits(Duration.ofMillis(500), 128 * 1024, 8 << 20, 65_536L));
        assertThat(problem.cases().get(0).settings().forOutputValidator()).containsExactly("float_tolerance", "1e-6");
    }
}
