package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Diagnostic.Severity;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a document: its tables and notes, then its failures, its warnings and its summary. Unless it is verbose, a long one is cut down. */
public record ConsoleRenderer(BiConsumer<Severity, String> console, boolean colour, boolean verbose) {
    private static final int MAX_EXPLAINED = 5;
    private static final int MAX_LISTED = 20;
    private static final int MAX_WARNINGS = 10;
    private static final String GREEN = "\u001B[32m";
    private static final String RED = "\u001B[31m";
    private static final String PLAIN = "\u001B[m";

    public void show(Document document) {
        for (Section section : document.all(Section.class)) {
            List<Block> shown = section.blocks().stream().filter(this::isInBody).toList();
            if (!shown.isEmpty()) {
                info("");
                info(section.heading());
            }
            for (int i = 0; i < shown.size(); i++) {
                show(shown.get(i), i == 0);
            }
        }
        showFailures(document.all(Failure.class), failure -> true);
        List<Diagnostic> warnings = warningsOf(document);
        if (!warnings.isEmpty() || !document.summary().isEmpty()) {
            info("");
        }
        warnings.forEach(this::show);
        document.blocks().stream().filter(this::isInBody).forEach(block -> show(block, true));
        if (!document.summary().isEmpty()) {
            info(document.summary());
        }
    }

    private boolean isInBody(Block block) {
        return block instanceof Note
                || (block instanceof Table table && !table.rows().isEmpty() && (verbose || !table.isMinor()));
    }

    private void show(Block block, boolean isFirst) {
        if (block instanceof Note note) {
            info(note.text(), note.tone());
        } else if (block instanceof Table table) {
            Stream<List<String>> texts = Stream.concat(
                    Stream.of(table.header()), table.rows().stream().map(Row::texts));
            List<String> lines = new Columns(
                            texts.map(row -> row.stream()
                                            .map(ControlChars::escape)
                                            .toList())
                                    .toList(),
                            table.figures())
                    .lines();
            if (!isFirst) {
                info("");
            }
            for (int i = 0; i < lines.size(); i++) {
                info(lines.get(i), i == 0 ? Tone.NONE : table.rows().get(i - 1).tone());
            }
        }
    }

    public void show(Diagnostic diagnostic) {
        console.accept(diagnostic.severity(), ControlChars.escape(diagnostic.summary()));
        ControlChars.escapeLines(diagnostic.details())
                .lines()
                .forEach(line -> console.accept(diagnostic.severity(), "  " + line));
    }

    /** Explains the first few of those that are news, and gives the others a line each. */
    void showFailures(List<Failure> failures, Predicate<Failure> isNews) {
        List<String> brief = new ArrayList<>();
        int explained = 0;
        for (Failure failure : failures) {
            if (isNews.test(failure) && (verbose || explained++ < MAX_EXPLAINED)) {
                explain(failure);
            } else {
                brief.add(failure.headline());
            }
        }
        Shortlist.lines(brief, verbose ? brief.size() : MAX_LISTED, ", which index.html shows")
                .forEach(line -> show(Diagnostic.error(line, "")));
    }

    void explain(Failure failure) {
        String[] lines = (failure.explanation() + "\n").split("\n", 2);
        info("");
        show(Diagnostic.error(ControlChars.escapeLines(lines[0]), "")
                .about(failure.subject())
                .withDetails(lines[1]));
    }

    /** Many are shortened to one example of each kind. Warnings are of a kind if they have the same remedy. */
    List<Diagnostic> warningsOf(Document document) {
        List<Diagnostic> all = document.warnings();
        if (verbose || all.size() <= MAX_WARNINGS) {
            return all;
        }
        Map<String, List<Diagnostic>> byKind = all.stream()
                .collect(Collectors.groupingBy(
                        one -> (one.remedy().isEmpty() ? one.message() : one.remedy()).replaceAll("[\\d.]+", ""),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<String> kinds = byKind.values().stream()
                .sorted(Comparator.comparing(kind -> -kind.size()))
                .map(kind -> (kind.size() > 1 ? Quantities.count(kind.size(), "warning") + " like this: " : "")
                        + kind.get(0).summary())
                .toList();
        List<String> lines = new ArrayList<>(Shortlist.lines(kinds, MAX_WARNINGS, " kinds"));
        lines.add(Quantities.count(all.size(), "warning") + " in all, which index.html lists");
        return lines.stream().map(line -> Diagnostic.warning(line, "")).toList();
    }

    public void info(String line) {
        info(line, Tone.NONE);
    }

    void info(String line, Tone tone) {
        String text = ControlChars.escape(line);
        console.accept(
                Severity.INFO, colour && tone != Tone.NONE ? (tone == Tone.BAD ? RED : GREEN) + text + PLAIN : text);
    }
}
