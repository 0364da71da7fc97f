package io.gridjudge.judge.report;

import com.samskivert.mustache.Escapers;
import io.gridjudge.judge.report.Document.Appendix;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.report.Document.Value;
import io.gridjudge.judge.report.Document.Warning;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Evidence.Excerpt;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes documents as one page, the newest first. It has no script, and its templates escape every value. */
public final class HtmlRenderer {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT);
    // With more sections than this, those that pass start folded.
    private static final int MAX_UNFOLDED = 5;
    private static final int MAX_FAULTS = 10;
    // Where a long name may be wrapped.
    private static final Pattern WORD_START = Pattern.compile("(?<=[/_])|(?=\\.)|(?<=\\p{Ll})(?=\\p{Lu})");

    private HtmlRenderer() {}

    /** Takes each document with the time at which it was made. */
    public static String render(List<Map.Entry<Instant, Document>> documents) throws IOException {
        List<View> views = documents.stream()
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .map(dated -> of(dated.getValue())
                        .with("writtenAt", TIME.format(dated.getKey().atZone(ZoneOffset.UTC))))
                .toList();
        return new View().with("documents", views).render("page.html", Escapers.HTML);
    }

    private static View of(Document document) {
        return toned(document.tone())
                .with("title", document.title())
                .with("summary", document.summary())
                .with("faults", Shortlist.lines(document.faults(), MAX_FAULTS))
                .with(
                        "blocks",
                        of(document.blocks(), document.all(Section.class).size() <= MAX_UNFOLDED));
    }

    private static View toned(Tone tone) {
        return new View().with("tone", tone.name().toLowerCase(Locale.ROOT));
    }

    /** Each view names all kinds, since a template would find a missing one in the block around it. */
    private static List<View> of(List<Block> blocks, boolean isOpen) {
        return blocks.stream()
                .map(block -> new View()
                        .with("section", block instanceof Section section ? of(section, isOpen) : null)
                        .with(
                                "appendix",
                                block instanceof Appendix more && !more.blocks().isEmpty() ? of(more) : null)
                        .with("table", block instanceof Table table ? of(table) : null)
                        .with("failure", block instanceof Failure failure ? of(failure, isOpen) : null)
                        .with("charts", block instanceof Document.Charts charts ? charts.view() : null)
                        .withLines(
                                "note",
                                block instanceof Warning warning
                                        ? warning.diagnostic()
                                        : block instanceof Note note ? note.text() : ""))
                .toList();
    }

    private static View of(Section section, boolean isOpen) {
        return toned(section.tone())
                .with("id", section.id())
                .with("title", section.title())
                .with("detail", section.detail())
                .with("status", section.status())
                .with(
                        "open",
                        isOpen || section.tone() == Tone.BAD || section.status().isEmpty())
                .with("blocks", of(section.blocks(), true));
    }

    private static View of(Appendix appendix) {
        return new View()
                .with("title", appendix.title())
                .with("detail", appendix.detail())
                .with("open", appendix.isOpen())
                .with("blocks", of(appendix.blocks(), false));
    }

    private static View of(Table table) {
        List<Integer> columns = table.usedColumns();
        Stream<List<String>> header = columns.stream()
                .map(i -> List.of(
                        WORD_START.split(ControlChars.escape(table.header().get(i)), -1)));
        Stream<View> rows = table.rows().stream()
                .map(row -> toned(row.tone())
                        .with("name", row.cells().get(0).get(0).text())
                        .with(
                                "cells",
                                columns.stream()
                                        .skip(1)
                                        .map(i -> ofCell(row.cells().get(i))
                                                .with("label", table.header().get(i)))
                                        .toList()));
        return new View()
                .with("style", table.style())
                .with("header", header.toList())
                .with("rows", rows.toList());
    }

    private static View ofCell(List<Value> values) {
        Stream<View> views = values.stream()
                .map(value -> toned(value.tone())
                        .with("text", value.text())
                        .with("aside", value.aside())
                        .with("link", value.link())
                        .with("hint", value.hint())
                        .with(
                                "percent",
                                value.share() == null ? "" : "" + Math.round(100 * Math.min(value.share(), 1))));
        return toned(values.size() == 1 ? values.get(0).tone() : Tone.NONE).with("values", views.toList());
    }

    private static View of(Failure failure, boolean isOpen) {
        List<View> panes = new ArrayList<>();
        List<View> diff = new ArrayList<>();
        List<View> files = new ArrayList<>();
        Evidence evidence = failure.run() == null ? null : failure.run().evidence();
        if (evidence != null) {
            addPane(panes, "Input", evidence.input());
            addPane(panes, "Expected", evidence.diff().isEmpty() ? evidence.expected() : null);
            addPane(panes, "Got", evidence.diff().isEmpty() ? evidence.actual() : null);
            addPane(
                    panes,
                    "Standard error",
                    evidence.errors().isEmpty() ? null : new Excerpt(evidence.errors(), null, ""));
            for (Evidence.DiffRow row : evidence.diff()) {
                List<View> sides =
                        List.of(side(row.expectedLine(), row.expected()), side(row.actualLine(), row.actual()));
                diff.add(new View().with("differs", row.differs()).with("sides", sides));
            }
            addFile(files, "Whole output", evidence.outputFile());
            addFile(files, "Whole standard error", evidence.errorsFile());
        }
        return toned(failure.tone())
                .with("id", failure.id())
                .with("title", failure.headline())
                .withLines("message", StringUtils.substringAfter(failure.message(), "\n"))
                .with("open", isOpen)
                .with("rerun", failure.rerun())
                .with("panes", panes)
                .with("diff", diff)
                .with("files", files);
    }

    private static void addPane(List<View> panes, String label, @Nullable Excerpt excerpt) {
        if (excerpt != null) {
            panes.add(of(excerpt).with("label", label));
        }
    }

    private static void addFile(List<View> files, String label, @Nullable String file) {
        if (file != null) {
            files.add(new View().with("label", label).with("file", file));
        }
    }

    private static View side(long number, @Nullable Excerpt line) {
        return of(Objects.requireNonNullElse(line, new Excerpt("", null, "")))
                .with("number", line == null ? "" : number);
    }

    /** An excerpt has spelt out what is invisible, and keeps its line ends. */
    private static View of(Excerpt excerpt) {
        View view = new View().with("atEnd", "".equals(excerpt.marked())).with("marked", excerpt.marked());
        view.putAll(Map.of("before", excerpt.before(), "after", excerpt.after()));
        return view;
    }
}
