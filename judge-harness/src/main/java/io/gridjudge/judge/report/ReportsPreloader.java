package io.gridjudge.judge.report;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.report.json.JsonFiles;
import io.gridjudge.judge.report.json.ResultsFile;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/**
 * Renders empty reports after the first verdict, on the thread that only waits. Loading their code would otherwise come last,
 * and take a tenth of a short command's time.
 */
public final class ReportsPreloader extends ConsoleListener {
    private final FrontEnd frontEnd;
    private boolean isLoaded;

    public ReportsPreloader(ConsoleListener shown, FrontEnd frontEnd) {
        super(shown.console, shown.progress, shown.pause);
        this.frontEnd = frontEnd;
    }

    @Override
    public void caseJudged(String problem, String solution, CaseResult result) {
        if (!isLoaded) {
            isLoaded = true;
            Uncheck.run(() -> render(problem));
        }
    }

    private void render(String problem) throws IOException {
        var empty =
                new ProblemResult(problem, null, null, null, false, null, List.of(), List.of(), List.of(), List.of());
        Results results = new Results(null, "", List.of(), List.of(empty));
        JsonFiles.write(ResultsFile.of(results), OutputStream.nullOutputStream());
        new JunitXmlReport(frontEnd).of(results);
        CsvReport.of(results);
        new HtmlRenderer(Path.of("")).render("index.html", new ResultsDocument(results, frontEnd).document());
    }
}
