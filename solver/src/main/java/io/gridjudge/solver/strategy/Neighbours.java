package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;

/** The neighbours of each cell on boards of one size. Those of the first cells are worked out only once. */
final class Neighbours {
    private final Board board;
    private final int[][] kept;

    Neighbours(Board board) {
        this.board = board;
        kept = new int[Math.min(board.cells(), Long.SIZE)][];
        for (int cell = 0; cell < kept.length; cell++) {
            kept[cell] = board.neighbours(cell);
        }
    }

    boolean fits(Board other) {
        return board.cells() == other.cells() && board.columns() == other.columns();
    }

    int[] of(int cell) {
        return cell < kept.length ? kept[cell] : board.neighbours(cell);
    }
}
