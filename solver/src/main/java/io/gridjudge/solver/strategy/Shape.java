package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;

/** Which cells touch, on all small boards of one size. A set of cells has bit c for cell c. Immutable. */
final class Shape {
    /** One short of an int, so that a set of cells is never negative. */
    static final int MAX_CELLS = Integer.SIZE - 1;

    static final int MAX_PAIRS = 8 * MAX_CELLS;

    final int cells;
    final int columns;
    final int pairs;
    final int allCells;
    /** The cells that have a neighbour to their left. */
    final int afterFirstColumn;

    /** For each cell, all other cells in the high half, and its neighbours in the low half. */
    final long[] othersAndNeighbours;

    /** Every path of two cells: its cells, those that it has not used, and those that it may go on to. */
    final int[] pairFirst;

    final int[] pairSecond;

    final int[] pairUnused;
    final int[] pairNext;
    /** The first two as sets, with room for a vector's last lanes. */
    final int[] pairFirstBit = new int[MAX_PAIRS];

    final int[] pairSecondBit = new int[MAX_PAIRS];

    /** The last two in one number. */
    final long[] pairCells;

    Shape(Board board) {
        cells = board.cells();
        columns = board.columns();
        allCells = (1 << cells) - 1;
        othersAndNeighbours = new long[cells];
        int[] firsts = new int[MAX_PAIRS];
        int[] seconds = new int[MAX_PAIRS];
        int count = 0;
        int inner = 0;
        for (int cell = 0; cell < cells; cell++) {
            inner |= cell % columns == 0 ? 0 : 1 << cell;
            othersAndNeighbours[cell] = (long) (allCells ^ 1 << cell) << Integer.SIZE;
            for (int neighbour : board.neighbours(cell)) {
                othersAndNeighbours[cell] |= 1L << neighbour;
                firsts[count] = cell;
                seconds[count++] = neighbour;
            }
        }
        afterFirstColumn = inner;
        pairs = count;
        pairFirst = Arrays.copyOf(firsts, pairs);
        pairSecond = Arrays.copyOf(seconds, pairs);
        pairUnused = new int[pairs];
        pairCells = new long[pairs];
        pairNext = new int[pairs];
        for (int pair = 0; pair < pairs; pair++) {
            pairUnused[pair] = allCells ^ (1 << firsts[pair]) ^ (1 << seconds[pair]);
            pairFirstBit[pair] = 1 << firsts[pair];
            pairSecondBit[pair] = 1 << seconds[pair];
            pairNext[pair] = pairUnused[pair] & neighbours(seconds[pair]);
            pairCells[pair] = (long) pairUnused[pair] << Integer.SIZE | pairNext[pair];
        }
    }

    int neighbours(int cell) {
        return (int) othersAndNeighbours[cell];
    }

    boolean fits(Board board) {
        return board.cells() == cells && board.columns() == columns;
    }
}
