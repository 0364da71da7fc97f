package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Shortlist;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a document as Markdown, short enough for a CI job's summary page. What has failed comes first. */
public final class MarkdownRenderer {
    private static final int MAX_ROWS = 200;
    private static final int MAX_LISTED = 20;
    // What could start markup, a link, a mention or an emoji. An underscore inside a word cannot.
    private static final Pattern MARKUP = Pattern.compile(
            "[\\\\`*\\[\\]|#~$@]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])|:(?=\\S)|(?<=www)\\.|^[-+=]|(?<=^\\d{1,9})[.)](?= )");

    private final StringBuilder text = new StringBuilder();
    private int rows;

    private MarkdownRenderer() {}

    public static String render(Document document) {
        MarkdownRenderer page = new MarkdownRenderer();
        page.paragraph("## " + escaped(document.title()));
        page.paragraph(escaped(document.summary()));
        page.list(document.faults().stream());
        page.add(document.blocks());
        for (Section section : document.all(Section.class).stream()
                .sorted(Comparator.comparing(one -> one.tone() != Tone.BAD))
                .toList()) {
            if (page.rows < MAX_ROWS) {
                page.paragraph("### " + escaped(section.heading()));
                page.add(section.blocks());
            }
        }
        int left = document.all(Table.class).stream()
                        .mapToInt(table -> table.rows().size())
                        .sum()
                - page.rows;
        if (left > 0) {
            page.paragraph("... and " + left + " more in index.html");
        }
        page.list(document.warnings().stream().map(Diagnostic::summary));
        return page.text.toString();
    }

    private void add(List<Block> blocks) {
        for (Block block : blocks) {
            if (block instanceof Table table) {
                List<Row> shown = table.rows().stream()
                        .sorted(Comparator.comparing(row -> row.tone() != Tone.BAD))
                        .limit(Math.max(0, MAX_ROWS - rows))
                        .toList();
                rows += shown.size();
                text.append(line(table, table.header()) + "\n"
                        + "|---".repeat(table.usedColumns().size()) + "|\n");
                paragraph(shown.stream().map(row -> line(table, row.texts())).collect(Collectors.joining("\n")));
            }
        }
        list(blocks.stream().flatMap(block -> block instanceof Note note ? Stream.of(note.text()) : Stream.empty()));
    }

    private static String line(Table table, List<String> cells) {
        return table.usedColumns().stream()
                .map(cells::get)
                .map(cell -> cell.equals("-") ? cell : escaped(cell))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }

    private void list(Stream<String> items) {
        List<String> shown = Shortlist.lines(items.toList(), MAX_LISTED, " in index.html");
        paragraph(shown.stream().map(item -> "- " + escaped(item)).collect(Collectors.joining("\n")));
    }

    private void paragraph(String markdown) {
        text.append(markdown.isEmpty() ? "" : markdown + "\n\n");
    }

    private static String escaped(String value) {
        String plain = MARKUP.matcher(ControlChars.escape(value).strip()).replaceAll("\\\\$0");
        return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
