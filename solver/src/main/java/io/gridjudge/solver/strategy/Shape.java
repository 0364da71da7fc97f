package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;

/** Which cells touch, on all small boards of one size. Sets of cells are as in {@link Paths#cells}. Immutable. */
final class Shape {
    /** One short of an int, so that a set of cells is never negative. */
    static final int MAX_CELLS = Integer.SIZE - 1;

    static final int MAX_PAIRS = 8 * MAX_CELLS;
    private static final int CELL_BITS = 5;

    /** For each cell, all other cells in the high half, and its neighbours in the low half. */
    final long[] othersAndNeighbours;

    /** Every path of two cells, as the first cell's number followed by the second's. */
    final int[] pairs;

    /** For each of those paths, the cells that it has not used, and those that it may go on to. */
    final long[] pairCells;

    private final Board example;

    Shape(Board board) {
        example = board;
        othersAndNeighbours = new long[board.cells()];
        int[] found = new int[MAX_PAIRS];
        int count = 0;
        for (int cell = 0; cell < board.cells(); cell++) {
            othersAndNeighbours[cell] = ~(1L << cell) << Integer.SIZE;
            for (int neighbour : board.neighbours(cell)) {
                othersAndNeighbours[cell] |= 1L << neighbour;
                found[count++] = neighbour << CELL_BITS | cell;
            }
        }
        pairs = Arrays.copyOf(found, count);
        pairCells = new long[count];
        for (int i = 0; i < count; i++) {
            long first = 1L << firstCell(pairs[i]);
            pairCells[i] = othersAndNeighbours[secondCell(pairs[i])] & ~(first << Integer.SIZE | first);
        }
    }

    static int firstCell(int pair) {
        return pair >>> CELL_BITS;
    }

    static int secondCell(int pair) {
        return pair & ((1 << CELL_BITS) - 1);
    }

    boolean fits(Board board) {
        return Neighbours.areAlike(example, board);
    }
}
