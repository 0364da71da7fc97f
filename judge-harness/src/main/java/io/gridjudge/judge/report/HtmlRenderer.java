package io.gridjudge.judge.report;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Template;
import io.gridjudge.judge.engine.run.FailedOutputs;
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
import io.gridjudge.judge.text.OwnFiles;
import io.gridjudge.judge.text.Shortlist;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes documents as pages in a reports directory. They have no script, and their templates escape every value. */
public final class HtmlRenderer {
    /** The folder for the parts of a report that is too large for one page. */
    public static final String SECTIONS = "details";

    private static final String INDEX = "index.html";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT);
    // With more sections than this, those that pass start folded.
    private static final int MAX_UNFOLDED = 5;
    private static final int MAX_FAULTS = 10;
    // Where a long name may be wrapped.
    private static final Pattern WORD_START = Pattern.compile("(?<=[/_])|(?=\\.)|(?<=\\p{Ll})(?=\\p{Lu})");

    private final Path directory;
    private final Template template;

    public HtmlRenderer(Path directory) throws IOException {
        this.directory = directory;
        template = View.compile("page.html", Escapers.HTML);
    }

    /** Takes each document with the time at which it was made, and puts the newest first. Returns the other pages that it needed. */
    public Set<Path> writeIndex(List<Map.Entry<Instant, Document>> documents) throws IOException {
        PageLinks links =
                new PageLinks(INDEX, documents.stream().map(Map.Entry::getValue).toList(), true);
        Set<Path> others = new HashSet<>();
        for (Map.Entry<Instant, Document> dated : documents) {
            for (Section section : dated.getValue().all(Section.class)) {
                Page page = new Page(links.pageOf(section.id()), links);
                if (!page.path.equals(INDEX)) {
                    Document part = new Document(
                            section.title(), dated.getValue().title(), section.tone(), List.of(), List.of(section));
                    others.add(write(
                            page,
                            section.title(),
                            List.of(page.of(part, dated.getKey()).with("home", "../" + INDEX))));
                }
            }
        }
        Page index = new Page(INDEX, links);
        write(
                index,
                "GridJudge report",
                documents.stream()
                        .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                        .map(dated -> index.of(dated.getValue(), dated.getKey()))
                        .toList());
        return others;
    }

    /** Writes one page that needs no other file. */
    public Path write(String path, Document document) throws IOException {
        return save(path, render(path, document));
    }

    public String render(String path, Document document) {
        Page page = new Page(path, new PageLinks(path, List.of(document), false));
        return render(document.title(), List.of(page.of(document, Instant.now())));
    }

    private String render(String title, List<View> documents) {
        return template.execute(new View().with("pageTitle", title).with("documents", documents));
    }

    private Path write(Page page, String title, List<View> documents) throws IOException {
        return save(page.path, render(title, documents));
    }

    private Path save(String path, String html) throws IOException {
        Path file = directory.resolve(path);
        OwnFiles.replace(file, html);
        return file;
    }

    private static View toned(Tone tone) {
        return new View().with("tone", tone.name().toLowerCase(Locale.ROOT));
    }

    /** An excerpt has spelt out what is invisible, and keeps its line ends. */
    private static View viewOf(Excerpt excerpt) {
        View view = new View().with("atEnd", "".equals(excerpt.marked())).with("marked", excerpt.marked());
        view.putAll(Map.of("before", excerpt.before(), "after", excerpt.after()));
        return view;
    }

    /** Turns blocks into what the templates show on one page. */
    private final class Page {
        private final String path;
        private final PageLinks links;

        Page(String path, PageLinks links) {
            this.path = path;
            this.links = links;
        }

        View of(Document document, Instant writtenAt) {
            return toned(document.tone())
                    .with("title", document.title())
                    .with("summary", document.summary())
                    .with("home", "")
                    .with("writtenAt", TIME.format(writtenAt.atZone(ZoneOffset.UTC)))
                    .with("faults", Shortlist.lines(document.faults(), MAX_FAULTS))
                    .with(
                            "blocks",
                            of(document.blocks(), document.all(Section.class).size() <= MAX_UNFOLDED));
        }

        private View target(String id, Tone tone) {
            return toned(tone).with("id", id).with("back", links.waysBackFrom(id, path));
        }

        /** Each view names all kinds, since a template would find a missing one in the block around it. */
        private List<View> of(List<Block> blocks, boolean isOpen) {
            return blocks.stream()
                    .map(block -> new View()
                            .with("section", block instanceof Section section ? of(section, isOpen) : null)
                            .with(
                                    "appendix",
                                    block instanceof Appendix more
                                                    && !more.blocks().isEmpty()
                                            ? of(more)
                                            : null)
                            .with(
                                    "table",
                                    block instanceof Table table
                                                    && !table.rows().isEmpty()
                                            ? of(table)
                                            : null)
                            .with("failure", block instanceof Failure failure ? of(failure, isOpen) : null)
                            .with("charts", block instanceof Document.Charts charts ? charts.view() : null)
                            .with("flames", block instanceof Document.Flames flames ? flames.root() : null)
                            .with("note", noteOf(block)))
                    .toList();
        }

        private @Nullable View noteOf(Block block) {
            return block instanceof Warning warning
                    ? target(warning.id(), Tone.NONE).withLines("text", warning.diagnostic())
                    : block instanceof Note note ? target("", Tone.NONE).withLines("text", note.text()) : null;
        }

        private View of(Section section, boolean isOpen) {
            String page = section.id().isEmpty() ? path : links.pageOf(section.id());
            return target(section.id(), section.tone())
                    .with("title", section.title())
                    .with("detail", section.detail())
                    .with("status", section.status())
                    .with(
                            "open",
                            isOpen
                                    || section.tone() == Tone.BAD
                                    || section.status().isEmpty())
                    .with("elsewhere", PageLinks.addressOfFile(page, path))
                    .with("blocks", page.equals(path) ? of(section.blocks(), true) : List.of());
        }

        private View of(Appendix appendix) {
            return new View()
                    .with("title", appendix.title())
                    .with("detail", appendix.detail())
                    .with("open", appendix.isOpen())
                    .with("blocks", of(appendix.blocks(), false));
        }

        private View of(Table table) {
            List<Integer> columns = table.usedColumns();
            Stream<List<String>> header = columns.stream()
                    .map(i -> List.of(
                            WORD_START.split(ControlChars.escape(table.header().get(i)), -1)));
            Stream<View> rows = table.rows().stream()
                    .map(row -> target(row.id(), row.tone())
                            .with("name", of(row.cells().get(0).get(0)))
                            .with(
                                    "cells",
                                    columns.stream()
                                            .skip(1)
                                            .map(i -> ofCell(row.cells().get(i))
                                                    .with(
                                                            "label",
                                                            table.style().contains("cards")
                                                                    ? table.header()
                                                                            .get(i)
                                                                    : ""))
                                            .toList()));
            return new View()
                    .with("style", table.style())
                    .with("header", header.toList())
                    .with("rows", rows.toList());
        }

        private View ofCell(List<Value> values) {
            return toned(values.size() == 1 ? values.get(0).tone() : Tone.NONE)
                    .with("values", values.stream().map(this::of).toList());
        }

        private View of(Value value) {
            return toned(value.tone())
                    .with("text", value.text())
                    .with("aside", value.aside())
                    .with("link", links.addressOf(value.link(), path))
                    .with("id", links.idOf(value))
                    .with("hint", value.hint())
                    .with("percent", value.share() == null ? "" : "" + Math.round(100 * Math.min(value.share(), 1)));
        }

        private View of(Failure failure, boolean isOpen) {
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
                addFile(files, "Whole input", evidence.inputFile(), true);
                // A browser may take a program's output for a page, so that gets no link.
                addFile(files, "Whole output", evidence.outputFile(), false);
                addFile(files, "Whole standard error", evidence.errorsFile(), false);
            }
            return target(failure.id(), failure.tone())
                    .with("title", failure.headline())
                    .withLines("message", StringUtils.substringAfter(failure.message(), "\n"))
                    .with("open", isOpen)
                    .with("notKept", failure.run() != null && evidence == null)
                    .with("rerun", failure.rerun())
                    .with("panes", panes)
                    .with("diff", diff)
                    .with("files", files);
        }

        private static void addPane(List<View> panes, String label, @Nullable Excerpt excerpt) {
            if (excerpt != null) {
                panes.add(viewOf(excerpt).with("label", label));
            }
        }

        /** The link is relative, so that the reports can be moved. */
        private void addFile(List<View> files, String label, @Nullable String file, boolean hasLink) {
            if (file != null) {
                String kept = FailedOutputs.FOLDER + "/" + String.join("/", FailedOutputs.problemSolutionAndCase(file));
                boolean isHere = hasLink && new File(directory.toFile(), kept).isFile();
                files.add(new View()
                        .with("label", label)
                        .with("file", isHere ? kept : file)
                        .with("address", isHere ? PageLinks.addressOfFile(kept, path) : ""));
            }
        }

        private static View side(long number, @Nullable Excerpt line) {
            return viewOf(Objects.requireNonNullElse(line, new Excerpt("", null, "")))
                    .with("number", line == null ? "" : number);
        }
    }
}
