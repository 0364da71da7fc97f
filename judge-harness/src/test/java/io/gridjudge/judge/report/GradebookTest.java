package io.gridjudge.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The marks of a class, and the pages that are handed out. */
class GradebookTest {
    private static final String HANGUL = "김민수";
    private static final String RIGHT = "read n; echo $n";

    private Workspace work;
    private Path reports;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).write("judge.yaml", Workspace.SHELL + "sandbox: off\nlimits: {time_limit: 20}");
        reports = folder.resolve("reports");
    }

    private void problem(String name, boolean hasScores) {
        work.write(
                name + "/problem.yaml",
                hasScores ? "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 20}" : "");
        Map.of("sample/1", "shown", "secret/1", "MARKER1", "secret/2", "MARKER2", "secret/3", "MARKER3")
                .forEach((test, text) -> work.write(name + "/data/" + test + ".in", text + "\n")
                        .write(name + "/data/" + test + ".ans", text + "\n"));
    }

    private void handIn(String problem, String name, String text) {
        work.write(problem + "/submissions/ungraded/" + name, text);
    }

    private List<String> gradebook(Selection selection) throws IOException {
        Reports folder = new Reports(reports, FrontEnd.LIBRARY);
        Results results = Workspace.call(
                work.config().failedOutputsDirectory(folder.failedOutputsDirectory()),
                judge -> judge.verify(selection));
        folder.write(results);
        return Files.readString(reports.resolve("gradebook.csv"))
                .substring(1)
                .lines()
                .toList();
    }

    @Test
    void everyStudentHasOneRowWithATotal() throws IOException {
        List.of("a", "b", "c").forEach(name -> problem(name, true));
        handIn("a", "john.smith/main.sh", RIGHT);
        handIn("a", "john.doe/main.sh", "read n; echo $n | tr 3 4");
        handIn("b", "john.doe.sh", RIGHT);
        handIn("b", "john.smith.c", "oops");
        handIn("a", HANGUL + ".sh", RIGHT);
        handIn("b", Normalizer.normalize(HANGUL, Normalizer.Form.NFD) + ".sh", RIGHT);
        handIn("a", "s-10.java.txt", "class A {}");
        handIn("b", "s-10.tar.gz", "x");
        handIn("a", "s-2.sh", RIGHT);
        handIn("a", "s-2.zip", "x");
        handIn("a", "s-2.sh~", "x");
        handIn("a", "=1+1.sh", "exit 1");
        handIn("a", "t.swe/main.sh", RIGHT);
        handIn("b", "t.swe.pptx", "x");
        handIn("a", "u.c.sh", RIGHT);
        handIn("b", "u.c.zip", "x");
        handIn("c", "u.c.sh.sh", RIGHT);

        List<String> rows = gradebook(new Selection());

        assertThat(rows)
                .containsExactly(
                        "student,a,b,c,total",
                        "'=1+1,0,0,0,0",
                        "john.doe,66.67,100,0,166.67",
                        "john.smith,100,0,0,100",
                        "s-2,100,0,0,100",
                        "s-10,0,0,0,0",
                        "t.swe,100,0,0,100",
                        "u.c,100,0,100,200",
                        HANGUL + ",100,100,0,200");
        assertThat(reports.resolve("summary.md"))
                .content(UTF_8)
                .startsWith("## Gradebook\n\n8 students on 3 problems: 0 solved all, 8 did not")
                .contains(
                        "| john.smith | 100 | 100 | 0 (CE) | 0 (missing) |",
                        "| s-10 | 0 | 0 (not judged) |",
                        "s-2 has handed in");
        assertThat(reports.resolve("index.html"))
                .content(UTF_8)
                .doesNotContain("as expected", "are expected", "not expected", "66.666");
        new Reports(reports.resolve("again"), FrontEnd.LIBRARY)
                .write(Reports.readResults(List.of(reports)).orElseThrow());
        assertThat(reports.resolve("again/gradebook.csv")).hasSameBinaryContentAs(reports.resolve("gradebook.csv"));
    }

    @Test
    void withoutScoresProblemsAreCountedAndWhatWasNotRunIsLeftOpen() throws IOException {
        List.of("a", "b").forEach(name -> problem(name, false));
        handIn("a", "Kim.sh", RIGHT);
        handIn("a", "kim.sh", "echo no");
        handIn("b", "Kim.sh", RIGHT);

        assertThat(gradebook(new Selection())).containsExactly("student,a,b,total", "Kim,1,1,2", "kim,0,0,0");
        assertThat(reports.resolve("students").toFile().list((folder, name) -> name.endsWith(".html")))
                .extracting(name -> name.toLowerCase(Locale.ROOT))
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThat(gradebook(new Selection().cases("sample")))
                .containsExactly("student,a,b,total", "Kim,,,", "kim,0,0,0");
        assertThat(gradebook(new Selection().solutions("Kim.sh"))).containsExactly("student,a,b,total", "Kim,1,1,2");
        assertThat(reports.resolve("students").toFile().list()).containsExactlyInAnyOrder("Kim.html", ".judge-files");

        new Reports(reports, FrontEnd.LIBRARY).clear(Goal.VERIFY);
        assertThat(reports.resolve("students")).doesNotExist();
        assertThat(reports.resolve("gradebook.csv")).doesNotExist();
    }

    @Test
    void aCaseThatFitsNobodysMethodLeavesTheMarksOpen() throws IOException {
        work.write("a/judge.yaml", "method: f").write("a/1.in", "[1]").write("a/1.ans", "1");
        handIn("a", "list.py", "def f(a: List[int]): return a[0]");
        handIn("a", "text.py", "def f(a: str): return 1");
        assertThat(gradebook(new Selection())).containsExactly("student,a,total", "list,1,1", "text,0,0");

        work.write("a/2.in", "[1,").write("a/2.ans", "1");
        handIn("a", "crash.py", "import absent\ndef f(a): return 1");
        assertThat(gradebook(new Selection())).containsExactly("student,a,total", "crash,,", "list,,", "text,,");
        assertThat(gradebook(new Selection().solutions("list.py"))).containsExactly("student,a,total", "list,,");
    }

    @Test
    void noStudentsPageHoldsASecretOrAnotherStudent() throws IOException {
        List.of("a", "b").forEach(name -> problem(name, true));
        work.write("b/judge.yaml", "checker: check.sh")
                .write("b/check.sh", "cat $1 $2 $3 >&2; grep -q MARKER3 $1 && exit 3; exit 1");
        for (String problem : List.of("a", "b")) {
            handIn(problem, "echoes.sh", "read n; echo I read $n; echo also $n >&2");
            handIn(problem, "crashes.sh", "read n; [ $n = shown ] && echo $n && exit; echo $n >&2; exit 1");
        }
        handIn("a", "typo.c", "int main() { oops }");

        gradebook(new Selection());

        assertThat(reports.resolve("index.html")).content(UTF_8).contains("I read MARKER1");
        List<String> students = List.of("echoes", "crashes", "typo");
        for (String student : students) {
            assertThat(reports.resolve("students/" + student + ".html"))
                    .content(UTF_8)
                    .doesNotContain("MARKER", "" + work.root(), "Rerun", "index.html")
                    .doesNotContain(students.stream()
                            .filter(other -> !other.equals(student))
                            .toList());
        }
        assertThat(reports.resolve("students/echoes.html"))
                .content(UTF_8)
                .contains("I read shown", "also shown", "secret/2");
        assertThat(reports.resolve("students/typo.html")).content(UTF_8).contains("oops", "Nothing was handed in");
    }
}
