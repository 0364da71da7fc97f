package io.gridjudge.solver;

import io.gridjudge.solver.notation.Grid;
import io.gridjudge.solver.notation.GridParser;
import io.gridjudge.solver.notation.LineText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An immutable rectangle of tiles. Cells are numbered from 0, row by row. */
public final class Board {
    /** The {@link #code} of the tile QU, of a blocked cell, and of any tile that has no code of its own. */
    public static final int QU = 26;

    public static final int BLOCKED = 27;
    public static final int OTHER = 28;

    private static final String[] TILES = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z QU ".split(" ", -1);

    private final int columns;
    private final byte[] codes;

    /** By cell, the tiles whose code is {@link #OTHER}. Null if there are none. */
    private final String @Nullable [] others;

    private Board(int columns, byte[] codes, String @Nullable [] others) {
        if (columns < 1 || codes.length == 0 || codes.length % columns != 0) {
            throw new IllegalArgumentException(codes.length + " tiles do not fill rows of " + columns);
        }
        this.columns = columns;
        this.codes = codes;
        this.others = others;
    }

    /**
     * Makes a board of one letter a cell, as in {@code Board.of("cat", "dog")}. A dot is a blocked cell. It also takes
     * the brackets and slashes of {@link #toString}.
     *
     * @throws IllegalArgumentException if the rows differ in length, or hold anything else
     */
    public static Board of(String... rows) {
        List<String> tiles = new ArrayList<>();
        for (String row : rows) {
            if (row.indexOf('/') >= 0 || row.indexOf('[') >= 0) {
                return parse(String.join("/", rows) + "/");
            }
            if (row.length() != rows[0].length()) {
                throw new IllegalArgumentException("rows differ in length: " + rows[0] + " and " + row);
            }
            for (int i = 0; i < row.length(); i++) {
                tiles.add(row.charAt(i) == '.' ? "" : row.substring(i, i + 1));
            }
        }
        return ofTiles(rows.length == 0 ? 0 : rows[0].length(), tiles);
    }

    /**
     * Reads a board in any notation that the command line takes, such as {@code "tear/sino/plat/edms"}, a row a line, or
     * JSON. {@code Qu} and {@code [th]} are tiles, and a single line without a slash is a square.
     *
     * @throws IllegalArgumentException if it is no board; the message says why
     */
    public static Board parse(String text) {
        Iterator<String> all = text.lines().iterator();
        // A lambda would cost a short run a thirtieth of its time.
        Supplier<@Nullable String> lines = new Supplier<>() {
            @Override
            public @Nullable String get() {
                while (all.hasNext()) {
                    String line = all.next();
                    if (!LineText.isBlank(line)) {
                        return line;
                    }
                }
                return null;
            }
        };
        GridParser parser = new GridParser(lines, false);
        String first = parser.firstLine(lines.get());
        if (first == null) {
            throw new IllegalArgumentException("the text is empty; give a board, one row a line");
        }
        Grid grid = parser.only(first);
        return ofTiles(grid.columns(), grid.tiles());
    }

    /**
     * Makes a board from its tiles, row by row. A tile has one letter or several; an empty one is a blocked cell.
     *
     * @throws IllegalArgumentException if the tiles do not fill whole rows, or hold anything but letters
     */
    public static Board ofTiles(int columns, List<String> tiles) {
        byte[] codes = new byte[tiles.size()];
        String[] others = null;
        int cell = 0;
        for (String tile : tiles) {
            // A search for the best board comes here for each tile that it tries.
            boolean isCapital = tile.length() == 1 && tile.charAt(0) >= 'A' && tile.charAt(0) <= 'Z';
            String letters = isCapital ? tile : Letters.capitals(tile);
            if (letters == null) {
                throw new IllegalArgumentException("a tile holds only letters, not \"" + tile + "\"");
            } else if (letters.length() == 1 && letters.charAt(0) <= 'Z') {
                codes[cell] = (byte) (letters.charAt(0) - 'A');
            } else if (letters.isEmpty() || letters.equals("QU")) {
                codes[cell] = (byte) (letters.isEmpty() ? BLOCKED : QU);
            } else {
                others = others == null ? new String[codes.length] : others;
                others[cell] = letters;
                codes[cell] = OTHER;
            }
            cell++;
        }
        return new Board(columns, codes, others);
    }

    /** Like {@link #ofTiles}, from each cell's {@link #code} up to {@link #BLOCKED}. It is quicker, for millions of boards. */
    public static Board ofCodes(int columns, byte[] codes) {
        byte[] own = codes.clone();
        for (byte code : own) {
            Objects.checkIndex(code, OTHER);
        }
        return new Board(columns, own, null);
    }

    public int rows() {
        return codes.length / columns;
    }

    public int columns() {
        return columns;
    }

    public int cells() {
        return codes.length;
    }

    /** Returns the cell's letters in capitals: none for a blocked cell. */
    public String tile(int cell) {
        return others != null && codes[cell] == OTHER ? others[cell] : TILES[codes[cell]];
    }

    /** Returns 0 to 25 for the tiles A to Z, or {@link #QU}, {@link #BLOCKED} or {@link #OTHER}. */
    public int code(int cell) {
        return codes[cell];
    }

    /** Returns, in a new array, the cells that touch this one by side or corner. */
    public int[] neighbours(int cell) {
        int row = cell / columns;
        int column = cell % columns;
        int[] found = new int[8];
        int count = 0;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows() - 1); r++) {
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, columns - 1); c++) {
                if (r != row || c != column) {
                    found[count++] = r * columns + c;
                }
            }
        }
        return count == found.length ? found : Arrays.copyOf(found, count);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && columns == board.columns
                && Arrays.equals(codes, board.codes)
                && Arrays.equals(others, board.others);
    }

    @Override
    public int hashCode() {
        return 31 * columns + Arrays.hashCode(codes) + Arrays.hashCode(others);
    }

    /** Returns the board on one line, as in {@code CAT/.[QU]I}. */
    @Override
    public String toString() {
        StringBuilder line = new StringBuilder();
        for (int cell = 0; cell < codes.length; cell++) {
            if (cell > 0 && cell % columns == 0) {
                line.append('/');
            }
            String tile = tile(cell);
            line.append(tile.isEmpty() ? "." : tile.length() == 1 ? tile : "[" + tile + "]");
        }
        return line.toString();
    }
}
