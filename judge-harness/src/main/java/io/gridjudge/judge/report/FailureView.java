package io.gridjudge.judge.report;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Excerpt;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One failure as the page shows it. */
record FailureView(
        String id, String title, String cssClass, String message, boolean open, List<Pane> panes, String rerun) {
    record Pane(String label, String before, String marked, boolean atEnd, String after) {
        static Stream<Pane> of(String label, @Nullable Excerpt excerpt) {
            return Stream.ofNullable(excerpt)
                    .map(shown -> new Pane(
                            label,
                            shown.before(),
                            Objects.requireNonNullElse(shown.marked(), ""),
                            "".equals(shown.marked()),
                            shown.after()));
        }
    }

    boolean isUnexpected() {
        return cssClass.equals("bad");
    }

    static FailureView of(String id, String solution, CaseResult run, boolean expected, boolean open, String rerun) {
        List<Pane> panes = Stream.ofNullable(run.evidence())
                .flatMap(evidence -> Stream.of(
                        Pane.of("Input", evidence.input()),
                        Pane.of("Expected", evidence.expected()),
                        Pane.of("Got", evidence.actual())))
                .flatMap(pane -> pane)
                .toList();
        String title = solution + ": " + run.verdict() + (run.name().isEmpty() ? "" : " on " + run.name());
        return new FailureView(
                id,
                ControlChars.escape(title),
                expected ? "expected" : "bad",
                ControlChars.escapeLines(run.message()),
                open,
                panes,
                ControlChars.escape(rerun));
    }
}
