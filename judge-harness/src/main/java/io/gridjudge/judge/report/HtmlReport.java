package io.gridjudge.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one-file report. It has no script, and its template escapes every value. */
record HtmlReport(@Nullable ResultsView results, @Nullable ComparisonView comparison, boolean comparisonFirst) {
    void writeTo(OutputStream out) throws IOException {
        Writer page = new OutputStreamWriter(out, UTF_8);
        try (Reader template = template("page.html")) {
            Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .nullValue("")
                    .withLoader(HtmlReport::template)
                    .compile(template)
                    .execute(this, page);
        }
        page.flush();
    }

    private static Reader template(String name) {
        return new InputStreamReader(Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name)), UTF_8);
    }
}
