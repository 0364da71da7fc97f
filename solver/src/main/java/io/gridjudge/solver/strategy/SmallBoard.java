package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;

/**
 * A board of up to {@link #MAX_CELLS} cells, as edges of a {@link FlatTrie}. A set of cells has bit c for cell c. It is
 * filled anew for each board.
 */
final class SmallBoard {
    /** One short of an int, so that a set of cells is never negative. */
    static final int MAX_CELLS = Integer.SIZE - 1;

    private static final int Q_AND_QU = 1 << FlatTrie.edge('Q') | 1 << FlatTrie.QU;

    /** The edge for each cell's tile. A blocked cell has {@link FlatTrie#NO_EDGE}. */
    final int[] edgeByCell = new int[Integer.SIZE];

    /** For each edge, the set of cells that hold its tile. */
    final int[] cellsByEdge = new int[Integer.SIZE];

    /** For each cell, all other cells in the high half, and its neighbours in the low half. */
    final long[] othersAndNeighbours = new long[Integer.SIZE];

    /** The set of edges that some cell has. */
    int edges;

    int cells;
    int columns;
    int allCells;
    /** The cells that have a neighbour to their left. */
    int afterFirstColumn;

    /** Returns false if the board is too large, has a tile other than A to Z and Qu, or has both Q and Qu. */
    boolean load(Board board) {
        if (board.cells() > MAX_CELLS) {
            return false;
        } else if (board.cells() != cells || board.columns() != columns) {
            loadShape(board);
        }
        Arrays.fill(cellsByEdge, 0);
        int seen = 0;
        for (int cell = 0; cell < cells; cell++) {
            int edge = board.code(cell);
            cellsByEdge[edge] |= 1 << cell;
            edgeByCell[cell] = edge;
            seen |= 1 << edge;
        }
        cellsByEdge[FlatTrie.NO_EDGE] = 0;
        edges = seen & FlatTrie.ALL_EDGES;
        // With both kinds of Q, a word could end at two nodes and would be scored twice.
        return (edges & Q_AND_QU) != Q_AND_QU && seen < 1 << Board.OTHER;
    }

    private void loadShape(Board board) {
        cells = board.cells();
        columns = board.columns();
        allCells = (1 << cells) - 1;
        afterFirstColumn = 0;
        for (int cell = 0; cell < cells; cell++) {
            afterFirstColumn |= cell % columns == 0 ? 0 : 1 << cell;
            othersAndNeighbours[cell] = (long) (allCells ^ 1 << cell) << Integer.SIZE;
            for (int neighbour : board.neighbours(cell)) {
                othersAndNeighbours[cell] |= 1L << neighbour;
            }
        }
    }

    /** Returns the set of cells that differ from another's: all bits, if their shapes differ. */
    int differences(SmallBoard other) {
        int changed = cells == other.cells && columns == other.columns ? 0 : -1;
        for (int cell = 0; cell < cells; cell++) {
            changed |= (-(edgeByCell[cell] ^ other.edgeByCell[cell]) >>> (Integer.SIZE - 1)) << cell;
        }
        return changed;
    }
}
