package io.gridjudge.judge.result;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The evidence of a failure as plain text. */
record Explanation(String message, Evidence evidence) {

    private static final int START_LINES = 3;
    private static final int START_WIDTH = 100;

    String text() {
        List<String> lines = new ArrayList<>();
        addExcerpt("Input", evidence.input(), lines);
        add("Diff (- expected, + got):", diff(), lines);
        Evidence.Excerpt actual = evidence.actual();
        if (actual != null && actual.marked() == null && !actual.text().isEmpty()) {
            addExcerpt("Output", actual, lines);
        }
        // The message of a crash has quoted its last words.
        Set<String> quoted = Set.copyOf(message.lines().toList());
        add(
                "Standard error:",
                evidence.errors().lines().filter(line -> !quoted.contains(line)).toList(),
                lines);
        addFile("Whole input: ", evidence.inputFile(), lines);
        addFile("Whole output: ", evidence.outputFile(), lines);
        addFile("Whole standard error: ", evidence.errorsFile(), lines);
        return String.join("\n", lines);
    }

    private static void addExcerpt(String what, Evidence.Excerpt excerpt, List<String> lines) {
        String text = excerpt.text();
        if (text.isEmpty()) {
            lines.add(what + ": empty");
        } else if (excerpt.fitsConsole()) {
            add(what + ":", text.lines().toList(), lines);
        } else {
            add(
                    what + " starts:",
                    text.lines()
                            .limit(START_LINES)
                            .map(line -> StringUtils.abbreviate(line, START_WIDTH))
                            .toList(),
                    lines);
        }
    }

    private static void add(String heading, List<String> body, List<String> lines) {
        if (!body.isEmpty()) {
            lines.add(heading);
            body.forEach(line -> lines.add("  " + line));
        }
    }

    private static void addFile(String label, @Nullable String file, List<String> lines) {
        if (file != null) {
            lines.add(label + Strings.CS.removeStart(file, Path.of("").toAbsolutePath() + File.separator));
        }
    }

    private List<String> diff() {
        long last = evidence.diff().stream()
                .mapToLong(row -> Math.max(row.expectedLine(), row.actualLine()))
                .max()
                .orElse(0);
        String format = "%s %" + Long.toString(last).length() + "s | %s";
        List<String> lines = new ArrayList<>();
        List<String> added = new ArrayList<>();
        for (Evidence.DiffRow row : evidence.diff()) {
            if (!row.differs()) {
                lines.addAll(added);
                added.clear();
            } else if (row.expected() != null) {
                lines.add(
                        format.formatted("-", row.expectedLine(), row.expected().text()));
            }
            if (row.actual() != null) {
                (row.differs() ? added : lines)
                        .add(format.formatted(
                                row.differs() ? "+" : " ",
                                row.actualLine(),
                                row.actual().text()));
            }
        }
        lines.addAll(added);
        return lines;
    }
}
