package io.gridjudge.judge.report;

import com.samskivert.mustache.Escapers;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The one-file report. It has no script, and its template escapes every value. */
public record HtmlReport(FrontEnd frontEnd, Instant judgedAt, Instant comparedAt) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT);

    /** The newer of the two is shown first. */
    public String of(@Nullable Results results, @Nullable Comparison comparison) throws IOException {
        View page = new View().with("comparisonFirst", comparedAt.isAfter(judgedAt));
        if (results != null) {
            page.with("results", dated(new ResultsView(frontEnd).of(results), judgedAt));
        }
        if (comparison != null) {
            page.with("comparison", dated(new ComparisonView(comparison, frontEnd).whole(), comparedAt));
        }
        return page.render("page.html", Escapers.HTML);
    }

    private static View dated(View view, Instant time) {
        return view.with("writtenAt", TIME.format(time.atZone(ZoneOffset.UTC)));
    }
}
