package io.gridjudge.solver.text;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.notation.LineText;
import java.util.ArrayList;
import java.util.List;

/** Reads the contests' boards: squares of a known side, one row a line and one letter a cell. */
public final class SquareBoards {

    private SquareBoards() {}

    /** Reads a text that holds one board and nothing else. */
    public static Board readOne(Text text, int side, TileSpelling spelling) throws BadInputException {
        Lines lines = new Lines(text, 0);
        String first = lines.next();
        if (first == null) {
            throw new BadInputException(text.name, "is empty; give " + side + " lines of " + side + " letters");
        }
        Board board = spelling.boardOf(side, read(first, lines, side));
        if (lines.next() != null) {
            throw lines.error("more follows the board's " + side + " rows; give one board only");
        }
        return board;
    }

    /** Reads the tiles of the board whose first line has just been taken from the lines. */
    static List<String> read(String first, Lines lines, int side) throws BadInputException {
        List<String> tiles = new ArrayList<>();
        String line = isSizeLine(first, side) ? lines.next() : first;
        for (int row = 0; row < side; row++) {
            if (line == null) {
                throw lines.error("the board ends after " + row + " of its " + side + " rows; add the rest");
            }
            addRow(line, lines, side, tiles);
            line = row + 1 < side ? lines.next() : null;
        }
        return tiles;
    }

    private static boolean isSizeLine(String line, int side) {
        return line.length() > 2 && line.charAt(0) == '0' + side && line.matches(side + "[ \\t,;xX]+" + side);
    }

    private static void addRow(String line, Lines lines, int side, List<String> tiles) throws BadInputException {
        int letters = 0;
        String row = LineText.composed(line);
        for (int i = 0; i < row.length(); i++) {
            char c = row.charAt(i);
            if (Character.isLetter(c)) {
                tiles.add(String.valueOf(c));
                letters++;
            } else if (!LineText.isSeparator(c)) {
                throw lines.error(
                        "'" + c + "' in " + LineText.quoted(line) + " is not a letter; a board holds only letters");
            }
        }
        if (letters != side) {
            throw lines.error(
                    "the row " + LineText.quoted(line) + " has " + letters + " letters; each row needs " + side);
        }
    }
}
