package io.gridjudge.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Results;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleReportTest {
    private static Results results;

    @BeforeAll
    static void judgeALargeRepository(@TempDir Path folder) {
        Workspace work = new Workspace(folder).withLimits("time_limit: 20").write("p/notes.kt", "");
        for (int n = 10; n < 70; n++) {
            work.write("../BOJ_" + n + ".sh", n < 40 ? "echo no" : "echo ok")
                    .write("../BOJ_1" + n + ".sh", "")
                    .write(n + "/1.in", "in\r\n")
                    .write(n + "/1.ans", "ok\n");
        }
        results = Workspace.call(work.config().sources(List.of("BOJ_{problem}.sh")), Judge::verify);
    }

    private static List<String> shown(boolean verbose) {
        Lines console = new Lines();
        new ConsoleRenderer(console::print, false, verbose)
                .show(new ResultsDocument(results, FrontEnd.LIBRARY).document());
        return console.lines();
    }

    @Test
    void aLargeRunShowsItsFirstFailuresItsKindsOfWarningAndASummary() {
        assertThat(shown(false))
                .hasSizeLessThan(70)
                .contains(
                        "E 10, BOJ_10.sh: WA on 1: line 1: the output differs",
                        "E ... and 5 more, which index.html shows",
                        "60 solutions judged, 30 as expected, 30 not; 60 compiled, not judged")
                .anyMatch(line -> line.startsWith("W 60 warnings like this: 10: 1.in has CRLF"))
                .anyMatch(line -> line.startsWith("W p: Not judged: notes.kt"));
    }

    @Test
    void aVerboseReportLeavesNothingOut() {
        assertThat(shown(true)).filteredOn(line -> line.contains("has CRLF")).hasSize(60);
        assertThat(shown(true)).filteredOn(line -> line.contains("Rerun:")).hasSize(30);
        assertThat(shown(true)).anyMatch(line -> line.matches(" +BOJ_169.sh .*compiled, not judged"));
    }
}
