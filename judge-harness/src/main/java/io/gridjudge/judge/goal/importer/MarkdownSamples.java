package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;

/** Finds the samples of a statement: blocks of code, each below a label such as "Sample Input 1". */
final class MarkdownSamples {

    // What lies deeper is read as plain text.
    private static final int MAX_DEPTH = 100;

    private static final Pattern PRE = Pattern.compile("(?is)<pre\\b[^<>]*+>(.*?)(?:</pre>|\\z)");

    private final Path file;

    private final StatementSamples samples;
    private final List<Diagnostic> warnings = new ArrayList<>();
    private StatementSamples.@Nullable Label waiting;

    private MarkdownSamples(Path file) {
        this.file = file;
        samples = new StatementSamples(file);
    }

    static ProblemDraft read(Path file) throws IOException {
        String text = SavedText.read(file, StatementSamples.MAX_STATEMENT_BYTES);

        MarkdownSamples reader = new MarkdownSamples(file);
        reader.visit(Parser.builder()
                .maxOpenBlockParsers(MAX_DEPTH)
                .maxInlineNesting(MAX_DEPTH)
                .build()
                .parse(text));
        reader.requireNoLabelWaiting();
        return ProblemDraft.of(reader.samples.pairs(), reader.warnings);
    }

    private void visit(Node node) {
        if (node instanceof FencedCodeBlock code) {
            block(code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            block(code.getLiteral());
        } else if (node instanceof HtmlBlock html) {
            html(html.getLiteral());
        } else if (node instanceof Heading || node instanceof Paragraph) {
            text(
                    TextContentRenderer.builder().build().render(node).replaceAll("<[^<>]*+>", ""),
                    node instanceof Heading);
        } else {
            for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
                visit(child);
            }
        }
    }

    private void html(String html) {
        int end = 0;
        for (Matcher pre = PRE.matcher(html); pre.find(); end = pre.end()) {
            text(plain(html.substring(end, pre.start())), false);
            block(plain(pre.group(1)).replaceFirst("^\\R", ""));
        }
        text(plain(html.substring(end)), false);
    }

    private static String plain(String html) {
        return StringEscapeUtils.unescapeHtml4(
                html.replaceAll("(?i)<br\\s*/?>\\R?", "\n").replaceAll("</?[a-zA-Z][^<>]*+>", ""));
    }

    private void text(String text, boolean isHeading) {
        for (String line : Names.comparable(text).lines().map(String::strip).toList()) {
            Optional<StatementSamples.Label> label = samples.label(line);
            if (isHeading && label.isEmpty() && StatementSamples.startsWithLabel(line)) {
                warnUnread(line, "", "if it is one, leave only the label in that line");
            }
            if (label.isPresent() || isHeading) {
                requireNoLabelWaiting();
                waiting = label.orElse(null);
            }
        }
    }

    private void block(String content) {
        if (waiting != null) {
            samples.add(waiting, content);
        }
        waiting = null;
    }

    private void requireNoLabelWaiting() {
        if (waiting != null && waiting.text().contains("(")) {
            // As in "Sample Output 1 (explanation)".
            warnUnread(waiting.text(), ", since no block of code follows it", "");
            waiting = null;
        } else if (waiting != null) {
            String remedy = "put the sample between two lines of ```";
            throw new JudgeException("no block of code follows \"" + waiting.text() + "\"", remedy).at(file);
        }
    }

    private void warnUnread(String label, String cause, String remedy) {
        warnings.add(Diagnostic.warning('"' + label + "\" is not read as a sample" + cause, remedy));
    }
}
