package io.gridjudge.solver.text;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.notation.Grid;
import io.gridjudge.solver.notation.GridParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads boards from a stream, and warns where one board looks like many. */
public final class BoardReader {
    /** Sixteen lines of sixteen letters are more likely sixteen boards than one. */
    private static final int LARGEST_LIKELY_GRID = 9;

    private final String name;
    private final StreamedLines lines;
    private final GridParser parser;
    private final PlainSquares plainSquares;
    private final TileSpelling tiles;
    private final PrintStream notes;

    /** While every board so far was a short line without a slash: how many cells each had. */
    private int cellsOfEachLine;

    private long count;
    private boolean mayBeGrids = true;

    BoardReader(String name, InputStream in, boolean qIsQu, TileSpelling tiles, PrintStream notes)
            throws BadInputException {
        this.name = name;
        try {
            lines = new StreamedLines(in);
        } catch (IOException e) {
            throw Text.unreadable(name, e);
        }
        parser = new GridParser(lines, qIsQu);
        plainSquares = new PlainSquares(qIsQu, tiles);
        this.tiles = tiles;
        this.notes = notes;
    }

    /** Opens a file, or standard input if the name is a dash. It stays open until the process ends. */
    public static BoardReader open(String file, boolean qIsQu, TileSpelling tiles, PrintStream notes)
            throws BadInputException {
        return new BoardReader(Text.nameOf(file), Text.open(file), qIsQu, tiles, notes);
    }

    /** Reads boards that were given as an argument. */
    public static BoardReader of(String text, boolean qIsQu, TileSpelling tiles, PrintStream notes)
            throws BadInputException {
        return new BoardReader(
                text, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), qIsQu, tiles, notes);
    }

    /** Reads the next of many boards, one a line, or returns null at the end. */
    public @Nullable Board next() throws BadInputException {
        try {
            return nextBoard();
        } catch (IllegalArgumentException e) {
            throw errorAt(line(), e);
        }
    }

    private @Nullable Board nextBoard() {
        String line = lines.get();
        Board board = line == null ? null : plainSquares.parse(line);
        if (line == null || board == null) {
            line = parser.firstLine(line);
            if (line == null) {
                warnOfGrids();
                return null;
            }
            board = boardOf(parser.oneOfMany(line));
        }
        if (mayBeGrids) {
            mayBeGrids = board.cells() <= LARGEST_LIKELY_GRID
                    && line.indexOf('/') < 0
                    && (cellsOfEachLine == 0 || cellsOfEachLine == board.cells());
            cellsOfEachLine = board.cells();
            count++;
        }
        return board;
    }

    private void warnOfGrids() {
        if (mayBeGrids && cellsOfEachLine > 1 && count % cellsOfEachLine == 0) {
            notes.println(
                    BadInputException.printable(name + ": warning: each line was scored as a board of its own; if "
                            + cellsOfEachLine + " lines make one board, use solve, or join its rows with \"/\""));
        }
        mayBeGrids = false;
    }

    /** Reads the whole stream as one board: a row a line, or all on one line. */
    public Board only() throws BadInputException {
        try {
            String first = parser.firstLine(lines.get());
            if (first == null) {
                throw new BadInputException(name, "is empty; give a board, one row a line");
            }
            return boardOf(parser.only(first));
        } catch (IllegalArgumentException e) {
            throw errorAt(line(), e);
        }
    }

    private Board boardOf(Grid grid) {
        return tiles.boardOf(grid.columns(), grid.tiles());
    }

    /** Returns the line on which the last board ended. */
    public long line() {
        return lines.line();
    }

    public BadInputException errorAt(long line, RuntimeException cause) {
        return new BadInputException(name, line, String.valueOf(cause.getMessage()));
    }

    /** Tells whether {@link #next} is unlikely to wait for input. */
    public boolean isReady() {
        return lines.isReady();
    }

    /** Returns how many bytes are known to follow: the rest of a file, but little of a pipe. */
    public int bytesAhead() {
        return lines.bytesAhead();
    }
}
