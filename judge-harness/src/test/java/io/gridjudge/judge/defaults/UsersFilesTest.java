package io.gridjudge.judge.defaults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.BundleRequest;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The judge replaces and deletes only what it has made. */
class UsersFilesTest {
    private Workspace work;
    private Path folder;
    private Reports reports;

    @BeforeEach
    void start(@TempDir Path root) {
        work = new Workspace(root).withLimits("time_limit: 20");
        folder = root.resolve("out");
        reports = new Reports(folder, FrontEnd.LIBRARY);
    }

    private Results judgeAndReport() throws IOException {
        reports.clear(Goal.VERIFY);
        Results results =
                Workspace.call(work.config().failedOutputsDirectory(reports.failedOutputsDirectory()), Judge::verify);
        reports.write(results);
        return results;
    }

    private AuthoringResult bundleTo(Path output) {
        return work.call(judge -> judge.bundle(
                new Selection(), new BundleRequest(work.root().resolve("bundles")).output(output), JudgeListener.NONE));
    }

    @Test
    void anOldFolderThatIsNamedLikeATemporaryOneStays() throws IOException {
        work.write("p/a.sh", "echo ok")
                .write(".new-2026-01-15/notes.txt", "mine")
                .write("p/.new-ideas", "mine");
        for (String name : List.of(".new-2026-01-15/notes.txt", ".new-2026-01-15", "p/.new-ideas")) {
            Files.setLastModifiedTime(work.file(name), FileTime.fromMillis(0));
        }

        work.judge();
        work.call(judge -> judge.newProblem("q", null, JudgeListener.NONE));

        assertThat(work.file(".new-2026-01-15/notes.txt")).hasContent("mine");
        assertThat(work.file("p/.new-ideas")).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "summary.md", "results.csv", "results.json", "TEST-judge.xml"})
    void aFileWithTheNameOfAReportIsAnErrorThatNamesIt(String name) {
        work.write("p/a.sh", "echo ok").write("../out/" + name, "mine");

        assertThatThrownBy(this::judgeAndReport).hasMessageContainingAll(name, "in the way");
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    @Test
    void aReportThatWasEditedIsTheUsers() throws IOException {
        work.write("p/a.sh", "echo ok");
        judgeAndReport();
        work.write("../out/results.csv", Files.readString(folder.resolve("results.csv")) + "late,minus ten points\n");

        assertThatThrownBy(this::judgeAndReport).hasMessageContaining("results.csv");
        assertThat(folder.resolve("results.csv")).content().contains("minus ten");
    }

    @Test
    void reportsWithoutMarkersAreKnownAndOtherFilesAmongThemStay() throws IOException {
        work.write("p/a.sh", "echo no");
        judgeAndReport();
        try (Stream<Path> all = Files.walk(folder)) {
            all.filter(path -> path.endsWith(".judge-files")).toList().forEach(FileTrees::removeQuietly);
        }
        work.write("p/a.sh", "echo ok").write("../out/failed-outputs/notes.txt", "mine");

        judgeAndReport();

        assertThat(folder.resolve("summary.md")).content().contains("passed");
        assertThat(folder.resolve("failed-outputs").toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void aFolderThatWasMovedKeepsItsFailedOutputs() throws IOException {
        work.write("p/a.sh", "echo no");
        judgeAndReport();
        Path moved = Files.move(folder, work.root().resolve("moved"));

        new Reports(moved, FrontEnd.LIBRARY)
                .write(Reports.readResults(List.of(moved)).orElseThrow());

        assertThat(moved.resolve("failed-outputs/p/a.sh/1.out")).hasContent("no");
    }

    @Test
    void stressAndAuditLeaveTheUsersInputsAlone() throws IOException {
        work.write("p/a.sh", "echo ok")
                .write("p/b.sh", "echo no")
                .write("p/generators/g.sh", "echo $1")
                .write("../out/counterexample.in", "mine")
                .write("../out/audit/p/1.in", "mine");

        assertThatThrownBy(() -> work.call(
                        judge -> judge.stress(new Selection(), new StressRequest(folder), JudgeListener.NONE)))
                .hasMessageContainingAll("counterexample.in", "in the way");
        reports.clear(Goal.AUDIT);

        assertThat(folder.resolve("counterexample.in")).hasContent("mine");
        assertThat(folder.resolve("audit/p/1.in")).hasContent("mine");
    }

    @Test
    void aBundleReplacesOnlyABundleAsItWasWritten() throws IOException {
        work.write("p/A.java", "class A { public static void main(String[] args) { System.out.println(\"ok\"); } }")
                .write("../out/notes.txt", "mine");
        Path bundle = folder.resolve("Main.java");

        assertThatThrownBy(() -> bundleTo(folder.resolve("notes.txt")))
                .hasMessageContainingAll("notes.txt", "in the way");
        assertThatThrownBy(() -> bundleTo(work.file("p/A.java"))).hasMessageContaining("A.java");
        assertThat(folder.resolve("notes.txt")).hasContent("mine");

        bundleTo(bundle);
        assertThat(bundleTo(bundle).files()).containsExactly(bundle);
        Files.writeString(bundle, "// tuned\n" + Files.readString(bundle));
        assertThatThrownBy(() -> bundleTo(bundle)).hasMessageContaining("in the way");
    }

    @Test
    void aFolderThatIsTooLargeIsRefusedBeforeAnythingIsCopied() throws IOException {
        work.write("../cases/1.out", "1\n");
        try (RandomAccessFile sparse =
                new RandomAccessFile(work.root().resolve("cases/1.in").toFile(), "rw")) {
            sparse.setLength(5L << 30);
        }
        // A file in place of the problems directory makes any attempt to write fail in another way.
        JudgeConfig unwritable = new JudgeConfig(work.file("p/1.in"));

        assertThatThrownBy(() -> Workspace.call(
                        unwritable, judge -> judge.newProblem("q", work.root().resolve("cases"), JudgeListener.NONE)))
                .hasMessageContaining("4 GiB");
    }
}
