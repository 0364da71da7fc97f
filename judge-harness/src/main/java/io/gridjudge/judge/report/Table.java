package io.gridjudge.judge.report;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lines up columns of text for a terminal. An empty column takes no room. */
final class Table {
    private static final Set<UnicodeScript> DOUBLE_WIDTH =
            Set.of(UnicodeScript.HANGUL, UnicodeScript.HAN, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA);

    private final Set<Integer> rightAligned;
    private final List<List<String>> rows = new ArrayList<>();

    Table(Set<Integer> rightAligned) {
        this.rightAligned = rightAligned;
    }

    void add(List<String> cells) {
        rows.add(cells);
    }

    List<String> lines() {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    private String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column);
            String padding = " ".repeat(widths[column] - width(cell));
            line.append(widths[column] == 0 ? "" : "  ")
                    .append(rightAligned.contains(column) ? padding + cell : cell + padding);
        }
        return line.toString().stripTrailing();
    }

    private static int width(String text) {
        return text.codePoints()
                .map(c -> DOUBLE_WIDTH.contains(UnicodeScript.of(c)) ? 2 : 1)
                .sum();
    }
}
