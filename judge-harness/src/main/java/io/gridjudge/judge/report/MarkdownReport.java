package io.gridjudge.judge.report;

import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes results and comparisons as Markdown, short enough for a CI job's summary page. */
final class MarkdownReport {
    private static final int MAX_ROWS = 200;
    private static final int MAX_LISTED = 20;

    /** What could start markup, a link, a mention or an emoji. An underscore inside a word cannot. */
    private static final Pattern MARKUP = Pattern.compile(
            "[\\\\`*\\[\\]|#~$@]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])|:(?=\\S)|(?<=www)\\.|^[-+=]|(?<=^\\d{1,9})[.)](?= )");

    private final StringBuilder text = new StringBuilder();

    private MarkdownReport() {}

    static String of(Results results) {
        MarkdownReport page = new MarkdownReport();
        page.text.append(
                results.errors().isEmpty() && results.failures().isEmpty()
                        ? "## Judging passed\n\n"
                        : "## Judging failed\n\n");
        page.text.append(escaped(ResultTexts.tally(results))).append("\n\n");
        page.list(Stream.concat(results.errors().stream(), results.failures().stream())
                .toList());
        boolean withScores = results.solutions().anyMatch(solution -> solution.score() != null);
        List<List<String>> rows = new ArrayList<>();
        for (boolean ok : List.of(false, true)) {
            results.problems()
                    .forEach(problem -> problem.solutions().stream()
                            .filter(solution -> solution.ok() == ok)
                            .forEach(solution -> rows.add(List.of(
                                    problem.name(),
                                    solution.name(),
                                    ResultTexts.verdict(solution),
                                    ResultTexts.passed(solution)
                                            + (withScores ? ", score " + ResultTexts.score(solution) : ""),
                                    ResultTexts.time(solution),
                                    ResultTexts.memory(solution),
                                    ResultTexts.remark(solution)))));
        }
        page.table(List.of("Problem", "Solution", "Verdict", "Passed", "Worst time", "Worst memory", "Remark"), rows);
        Stream<String> warnings = results.problems().stream()
                .flatMap(problem -> Stream.concat(
                                ResultTexts.notJudged(problem).stream(), ResultTexts.warnings(problem).stream())
                        .map(line -> problem.name() + ": " + line));
        page.list(Stream.of(ResultTexts.meterNote(results.meter()).stream(), results.warnings().stream(), warnings)
                .flatMap(lines -> lines)
                .toList());
        return page.text.toString();
    }

    static String of(Comparison comparison) {
        MarkdownReport page = new MarkdownReport();
        page.text.append("## Comparison\n\n");
        page.list(Stream.of(
                        comparison.errors().stream(),
                        comparison.failures().stream(),
                        ResultTexts.meterNote(comparison.meter()).stream())
                .flatMap(lines -> lines)
                .toList());
        for (ComparedProblem problem : comparison.problems()) {
            ComparisonTexts texts = new ComparisonTexts(comparison, problem);
            page.text
                    .append("### ")
                    .append(escaped(problem.name()))
                    .append(" (")
                    .append(texts.scope())
                    .append(")\n\n");
            page.table(
                    texts.header(), problem.solutions().stream().map(texts::row).toList());
            page.list(texts.notes());
        }
        return page.text.toString();
    }

    private void table(List<String> header, List<List<String>> rows) {
        if (!rows.isEmpty()) {
            text.append(row(header))
                    .append("\n")
                    .append("|---".repeat(header.size()))
                    .append("|\n");
            block(rows.stream().map(MarkdownReport::row).toList(), MAX_ROWS);
        }
    }

    private static String row(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.equals("-") ? cell : escaped(cell))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }

    private void list(List<String> items) {
        block(
                items.stream()
                        .map(item -> "- " + escaped(ProgramOutput.firstLine(item)))
                        .toList(),
                MAX_LISTED);
    }

    private void block(List<String> lines, int max) {
        List<String> shown = Shortlist.lines(lines, max, " in index.html");
        for (int i = 0; i < shown.size(); i++) {
            // The count of the rest is a paragraph of its own.
            text.append(i == max ? "\n" : "").append(shown.get(i)).append(i == shown.size() - 1 ? "\n\n" : "\n");
        }
    }

    private static String escaped(String value) {
        return MARKUP.matcher(ControlChars.escape(value).strip())
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
