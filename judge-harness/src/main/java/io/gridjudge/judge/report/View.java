package io.gridjudge.judge.report;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.text.ControlChars;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one part of the page's template shows, by name. Text has its control characters spelt out. */
final class View extends HashMap<String, @Nullable Object> {
    View with(String name, @Nullable Object value) {
        put(
                name,
                value instanceof List<?> items
                        ? items.stream().map(View::escaped).toList()
                        : escaped(value));
        return this;
    }

    View withLines(String name, @Nullable Object text) {
        put(name, ControlChars.escapeLines(Objects.toString(text, "")));
        return this;
    }

    private static @Nullable Object escaped(@Nullable Object value) {
        return value instanceof String text ? ControlChars.escape(text) : value;
    }

    /** A failure that the user has to look at starts open. */
    static View ofFailure(String id, String solution, CaseResult run, String cssClass, boolean open, String rerun) {
        Evidence evidence = run.evidence();
        List<View> panes = new ArrayList<>();
        if (evidence != null) {
            addPane(panes, "Input", evidence.input());
            addPane(panes, "Expected", evidence.expected());
            addPane(panes, "Got", evidence.actual());
        }
        String title = solution + ": " + Objects.toString(run.verdict(), "-")
                + (run.name().isEmpty() ? "" : " on " + run.name());
        View view = new View().with("id", id).with("title", title).with("open", open);
        view.with("cssClass", cssClass).with("panes", panes).with("rerun", rerun);
        return view.withLines("message", run.message());
    }

    private static void addPane(List<View> panes, String label, Evidence.@Nullable Excerpt excerpt) {
        if (excerpt != null) {
            panes.add(new View()
                    .with("label", label)
                    .with("excerpt", excerpt)
                    .with("atEnd", "".equals(excerpt.marked())));
        }
    }
}
