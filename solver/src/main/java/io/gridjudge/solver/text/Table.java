package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the column of words in rows of cells. Where two could be meant, the user has to choose. */
final class Table {
    static final int SAMPLE_ROWS = 2000;
    private static final int MOST_HEADING_ROWS = 10;
    private static final int MOST_COLUMNS = 100;

    /** The likeliest first, for a table that has both "lemma" and "word". */
    private static final List<String> WORD_NAMES =
            List.of("word words wordlist headword spelling term token lemma wort mot palabra parola".split(" "));

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?[.,]?\\d[\\d.,' \u202F]*+([eE][-+]?\\d+)? ?%?|NA|N/A|NaN|#.*");

    private Table() {}

    static void read(String name, List<List<String>> all, @Nullable String chosen, Entries entries)
            throws BadInputException {
        List<List<String>> rows =
                all.stream().filter(row -> !String.join("", row).isEmpty()).toList();
        if ("all".equals(chosen) || (chosen == null && rows.size() == 1)) {
            rows.forEach(row -> row.forEach(entries::add));
            return;
        }
        int headerRow = headerRow(rows, chosen);
        List<String> header = headerRow < 0 ? List.of() : rows.get(headerRow);
        List<List<String>> body = rows.subList(headerRow + 1, rows.size());
        int column = columnOfWords(name, header, body.subList(0, Math.min(body.size(), SAMPLE_ROWS)), chosen);
        if (headerRow >= 0) {
            entries.note("skipped the header " + LineText.quoted(String.join(", ", header))
                    + (headerRow > 0 ? " and the lines above it" : ""));
        }
        for (List<String> row : body) {
            // Files that were joined repeat their header. A row without a word counts as an entry that is skipped.
            if (row.size() == 1 || !row.equals(header)) {
                entries.add(cell(row, column).isEmpty() ? "?" : cell(row, column));
            }
        }
    }

    private static int columnOfWords(
            String name, List<String> header, List<List<String>> sample, @Nullable String chosen)
            throws BadInputException {
        int column = (chosen != null && chosen.matches("[1-9]\\d{0,3}"))
                ? Integer.parseInt(chosen) - 1
                : columnAmong(header, chosen);
        if (chosen != null && (column < 0 || column >= columnsOf(sample).count())) {
            throw new BadInputException(
                    name, "has no column " + chosen + "; give its number from 1, or a name in its header");
        }
        return column < 0 ? onlyColumnOfWords(name, sample) : column;
    }

    /** Returns -1 if there is none. "word,count" is a header, but "word,120" and "word,a unit of speech" are entries. */
    private static int headerRow(List<List<String>> rows, @Nullable String chosen) {
        for (int i = 0; i < Math.min(rows.size() - 1, MOST_HEADING_ROWS); i++) {
            List<String> row = rows.get(i);
            List<List<String>> below = rows.subList(i + 1, Math.min(rows.size(), SAMPLE_ROWS));
            boolean isDefinition = cell(row, 1).contains(" ")
                    && (chosen == null || isNumber(chosen))
                    && below.stream().anyMatch(other -> cell(other, 1).contains(" "));
            boolean isTitle = row.stream().filter(cell -> !cell.isEmpty()).count() == 1
                    && below.get(0).size() > 1;
            boolean namesNumbers = columnsOf(List.of(row))
                    .anyMatch(column -> Entries.isWord(row.get(column)) && holdsNumbers(below, column));
            int named = columnAmong(row, chosen);
            if (!isTitle) {
                return row.stream().noneMatch(Table::isNumber)
                                && (namesNumbers || named > 0 || (named == 0 && !isDefinition))
                        ? i
                        : -1;
            }
        }
        return -1;
    }

    /** Returns where the chosen name stands among those of columns or fields, or else a usual one for words, or -1. */
    static int columnAmong(List<String> names, @Nullable String chosen) {
        List<String> plain = names.stream().map(Table::plain).toList();
        return (chosen == null || isNumber(chosen) ? WORD_NAMES : List.of(plain(chosen)))
                .stream()
                        .mapToInt(plain::indexOf)
                        .filter(index -> index >= 0)
                        .findFirst()
                        .orElse(-1);
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace(" ", "");
    }

    /** The first column that is not numbers, unless another has words that vary. Parts of speech do not. */
    private static int onlyColumnOfWords(String name, List<List<String>> rows) throws BadInputException {
        int first = columnsOf(rows)
                .filter(column -> !holdsNumbers(rows, column) && wordsIn(rows, column) > 0)
                .findFirst()
                .orElse(0);
        boolean hasRival = columnsOf(rows)
                .anyMatch(column -> column != first
                        && 2 * wordsIn(rows, column)
                                > Math.min(
                                        wordsIn(rows, first),
                                        rows.stream()
                                                .filter(row ->
                                                        !cell(row, column).isEmpty())
                                                .count()));
        if (hasRival || !columnsOf(rows).limit(first).allMatch(column -> holdsNumbers(rows, column))) {
            throw new BadInputException(
                    name,
                    "it is unclear which column has the words; choose with " + ListOptions.COLUMN + " " + (first + 1)
                            + ", or take every cell with " + ListOptions.COLUMN + " all");
        }
        return first;
    }

    private static IntStream columnsOf(List<List<String>> rows) {
        return IntStream.range(
                0, Math.min(rows.stream().mapToInt(List::size).max().orElse(0), MOST_COLUMNS));
    }

    private static boolean holdsNumbers(List<List<String>> rows, int column) {
        return most(
                rows,
                row -> isNumber(cell(row, column))
                        || (column == 0 && cell(row, column).isEmpty()));
    }

    private static long wordsIn(List<List<String>> rows, int column) {
        return rows.stream()
                .map(row -> cell(row, column))
                .filter(cell -> Entries.isWord(cell) && !isNumber(cell))
                .distinct()
                .count();
    }

    private static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    static <T> boolean most(List<T> items, Predicate<T> test) {
        return 2 * items.stream().filter(test).count() > items.size();
    }

    private static String cell(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }
}
