package io.gridjudge.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.report.json.ComparisonFile;
import io.gridjudge.judge.report.json.ResultsFile;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {

    private static final Path VERSION_1 = Path.of("src/test/resources/results-version-1.json");

    static final Path COMPARISON_1 = Path.of("src/test/resources/comparison-version-1.json");

    @TempDir
    Path folder;

    private static String shown(Results results) {
        Lines console = new Lines();
        new ConsoleRenderer(console::print, false, false)
                .show(new ResultsDocument(results, FrontEnd.LIBRARY).document());
        return console.text();
    }

    @Test
    void theConsoleShowsATableAndHowToRerunEachFailure() throws IOException {
        assertThat(shown(ResultsFile.read(VERSION_1))).contains("""
                sum (2 s, 256 MiB; with the allowance for java 5 s, 528 MiB)
                  Solution   Verdict  Passed     Worst time        Worst memory  Source
                  Main.java  WA          1/2  0.061 s / 5 s  37.1 MiB / 528 MiB   243 B  FAILED, expected accepted; 1 case not run; 1 reused
                """, """
                E sum, Main.java: WA on secret/it's: line 1: the output differs
                E   Input:
                E     7 9
                E   Rerun: Judge.verify with Selection.problems=sum, Selection.solutions=Main.java, Selection.cases=secret/it's
                """);
    }

    @Test
    void storedResultsOpenWholeAndAreWrittenAlike() throws IOException {
        new Reports(folder, FrontEnd.LIBRARY).write(ResultsFile.read(VERSION_1));
        JsonNode written =
                new ObjectMapper().readTree(folder.resolve("results.json").toFile());
        assertThat(written.at("/problems/0/skipped"))
                .hasToString("[{\"name\":\"a.c\",\"reason\":\"judge.languages leaves out c\"}]");
        written.path("problems").forEach(problem -> ((ObjectNode) problem).remove("skipped"));
        assertThat(withoutNewerFields(written)).isEqualToIgnoringWhitespace(Files.readString(VERSION_1));
    }

    @Test
    void theFilesOfTheLatestReleaseOpenWholeAndAreWrittenAlike() throws IOException {
        Path results = Path.of("src/test/resources/results-latest-release.json");
        Path comparison = Path.of("src/test/resources/comparison-latest-release.json");
        Reports reports = new Reports(folder, FrontEnd.LIBRARY);
        reports.write(ResultsFile.read(results));
        reports.write(ComparisonFile.read(comparison));

        Map.of(results, "results.json", comparison, "comparison.json")
                .forEach((stored, name) ->
                        assertThat(treeOf(folder.resolve(name))).containsAllEntriesOf(treeOf(stored)));
    }

    /** Returns every value by its path, so that a later release may add fields. */
    private static Map<String, String> treeOf(Path file) {
        Map<String, String> values = new HashMap<>();
        Uncheck.run(() -> {
            try (JsonParser parser = new JsonFactory().createParser(file.toFile())) {
                while (parser.nextToken() != null) {
                    if (parser.currentToken().isScalarValue()) {
                        values.put("" + parser.getParsingContext().pathAsPointer(), parser.getText());
                    }
                }
            }
        });
        return values;
    }

    @Test
    void namesThatHoldAColonStayApartInTheTable() throws IOException {
        Results results = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/a.sh", "echo ok")
                .write("p/submissions/ungraded/HW1: kim.kt", "")
                .write("p/submissions/ungraded/HW1: it is empty.kt", "")
                .judge();
        Path reports = folder.resolve("reports");
        new Reports(reports, FrontEnd.LIBRARY).write(results);
        new Reports(reports.resolve("again"), FrontEnd.LIBRARY)
                .write(Reports.readResults(List.of(reports)).orElseThrow());
        assertThat(reports.resolve("results.csv"))
                .content(UTF_8)
                .contains(
                        "p,ungraded/HW1: kim.kt,,,,,,,,,\"not judged: no language", "p,ungraded/HW1: it is empty.kt,");
        assertThat(reports.resolve("again/results.csv")).hasSameBinaryContentAs(reports.resolve("results.csv"));
    }

    @Test
    void aFileWithoutTheFieldSkippedKeepsItsWholeText() throws IOException {
        String line = "ungraded/Lab 2: park.kt: no language is set up for it";
        String old = Files.readString(VERSION_1).replace("a.c: judge.languages leaves out c", line);

        Results results = ResultsFile.read(Files.writeString(folder.resolve("results.json"), old));

        assertThat(Workspace.texts(results.problems().get(0).notJudged())).containsExactly(line);
    }

    @Test
    void anAcceptedSolutionOverHalfItsLimitOrRepeatedGetsAWarning() {
        Problem problem = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/a.sh", "")
                .folders()
                .read("p");
        BiFunction<Double, Boolean, List<String>> warnings = (millis, repeated) -> {
            CaseResult run =
                    new CaseResult("1", Verdict.AC, millis, 1.0, 1L, "", repeated, false, null, List.of(), null);
            return Workspace.texts(ResultsDocument.timingWarnings(
                    SolutionVerdict.ofRuns(problem, problem.solutions().get(0), problem.limits(), List.of(run))));
        };
        assertThat(warnings.apply(9_500.0, false)).isEmpty();
        assertThat(warnings.apply(10_500.0, false))
                .containsExactly(
                        "a.sh took 10.500 s on 1, over half its limit of 20 s; it may time out on a slower machine");
        assertThat(warnings.apply(1.0, true)).singleElement().asString().contains("repeated alone: AC");
    }

    @Test
    void aStoredComparisonOpensWholeAndItsTablesKeepTextAsText() throws IOException {
        Reports reports = new Reports(folder, FrontEnd.LIBRARY);
        reports.write(ComparisonFile.read(COMPARISON_1));
        assertThat(withoutNewerFields(new ObjectMapper()
                        .readTree(folder.resolve("comparison.json").toFile())))
                .isEqualToIgnoringWhitespace(Files.readString(COMPARISON_1));
        assertThat(folder.resolve("comparison.csv"))
                .content(UTF_8)
                .startsWith("\uFEFFproblem,")
                .contains("\r\nsum,Slow,2,2050,", "\r\nsum,'=1+1|");
        assertThat(folder.resolve("comparison.md"))
                .content()
                .contains(
                        "| Slow | 5.00x (4.60 to 5.30) |",
                        "| 6.06x | new |",
                        "1.37x (1.30 to 1.40) TOO SLOW",
                        "| \\=1+1\\|&lt;/script&gt;");
    }

    @Test
    void eachGoalClearsOnlyItsOwnPartOfThePages() throws IOException {
        Reports reports = new Reports(folder, FrontEnd.LIBRARY);
        reports.write(ResultsFile.read(VERSION_1));
        reports.write(ComparisonFile.read(COMPARISON_1));
        assertThat(folder.resolve("summary.md")).content().contains("## Judging failed", "## Comparison");
        reports.clear(Goal.VERIFY);
        assertThat(folder.resolve("summary.md")).content().startsWith("## Comparison");
        reports.clear(Goal.COMPARE);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void damagedOrNewerResultsAreRefused() throws IOException {
        Path file = folder.resolve("results.json");
        for (String damaged : List.of(
                "", "{\"formatVersion\": 1}", Files.readString(VERSION_1).substring(0, 200))) {
            assertThatThrownBy(() -> ResultsFile.read(Files.writeString(file, damaged)))
                    .hasMessageContaining("not a whole");
        }
        assertThatThrownBy(() -> ResultsFile.read(Files.writeString(file, "{\"formatVersion\": 2}")))
                .hasMessageContaining("newer judge");
    }

    @Test
    void oldShardsNeverBuryALaterRun() throws IOException {
        Results whole = ResultsFile.read(VERSION_1);
        Reports reports = new Reports(folder, FrontEnd.LIBRARY);
        new Reports(folder.resolve("old"), FrontEnd.LIBRARY).write(new Results("1/1", "kernel", List.of(), List.of()));
        Files.setLastModifiedTime(folder.resolve("old/results.json"), FileTime.fromMillis(0));
        reports.write(whole);
        assertThatThrownBy(() -> Reports.readResults(List.of(folder))).hasMessageContaining("newer than the shards");

        Files.move(folder.resolve("old/results.json"), folder.resolve("results-1-of-1.json"));
        reports.clear(Goal.VERIFY);
        reports.write(whole);
        assertThat(Reports.readResults(List.of(folder))).contains(whole);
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
        Reports reports = new Reports(folder.resolve("reports"), FrontEnd.LIBRARY);
        reports.write(results);

        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("reports").resolve("TEST-judge.xml").toFile());
        assertThat(List.of("testcase", "failure", "error"))
                .map(tag -> xml.getElementsByTagName(tag).getLength())
                .containsExactly(4, 2, 1);
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
                .contains("</failure>]]>\\x00\\x1B[2J\\xFF");
        assertThat(shown(results)).doesNotContain("\33", "\0").contains("<a>&\\x1B[1m\\n.sh");
        assertThat(Reports.readResults(List.of(folder.resolve("reports"))).map(ReportsTest::shown))
                .contains(shown(results));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e308", "-1", "\"1e999\""})
    void aStoredFigureThatNoJudgeWritesIsRefused(String figure) throws IOException {
        String text =
                Files.readString(COMPARISON_1).replaceFirst("\"cpuMillis\": ?[\\d.]+", "\"cpuMillis\": " + figure);
        Path file = Files.writeString(folder.resolve("comparison.json"), text);

        assertThatThrownBy(() -> Reports.readComparisons(List.of(file)))
                .hasMessageContainingAll("comparison.json", "cpuMillis is", "out of range");
    }

    private static String withoutNewerFields(JsonNode written) {
        assertThat(written.findValues("confined")).isNotEmpty().noneMatch(JsonNode::booleanValue);
        written.findParents("confined").forEach(holder -> ((ObjectNode) holder).remove("confined"));
        written.findValues("evidence").stream()
                .filter(JsonNode::isObject)
                .forEach(evidence -> ((ObjectNode) evidence)
                        .remove(List.of("diff", "errors", "outputFile", "errorsFile", "inputFile")));
        written.findParents("submissions").forEach(holder -> ((ObjectNode) holder).remove("submissions"));
        written.findParents("growth").forEach(holder -> ((ObjectNode) holder).remove(List.of("growth", "callMillis")));
        written.findParents("number").forEach(holder -> ((ObjectNode) holder).remove("number"));
        written.findParents("callMillis").forEach(holder -> ((ObjectNode) holder).remove("callMillis"));
        return written.toString();
    }
}
