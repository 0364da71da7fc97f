package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the board that a run of boards are variations of, as when a program tries small changes to a good board. */
final class Consensus {
    /** Among fewer, the changes could outvote the common tile. */
    private static final int FEWEST_BOARDS = 16;

    private Consensus() {}

    /** Returns a board with the tile that most have in each cell, or null if the boards are few or seem unrelated. */
    static @Nullable Board of(List<Board> boards) {
        if (boards.size() < FEWEST_BOARDS || boards.get(0).cells() > Shape.MAX_CELLS) {
            return null;
        }
        Board first = boards.get(0);
        if (Integer.bitCount(differences(first, boards.get(boards.size() - 1))) > first.cells() / 2) {
            return null;
        }
        List<String> tiles = new ArrayList<>();
        for (int cell = 0; cell < first.cells(); cell++) {
            tiles.add(majority(boards, cell));
        }
        return Board.ofTiles(first.columns(), tiles);
    }

    /** A guess from three boards: a cell in which all of them differ from the base has changed for good. */
    static boolean stillHolds(Board base, List<Board> boards) {
        Board middle = boards.get(boards.size() / 2);
        Board last = boards.get(boards.size() - 1);
        return (differences(base, boards.get(0)) & differences(base, middle) & differences(base, last)) == 0;
    }

    /** Returns the set of cells in which a small board differs from another: all bits, if their shapes differ. */
    static int differences(Board board, Board other) {
        if (!Neighbours.areAlike(board, other)) {
            return -1;
        }
        int cells = 0;
        for (int cell = 0; cell < board.cells(); cell++) {
            cells |= board.code(cell) == other.code(cell) ? 0 : 1 << cell;
        }
        return cells;
    }

    /** Boyer and Moore's vote. Without a majority it gives any of the tiles, which costs only time. */
    private static String majority(List<Board> boards, int cell) {
        String leader = "";
        int lead = 0;
        for (Board board : boards) {
            if (cell < board.cells()) {
                leader = lead == 0 ? board.tile(cell) : leader;
                lead += leader.equals(board.tile(cell)) ? 1 : -1;
            }
        }
        return leader;
    }
}
