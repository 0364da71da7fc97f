package io.gridjudge.solver.notation;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards of any shape. A size line, rows then columns or one number for both, may stand above a board. What is no
 * board throws {@link IllegalArgumentException}, which blames the line last read.
 */
public final class GridParser {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,18})(?:[ \\t,;xX]+(\\d{1,18}))?");
    private static final Pattern QUOTED = Pattern.compile("(?<![^ \\t,;/])([\"'])([^\"']+)\\1(?![^ \\t,;/])");
    private static final Pattern SEPARATORS = Pattern.compile("[ \\t]*+[,;][ \\t]*+|[ \\t]++");
    private static final int LONGEST_ROW = 8;

    private final Supplier<@Nullable String> lines;
    private final Tiles tiles;
    private String firstRow = "";

    /** The tabs before the line last read. */
    private int indent;

    /** Takes the lines that are not {@link LineText#isBlank blank}, then null. With {@code qIsQu}, a Q tile reads as QU. */
    public GridParser(Supplier<@Nullable String> lines, boolean qIsQu) {
        this.lines = lines;
        tiles = new Tiles(qIsQu);
    }

    /** Returns the first line from this one on that holds something, cleaned, or null at the end. */
    public @Nullable String firstLine(@Nullable String raw) {
        for (String line = raw; line != null; line = lines.get()) {
            String clean = LineText.clean(line);
            if (!clean.isEmpty()) {
                indent = 0;
                for (int at = 0; line.charAt(at) != clean.charAt(0); at++) {
                    indent += line.charAt(at) == '\t' ? 1 : 0;
                }
                return clean;
            }
        }
        return null;
    }

    /** Empty rows and columns around a board move no cell against another. Those inside it would. */
    private @Nullable String nextRow() {
        int indentAbove = indent;
        String raw = lines.get();
        String row = firstLine(raw);
        if (raw != null
                && row != null
                && (indent != indentAbove || LineText.clean(raw).isEmpty())) {
            throw new IllegalArgumentException("the row " + LineText.quoted(row)
                    + " or the one above has an empty cell; write a blocked cell as a dot");
        }
        return row;
    }

    /** Reads one of many boards, which is all on this line unless it has a size line or is an array. */
    public Grid oneOfMany(String first) {
        if (isSizeLine(first)) {
            return sized(first);
        }
        String plain = plain(first);
        String line = Objects.requireNonNullElse(wordsAsRows(plain), plain);
        int columns = addRows(line, 0);
        return tiles.take(line.indexOf('/') < 0 ? squareSide() : columns);
    }

    /** Reads this line and all that follow as one board: a row a line, or all on one line. */
    public Grid only(String first) {
        if (isSizeLine(first)) {
            Grid grid = sized(first);
            if (firstLine(lines.get()) != null) {
                int rows = grid.tiles().size() / grid.columns();
                throw new IllegalArgumentException(
                        "more follows the " + rows + " rows that the size line gives; correct either");
            }
            return grid;
        }
        String start = plain(first);
        String asRows = wordsAsRows(start);
        String second = asRows == null ? null : nextRow();
        if (asRows != null && second == null) {
            return tiles.take(addRows(asRows, 0));
        }
        int columns = addRows(start, 0);
        for (String line = second == null ? nextRow() : second; line != null; line = nextRow()) {
            addRows(plain(line), columns);
        }
        return tiles.take(tiles.count() == columns && start.indexOf('/') < 0 ? squareSide() : columns);
    }

    private static boolean isSizeLine(String line) {
        return line.charAt(0) <= '9' && SIZE.matcher(line).matches();
    }

    private Grid sized(String sizeLine) {
        Matcher size = SIZE.matcher(sizeLine);
        long rows = size.matches() ? Long.parseLong(size.group(1)) : 0;
        long columns = size.group(2) == null ? rows : Long.parseLong(size.group(2));
        if (rows == 0 || columns == 0 || rows > Tiles.MAX_CELLS / columns) {
            throw new IllegalArgumentException(
                    "a board has from 1 to " + Tiles.MAX_CELLS + " cells; correct the size line");
        }
        while (tiles.count() < rows * columns) {
            String line = tiles.count() == 0 ? firstLine(lines.get()) : nextRow();
            if (line == null) {
                throw new IllegalArgumentException(
                        "the board ends after " + tiles.count() / columns + " of its " + rows + " rows; add the rest");
            }
            boolean isFirst = tiles.count() == 0;
            line = plain(line);
            int width = addRows(line, 0);
            boolean wholeOnOneLine = isFirst && width == rows * columns && line.indexOf('/') < 0;
            if ((width != columns && !wholeOnOneLine) || tiles.count() > rows * columns) {
                throw new IllegalArgumentException(LineText.quoted(line) + " does not fit the size line's " + rows
                        + " rows of " + columns + "; correct either");
            }
        }
        return tiles.take((int) columns);
    }

    /** Reads on to the end of an array, and takes off the quotes that a spreadsheet or a program puts around cells. */
    private String plain(String first) {
        String line = ArrayNotation.startsAt(first) ? ArrayNotation.readAsLine(first, lines) : first;
        boolean hasQuotes = line.indexOf('"') >= 0 || line.indexOf('\'') >= 0;
        return hasQuotes ? QUOTED.matcher(line).replaceAll("$2") : line;
    }

    /** Takes a whole board such as "tear sino plat edms" for rows, since its tiles would all be long. Else null. */
    private static @Nullable String wordsAsRows(String line) {
        if (line.indexOf('/') >= 0 || !Tiles.isSpaced(line)) {
            return null;
        }
        String[] words = SEPARATORS.split(line.strip());
        boolean areLong = Arrays.stream(words).allMatch(word -> word.length() > 2 && !Tiles.isBracketed(word));
        // Longer words may well be whole boards.
        boolean mayBeRows = words.length > 1 && words[0].length() <= Math.max(LONGEST_ROW, words.length + 1);
        return areLong && mayBeRows ? String.join("/", words) : null;
    }

    /** Adds the rows of a line and returns their width, which must be the given one unless that is 0. */
    private int addRows(String line, int width) {
        String rows = LineText.composed(line);
        int columns = width;
        int start = 0;
        while (start < rows.length()) {
            int slash = rows.indexOf('/', start);
            int end = slash < 0 ? rows.length() : slash;
            String row = LineText.clean(rows.substring(start, end));
            int count = tiles.addRow(row);
            if (count == 0) {
                throw new IllegalArgumentException("a row is empty; write a blocked cell as a dot");
            } else if (columns != 0 && count != columns) {
                throw new IllegalArgumentException("the first row, " + LineText.quoted(firstRow) + ", is "
                        + (columns > count ? "longer" : "shorter") + " than " + LineText.quoted(row) + ", with "
                        + columns + " tiles against " + count + "; make all rows equally long");
            }
            firstRow = columns == 0 ? row : firstRow;
            columns = count;
            start = end + 1;
        }
        return columns;
    }

    private int squareSide() {
        int side = (int) Math.sqrt(tiles.count());
        if (side * side != tiles.count()) {
            throw new IllegalArgumentException(
                    tiles.count() + " tiles make no square; add what is missing, or end each row with /");
        }
        return side;
    }
}
