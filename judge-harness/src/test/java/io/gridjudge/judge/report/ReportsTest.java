package io.gridjudge.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Results;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class ReportsTest {
    private static final RerunCommand RERUN = new RerunCommand(List.of());
    private static final Path VERSION_1 = Path.of("src/test/resources/results-version-1.json");

    static final Path COMPARISON_1 = Path.of("src/test/resources/comparison-version-1.json");

    @TempDir
    Path folder;

    private static String shown(Results results) {
        Lines console = new Lines();
        new ConsoleReport(console, RERUN).show(results);
        return console.text();
    }

    @Test
    void theConsoleShowsATableAndHowToRerunEachFailure() throws IOException {
        assertThat(shown(Json.readResults(VERSION_1))).contains("""
                        sum (2 s, 256 MiB; with the allowance for java 5 s, 528 MiB)
                          Solution   Verdict  Passed     Worst time        Worst memory  Source
                          Main.java  WA          1/2  0.061 s / 5 s  37.1 MiB / 528 MiB   243 B  FAILED, expected accepted; 1 case not run; 1 reused
                        E Main.java: WA on secret/it's: line 1: the output differs
                        E   Rerun: mvn judge:verify -Djudge.problem=sum -Djudge.solution=Main.java '-Djudge.case=secret/it'\\''s'
                        """);
    }

    @Test
    void storedResultsOpenWholeAndAreWrittenAlike() throws IOException {
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        Json.write(Json.readResults(VERSION_1), written);
        assertThat(written.toString(StandardCharsets.UTF_8)).isEqualToIgnoringWhitespace(Files.readString(VERSION_1));
    }

    @Test
    void aStoredComparisonOpensWholeAndItsTablesKeepTextAsText() throws IOException {
        ReportsDirectory reports = new ReportsDirectory(folder);
        reports.write(Json.readComparison(COMPARISON_1), RERUN);
        assertThat(folder.resolve("comparison.json"))
                .content()
                .isEqualToIgnoringWhitespace(Files.readString(COMPARISON_1));
        assertThat(folder.resolve("comparison.csv"))
                .content(UTF_8)
                .startsWith("\uFEFFproblem,")
                .contains("\r\nsum,Slow,2,2050,", "\r\nsum,'=1+1|");
        assertThat(folder.resolve("comparison.md"))
                .content()
                .contains(
                        "| 5.00x (4.60 to 5.30) | 6.06x | new |",
                        "1.37x (1.30 to 1.40) TOO SLOW",
                        "| \\=1+1\\|&lt;/script&gt;");
    }

    @Test
    void eachGoalClearsOnlyItsOwnPartOfThePages() throws IOException {
        ReportsDirectory reports = new ReportsDirectory(folder);
        reports.write(Json.readResults(VERSION_1), RERUN);
        reports.write(Json.readComparison(COMPARISON_1), RERUN);
        assertThat(folder.resolve("summary.md")).content().contains("## Judging failed", "## Comparison");
        reports.clearResults(RERUN);
        assertThat(folder.resolve("summary.md")).content().startsWith("## Comparison");
        reports.clearComparison(RERUN);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void damagedOrNewerResultsAreRefused() throws IOException {
        Path file = folder.resolve("results.json");
        for (String damaged : List.of(
                "", "{\"formatVersion\": 1}", Files.readString(VERSION_1).substring(0, 200))) {
            assertThatThrownBy(() -> Json.readResults(Files.writeString(file, damaged)))
                    .hasMessageContaining("not a whole");
        }
        assertThatThrownBy(() -> Json.readResults(Files.writeString(file, "{\"formatVersion\": 2}")))
                .hasMessageContaining("newer judge");
    }

    @Test
    void oldShardsNeverBuryALaterRun() throws IOException {
        Results whole = Json.readResults(VERSION_1);
        ReportsDirectory reports = new ReportsDirectory(folder);
        new ReportsDirectory(folder.resolve("old")).write(new Results(1, "1/1", "kernel", List.of(), List.of()), RERUN);
        Files.setLastModifiedTime(folder.resolve("old/results.json"), FileTime.fromMillis(0));
        reports.write(whole, RERUN);
        assertThatThrownBy(() -> reports.gather(List.of(folder))).hasMessageContaining("newer than the shards");

        Files.move(folder.resolve("old/results.json"), folder.resolve("results-1-of-1.json"));
        reports.clearResults(RERUN);
        reports.write(whole, RERUN);
        assertThat(reports.gather(List.of(folder))).contains(whole);
    }

    @Test
    void whateverASolutionPrintsOrIsCalledStaysText() throws Exception {
        String noise = "printf '</failure>]]>\\0\\33[2J\\377'";
        Results results = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/<a>&\33[1m\n.sh", noise)
                .write("p/crash.sh", noise + " >&2; exit 1")
                .write("p/submissions/wrong_answer/expected.sh", noise)
                .write("q/1.in", "")
                .judge();
        ReportsDirectory reports = new ReportsDirectory(folder.resolve("reports"));
        reports.write(results, RERUN);

        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(reports.path().resolve("TEST-judge.xml").toFile());
        assertThat(List.of("testcase", "failure", "error"))
                .map(tag -> xml.getElementsByTagName(tag).getLength())
                .containsExactly(4, 2, 1);
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
                .contains("</failure>]]>\\x00\\x1B[2J\\xFF");
        assertThat(shown(results)).doesNotContain("\33", "\0").contains("<a>&\\x1B[1m\\n.sh");
        assertThat(reports.gather(List.of(reports.path()))).contains(results);
    }
}
