package io.gridjudge.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;

/** The one-file report. It has no script, and its template escapes every value. */
public final class HtmlReport {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final View page = new View();
    private final RerunCommand rerun;
    private Instant resultsWritten = Instant.MIN;

    public HtmlReport(FrontEnd frontEnd) {
        rerun = new RerunCommand(frontEnd);
    }

    public void add(Results results, Instant written) {
        resultsWritten = written;
        page.put("results", new ResultsView(rerun).of(results).with("writtenAt", TIME.format(written)));
    }

    /** To be added after the results. The newer of the two is shown first. */
    public void add(Comparison comparison, Instant written) {
        page.put("comparison", new ComparisonView(comparison, rerun).whole().with("writtenAt", TIME.format(written)));
        page.put("comparisonFirst", written.isAfter(resultsWritten));
    }

    public void writeTo(OutputStream out) throws IOException {
        Writer writer = new OutputStreamWriter(out, UTF_8);
        try (Reader template = template("page.html")) {
            Mustache.Compiler compiler =
                    Mustache.compiler().emptyStringIsFalse(true).nullValue("");
            compiler.withLoader(HtmlReport::template).compile(template).execute(page, writer);
        }
        writer.flush();
    }

    private static Reader template(String name) {
        return new InputStreamReader(Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name)), UTF_8);
    }
}
