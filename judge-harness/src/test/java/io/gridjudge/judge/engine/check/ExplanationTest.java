package io.gridjudge.judge.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.CaseSettings;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A failure explains itself. */
class ExplanationTest {
    private Workspace work;
    private Reports reports;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
        reports = new Reports(folder.resolve("reports"), FrontEnd.LIBRARY);
    }

    private CaseResult checked(String answer, String output, String flags) throws IOException {
        var settings = new CaseSettings(List.of(), "", List.of(StringUtils.split(flags)), Map.of());
        work.write("answer", answer.replace('/', '\n')).write("output", output.replace('/', '\n'));
        TestCase test = new TestCase("1", work.file("p/1.in"), work.file("answer"), null, List.of(), settings);
        CheckResult result = new OutputChecker(work.folders().read("p").validation(), List.of(), test, null, null, null)
                .check(test.input(), work.file("output"));
        return CaseResults.copy(
                CaseResults.unmeasured("1", result.verdict(), result.message()), false, result.evidence());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a/b/c/d/e/f/g/h/ ; a/b/c/X/e/f/g/h/ ; ''                     ; '  2 | b/  3 | c/- 4 | d/+ 4 | X/  5 | e/  6 | f'
            a/b/c/           ; a/c/             ; ''                     ; '  1 | a/- 2 | b/  2 | c'
            a/b/             ; debug/A //b      ; ''                     ; '+ 1 | debug/  2 | A /  4 | b'
            1 2 3/           ; 1 2/             ; ''                     ;
            a/1 2 3/         ; a/1 2/           ; ''                     ; '  1 | a/- 2 | 1 2 3/+ 2 | 1 2'
            1.0/2/3/         ; 1.001/5/6/       ; float_tolerance 0.01   ; '  1 | 1.001/- 2 | 2/- 3 | 3/+ 2 | 5/+ 3 | 6'
            a/b/             ; a/b /            ; space_change_sensitive ; '  1 | a/- 2 | b\\n/+ 2 | b \\n'
            """)
    void theDiffShowsWhatTheValidatorTakesForDifferent(String answer, String output, String flags, String diff)
            throws IOException {
        String lines = diff == null ? "" : "\nDiff (- expected, + got):" + ("/" + diff).replace("/", "\n  ");

        assertThat(checked(answer, output, flags).explain()).isEqualTo("Input:\n  in" + lines);
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 100_000})
    void aLongTokenShowsWhereItDiffersInALaterRowToo(int length) throws IOException {
        String start = "x".repeat(length);

        CaseResult result = checked("a/" + start + "GOOD/", "b/" + start + "BAD/", "");

        assertThat(result.explain()).contains("xGOOD", "xBAD").hasSizeLessThan(500);
    }

    @Test
    void backslashesAreShownAsTheyAre() throws IOException {
        assertThat(checked("C:\\dir/", "C:\\\\dir/", "").message())
                .contains("expected: \"C:\\dir\"", "got: \"C:\\\\dir\"");
        assertThat(checked("a\\tb/", "a\tb/", "line_by_line").message()).contains("one has a backslash");
    }

    @Test
    void aDiffOfHugeLinesIsSmallAndShowsTheDifference() throws IOException {
        String half = "가 ".repeat(100_000);

        CaseResult result = checked((half + "1 " + half + "/").repeat(5), (half + "2 " + half + "/").repeat(5), "");

        assertThat(result.explain())
                .contains("가 1 가", "가 2 가", "+ 5 |")
                .doesNotContain("\\x")
                .hasSizeLessThan(2000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0.33333333333333333333 ; 0.3333333333333333 ; ''                     ; "validator_flags: float_tolerance 1e-9"
            2 0.5                  ; 2.0 0.50001        ; ''                     ; the numbers are close, within 1e-4
            0.5                    ; 0.5000001          ; float_tolerance 1e-9   ; within 1e-6
            0.5 1                  ; 0.50 2             ; ''                     ; but more differs after it
            a b/                   ; a  b/              ; space_change_sensitive ; remove space_change_sensitive
            Yes                    ; YES                ; case_sensitive         ; remove case_sensitive
            1 2 3                  ; 123                ; ''                     ; only the spacing differs
            1000000007             ; 1000000008         ; ''                     ;
            0.5                    ; 0.6                ; ''                     ;
            a b/                   ; a  c/              ; space_change_sensitive ;
            """)
    void aNearMissNamesItsSetting(String answer, String output, String flags, String hint) throws IOException {
        String message = checked(answer, output, flags).message();

        assertThat(message).hasLineCount(hint == null ? 3 : 4).contains(Objects.toString(hint, "got"));
    }

    @Test
    void everyFailingVerdictShowsTheEndOfStandardErrorOnce() {
        String debug = "seq 5000 >&2; printf 'n is \\033[1m7\\n' >&2; ";
        work.withLimits("time_limit: 0.2, output: 1")
                .write("p/wa.sh", debug + "echo no")
                .write("p/rte.sh", debug + "exit 1")
                .write("p/tle.sh", debug + "sleep 30")
                .write("p/ole.sh", debug + "sleep 0.1; yes");

        assertThat(work.judge().solutions().map(solution -> solution.cases().get(0)))
                .hasSize(4)
                .allSatisfy(run -> assertThat(run.describe() + "\n" + run.explain())
                        .containsOnlyOnce("n is \\x1B[1m7")
                        .contains("Input:\n  in")
                        .hasSizeLessThan(1000));
    }

    private CaseResult judgedAndReported() throws IOException {
        JudgeConfig config = work.config()
                .cacheDirectory(work.root().resolve("cache"))
                .failedOutputsDirectory(reports.failedOutputsDirectory());
        Results results = Workspace.call(config, judge -> judge.verify(new Selection().incremental(true)));
        reports.write(results);
        return Workspace.only(results).cases().get(0);
    }

    @Test
    void theWholeOutputIsKeptForAsLongAsItIsTheSolutions() throws IOException {
        work.write("p/judge.yaml", "solutions: [{source: a.sh, name: ../../../a}]")
                .write("p/a.sh", "seq 100000; echo why >&2");
        Evidence first = judgedAndReported().evidence();
        Path output = Path.of(first.outputFile());
        assertThat(output)
                .startsWith(reports.failedOutputsDirectory())
                .content()
                .hasLineCount(100_000);
        assertThat(Path.of(first.errorsFile())).hasContent("why");
        assertThat(judgedAndReported())
                .matches(CaseResult::reused)
                .matches(run -> run.explain().contains("Whole output: " + output));

        work.write("p/a.sh", "echo other");
        judgedAndReported();
        assertThat(output).hasContent("other");
        work.write("p/a.sh", "seq 100000; echo why >&2");
        judgedAndReported();
        assertThat(output).content().hasLineCount(100_000);

        work.write("p/a.sh", "echo ok");
        judgedAndReported();
        assertThat(reports.failedOutputsDirectory()).doesNotExist();
    }
}
