package io.gridjudge.solver.text;

import io.gridjudge.solver.Board;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads boards of any shape from a stream. A size line, rows then columns, may stand above a board. */
public final class BoardReader {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,18})[ \\t,;xX]+(\\d{1,18})");

    private final StreamedLines lines;
    private final Tiles tiles;

    BoardReader(String name, InputStream in, boolean qIsQu) throws BadInputException {
        lines = new StreamedLines(name, in);
        tiles = new Tiles(lines, qIsQu);
    }

    /** Opens a file, or standard input if the name is a dash. It stays open until the process ends. */
    public static BoardReader open(String file, boolean qIsQu) throws BadInputException {
        return new BoardReader(Text.nameOf(file), Text.open(file), qIsQu);
    }

    /** Reads the next of many boards, one a line, or returns null at the end. */
    public @Nullable Board next() throws BadInputException {
        String raw = lines.nextRaw();
        Board plain = raw == null ? null : tiles.plainSquare(raw);
        if (plain != null) {
            lines.accept();
            return plain;
        }
        String line = lines.cleanOrNext(raw);
        if (line == null) {
            return null;
        }
        if (isSizeLine(line)) {
            return sized(line);
        }
        int columns = addRows(line, 0);
        return tiles.take(line.indexOf('/') < 0 ? squareSide() : columns);
    }

    /** Returns the line on which the last board ended. */
    public long line() {
        return lines.line();
    }

    public BadInputException errorAt(long line, String cause) {
        return new BadInputException(lines.name, line, cause);
    }

    /** Tells whether {@link #next} is unlikely to wait for input. */
    public boolean isReady() throws BadInputException {
        return lines.isReady();
    }

    /** Reads the whole stream as one board: a row a line, or all on one line. */
    public Board only() throws BadInputException {
        String first = lines.next();
        if (first == null) {
            throw new BadInputException(lines.name, "is empty; give a board, one row a line");
        }
        if (isSizeLine(first)) {
            Board board = sized(first);
            if (lines.next() != null) {
                throw lines.error(
                        "more follows the " + board.rows() + " rows that the size line gives; correct either");
            }
            return board;
        }
        int columns = addRows(first, 0);
        for (String line = lines.next(); line != null; line = lines.next()) {
            addRows(line, columns);
        }
        return tiles.take(tiles.count() == columns && first.indexOf('/') < 0 ? squareSide() : columns);
    }

    private static boolean isSizeLine(String line) {
        return line.charAt(0) <= '9' && SIZE.matcher(line).matches();
    }

    private Board sized(String sizeLine) throws BadInputException {
        Matcher size = SIZE.matcher(sizeLine);
        long rows = size.matches() ? Long.parseLong(size.group(1)) : 0;
        long columns = Long.parseLong(size.group(2));
        if (rows == 0 || columns == 0 || rows > Tiles.MAX_CELLS / columns) {
            throw lines.error("a board has from 1 to " + Tiles.MAX_CELLS + " cells; correct the size line");
        }
        while (tiles.count() < rows * columns) {
            String line = lines.next();
            if (line == null) {
                throw lines.error(
                        "the board ends after " + tiles.count() / columns + " of its " + rows + " rows; add the rest");
            }
            boolean isFirst = tiles.count() == 0;
            int width = addRows(line, 0);
            boolean wholeOnOneLine = isFirst && width == rows * columns && line.indexOf('/') < 0;
            if ((width != columns && !wholeOnOneLine) || tiles.count() > rows * columns) {
                throw lines.error(Lines.quoted(line) + " does not fit the size line's " + rows + " rows of " + columns
                        + "; correct either");
            }
        }
        return tiles.take((int) columns);
    }

    /** Adds the rows of a line and returns their width, which must be the given one unless that is 0. */
    private int addRows(String line, int width) throws BadInputException {
        String rows = Lines.composed(line);
        int columns = width;
        int start = 0;
        while (start < rows.length()) {
            int slash = rows.indexOf('/', start);
            int end = slash < 0 ? rows.length() : slash;
            String row = Lines.clean(rows.substring(start, end));
            int count = tiles.addRow(row);
            if (count == 0 || (columns != 0 && count != columns)) {
                throw lines.error("the row " + Lines.quoted(row) + " has " + count + " tiles; each row needs "
                        + (columns == 0 ? "at least 1" : columns + ", like the first"));
            }
            columns = count;
            start = end + 1;
        }
        return columns;
    }

    private int squareSide() throws BadInputException {
        int side = (int) Math.sqrt(tiles.count());
        if (side * side != tiles.count()) {
            throw lines.error(tiles.count() + " tiles make no square; add what is missing, or end each row with /");
        }
        return side;
    }
}
