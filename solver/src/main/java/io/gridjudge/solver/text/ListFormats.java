package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides on one format for a whole word list, and reads the entries in it. */
final class ListFormats {
    /** A plain list may start with a heading in brackets. */
    private static final Pattern JSON = Pattern.compile("[\\s\uFEFF]*(\\[\\s*([\\[\\]{\"]|$)|\\{\\s*([\"}]|$))");

    /** What follows the slash of "and/or" is a word; Hunspell's flags are mostly capitals, digits or signs. */
    private static final Pattern FLAGGED = Pattern.compile("[^\\s/,;\\\\]+/(?!\\p{Ll}{2,}(\\s|$))\\S+(\\s.*)?");

    private static final Pattern NUMBERS_AROUND =
            Pattern.compile("^\\d[\\d.,]*+[):]? ++|(?: ++[-+]?\\d[\\d.,eE%+-]*+)++$");
    private static final Pattern UNDERLINE = Pattern.compile("([-=~*_#])\\1{2,}+");
    private static final List<String> DELIMITERS = List.of("\t", ";", ",", "|", ":", "=", " - ");

    private ListFormats() {}

    /**
     * Takes the name inside the archive, if there is one.
     *
     * @param mostlyWords whether at least half of the lines are plain words, which rules out a table
     */
    static Entries read(Text text, String fileName, boolean mostlyWords, @Nullable String column)
            throws BadInputException {
        String content = text.content();
        List<String> lines = content.lines().map(LineText::stripped).toList();
        List<String> sample = lines.stream()
                .filter(line -> !line.isEmpty())
                .limit(Table.SAMPLE_ROWS)
                .toList();
        // Whoever names a column has a table, even if most rows have one cell.
        List<String> rows = !mostlyWords
                ? sample
                : sample.stream()
                        .filter(line -> column != null && !Entries.isWord(line))
                        .toList();
        String delimiter = delimiterOf(rows, column != null);
        Entries entries = new Entries();
        if (JSON.matcher(content).lookingAt() && !mostlyWords) {
            new JsonList(text.name, column, entries).read(content);
        } else if (isHunspell(lines)) {
            throw new BadInputException(
                    text.name, "is a Hunspell dictionary; put its .aff beside it, and name the .dic file itself");
        } else if (delimiter != null) {
            boolean hasQuotes = sample.stream().noneMatch(line -> line.startsWith("\"" + delimiter));
            Table.read(text.name, DelimitedRows.of(text, delimiter, hasQuotes), column, entries);
        } else if (column != null || (fileName.matches("(?is).*\\.[ct]sv") && mostlyWords)) {
            // Only its name tells the header of a single column from a list that starts with WORD.
            Table.read(
                    text.name,
                    lines.stream()
                            .map(line -> List.of(column == null ? new String[] {line} : line.split(" +")))
                            .toList(),
                    column,
                    entries);
        } else {
            readLines(lines, Table.most(sample, NUMBERS_AROUND.asPredicate()), entries);
            if (Table.most(entries.all(), entry -> entry.contains(" "))) {
                throw new BadInputException(
                        text.name,
                        "has no words on most lines, but phrases; if each is a word and its definition, take the word with "
                                + ListOptions.COLUMN + " 1");
            }
        }
        return entries;
    }

    private static @Nullable String delimiterOf(List<String> sample, boolean spacesMaySplit) {
        // A comma in a frequency is none.
        List<String> bare = sample.stream()
                .map(line -> NUMBERS_AROUND.matcher(line).replaceAll(""))
                .toList();
        // Of several, the one that mostly comes first: a definition may have a comma after "tea:".
        return DELIMITERS.stream()
                .filter(delimiter -> Table.most(
                        bare,
                        line -> line.contains(delimiter)
                                && (!spacesMaySplit
                                        || delimiter.equals("\t")
                                        || line.startsWith("\"")
                                        || line.lastIndexOf(' ', line.indexOf(delimiter) - 1) < 0)))
                .min(Comparator.comparingLong(delimiter -> delimiter.equals("\t")
                        ? -1
                        : bare.stream()
                                .filter(line -> line.contains(delimiter))
                                .mapToLong(line -> line.indexOf(delimiter))
                                .sum()))
                .orElse(Table.most(sample, line -> line.startsWith("\"")) ? "," : null);
    }

    /** A number on the first line is not enough, since a sorted plain list may start with one. */
    private static boolean isHunspell(List<String> lines) {
        long flagged = lines.stream().filter(FLAGGED.asMatchPredicate()).count();
        return (!lines.isEmpty() && lines.get(0).matches("\\d+"))
                ? (10 * flagged >= lines.size() || Table.most(lines, line -> line.contains("/")))
                : 2 * flagged > lines.size();
    }

    private static void readLines(List<String> lines, boolean hasNumbers, Entries entries) {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean startsParagraph = i == 0
                    || lines.get(i - 1).isEmpty()
                    || (i == 1 && UNDERLINE.matcher(lines.get(0)).matches());
            if (!line.isEmpty()
                    && startsParagraph
                    && i + 1 < lines.size()
                    && UNDERLINE.matcher(lines.get(i + 1)).matches()) {
                entries.note("skipped the underlined title " + LineText.quoted(line));
            } else if (!line.isEmpty() && !UNDERLINE.matcher(line).matches()) {
                entries.add(hasNumbers ? NUMBERS_AROUND.matcher(line).replaceAll("") : line);
            }
        }
    }

    /** Whether the start of a file looks like JSON or a table. */
    static boolean isStructured(String start) {
        return JSON.matcher(start).lookingAt() || delimiterOf(start.lines().toList(), false) != null;
    }
}
