package io.gridjudge.solver.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Collects the tiles of one board after another from rows as people write them. */
final class Tiles {
    /** Four times a board of 1000 by 1000. */
    static final int MAX_CELLS = 4_000_000;

    private static final Pattern EMPTY_CELL = Pattern.compile("(^|[,;])[ \\t]*+[,;]|\\t *+\\t");

    /** One string for each letter, so that a cell costs no object. */
    private final String[] letters = new String[Character.MAX_VALUE + 1];

    private final boolean qIsQu;
    private final List<String> tiles = new ArrayList<>();

    /** How many tiles were written as three letters or more without brackets. */
    private int longTokens;

    Tiles(boolean qIsQu) {
        this.qIsQu = qIsQu;
    }

    int count() {
        return tiles.size();
    }

    /** Returns the board, and starts the next. */
    Grid take(int columns) {
        if (longTokens == tiles.size()) {
            throw new IllegalArgumentException(
                    "these look like rows, but spaces and commas separate tiles. Separate rows with \"/\", as in tear/sino/plat/edms, or write each tile in brackets, as in [ing]");
        }
        longTokens = 0;
        Grid grid = new Grid(columns, List.copyOf(tiles));
        tiles.clear();
        return grid;
    }

    /** Returns how many tiles the row has. */
    int addRow(String row) {
        int before = tiles.size();
        if (isSpaced(row)) {
            addTokens(row);
        } else {
            addPacked(row);
        }
        return tiles.size() - before;
    }

    static boolean isSpaced(String row) {
        for (int i = 0; i < row.length(); i++) {
            if (LineText.isSeparator(row.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private void addTokens(String row) {
        if (EMPTY_CELL.matcher(row).find()) {
            throw new IllegalArgumentException("the row " + LineText.quoted(row.replace('\t', ','))
                    + " has an empty cell; write a blocked cell as a dot");
        }
        int start = 0;
        for (int end = 0; end <= row.length(); end++) {
            if (end == row.length() || LineText.isSeparator(row.charAt(end))) {
                if (isBracketed(row.substring(start, end))) {
                    add(row, start + 1, end - 1);
                } else if (end > start) {
                    add(row, start, end);
                    longTokens += end - start > 2 ? 1 : 0;
                }
                start = end + 1;
            }
        }
    }

    static boolean isBracketed(String token) {
        return token.length() > 2 && token.startsWith("[") && token.indexOf(']') == token.length() - 1;
    }

    private void addPacked(String row) {
        int at = 0;
        while (at < row.length()) {
            char first = row.charAt(at);
            int close = first == '[' ? row.indexOf(']', at) : -1;
            if (close > at + 1) {
                add(row, at + 1, close);
                at = close + 1;
            } else {
                int end = at + (first == 'Q' && row.startsWith("u", at + 1) ? 2 : 1);
                add(row, at, end);
                at = end;
            }
        }
    }

    private void add(String row, int from, int to) {
        if (tiles.size() == MAX_CELLS) {
            throw new IllegalArgumentException("the board passes the limit of " + MAX_CELLS + " cells; split it");
        }
        char first = row.charAt(from);
        String known = to - from == 1 ? letters[first] : null;
        if (known == null) {
            known = checked(row, from, to);
            if (to - from == 1) {
                letters[first] = known;
            }
        }
        tiles.add(known);
    }

    private String checked(String row, int from, int to) {
        String tile = row.substring(from, to);
        if (tile.equals(".")) {
            return "";
        }
        for (int i = 0; i < tile.length(); i++) {
            if (!Character.isLetter(tile.charAt(i))) {
                throw new IllegalArgumentException("'" + tile.charAt(i) + "' in " + LineText.quoted(row)
                        + " is not a letter; write a blocked cell as a dot, and a tile of several letters as [th]");
            }
        }
        return qIsQu && tile.equalsIgnoreCase("q") ? "QU" : tile;
    }
}
