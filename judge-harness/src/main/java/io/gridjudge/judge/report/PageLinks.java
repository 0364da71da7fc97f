package io.gridjudge.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.report.Document.Appendix;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Value;
import io.gridjudge.judge.report.Document.Warning;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows on which page each part of some documents lies, and which links lead to it. */
final class PageLinks {
    // In table cells, of which a browser reads about as many in a tenth of a second.
    private static final int MAX_ON_ONE_PAGE = 10_000;
    private static final int MAX_SMALL_SECTION = 100;
    private static final int FAILURE_SIZE = 10;

    /** A link, by the page and the id that it has itself. */
    private record Origin(String page, String id, String title) {}

    private final String first;
    private final Map<String, String> pages = new HashMap<>();
    private final Map<String, List<Origin>> origins = new HashMap<>();
    private final IdentityHashMap<Value, String> idsOfLinks = new IdentityHashMap<>();

    /** In a large document, each large section gets a page of its own, so that the first one opens quickly. */
    PageLinks(String first, List<Document> documents, boolean maySplit) {
        this.first = first;
        for (Document document : documents) {
            boolean splits = maySplit
                    && sizeOf(document.blocks()) > MAX_ON_ONE_PAGE
                    && document.blocks().stream()
                                    .filter(block -> sizeOf(List.of(block)) > MAX_SMALL_SECTION)
                                    .count()
                            > 1;
            for (Block block : document.blocks()) {
                add(
                        block,
                        splits
                                        && block instanceof Section section
                                        && !section.id().isEmpty()
                                        && sizeOf(section.blocks()) > MAX_SMALL_SECTION
                                ? HtmlRenderer.SECTIONS + "/" + section.id() + ".html"
                                : first,
                        document.title());
            }
        }
    }

    private static List<Block> inside(Block block) {
        return block instanceof Section section
                ? section.blocks()
                : block instanceof Appendix appendix ? appendix.blocks() : List.of();
    }

    private static long sizeOf(List<Block> blocks) {
        return blocks.stream()
                .mapToLong(block -> block instanceof Table table
                        ? (long) table.rows().size() * table.header().size()
                        : block instanceof Failure ? FAILURE_SIZE : sizeOf(inside(block)))
                .sum();
    }

    private void add(Block block, String page, String title) {
        if (block instanceof Section section) {
            pages.put(section.id(), page);
        } else if (block instanceof Failure failure) {
            pages.put(failure.id(), page);
        } else if (block instanceof Warning warning) {
            pages.put(warning.id(), page);
        } else if (block instanceof Table table) {
            for (Row row : table.rows()) {
                pages.put(row.id(), page);
                row.cells().stream()
                        .flatMap(List::stream)
                        .filter(value -> !value.link().isEmpty())
                        .forEach(value -> {
                            idsOfLinks.put(value, "from-" + idsOfLinks.size());
                            origins.computeIfAbsent(value.link(), absent -> new ArrayList<>())
                                    .add(new Origin(page, idOf(value), title));
                        });
            }
        }
        inside(block)
                .forEach(inner -> add(
                        inner,
                        page,
                        block instanceof Section section
                                ? section.title()
                                : block instanceof Appendix more ? more.title() : title));
    }

    String pageOf(String id) {
        return id.isEmpty() ? first : pages.getOrDefault(id, first);
    }

    String idOf(Value link) {
        return idsOfLinks.getOrDefault(link, "");
    }

    /** Takes a value's link, and the page that it stands on. */
    String addressOf(String link, String here) {
        return link.isEmpty()
                ? ""
                : link.contains("/") ? addressOfFile(link, here) : addressOfFile(pageOf(link), here) + "#" + link;
    }

    /** Takes a path in the reports directory, in which no page lies deeper than one folder. */
    static String addressOfFile(String path, String here) {
        Stream<String> names = Stream.of(path.split("/", -1))
                .map(name -> URLEncoder.encode(name, UTF_8).replace("+", "%20"));
        return path.equals(here) ? "" : (here.contains("/") ? "../" : "") + names.collect(Collectors.joining("/"));
    }

    /** Returns the way back to each table that links to a part. */
    List<View> waysBackFrom(String id, String here) {
        Set<String> titles = new HashSet<>();
        return origins.getOrDefault(id, List.of()).stream()
                .filter(origin -> titles.add(origin.title))
                .map(origin -> new View()
                        .with("address", addressOfFile(origin.page, here) + "#" + origin.id)
                        .with("place", origin.title))
                .toList();
    }
}
