package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;

/** One small board as tables of cell sets, with bit c for cell c. It is filled anew for each board. */
final class BoardMasks {
    /** One short of an int, so that a set of cells is never negative. */
    static final int MAX_CELLS = Integer.SIZE - 1;

    /** A node's edges are looked up seven at a time. */
    private static final int GROUP = 7;

    private static final int GROUP_SIZE = 1 << GROUP;
    private static final int Q_AND_QU = 1 << ('Q' - 'A') | 1 << FlatTrie.QU;

    /** For each group of seven edges, and each set of them, the cells that hold one of the set. */
    private final int[] cellsByEdges = new int[4 * GROUP_SIZE];

    private final int[] earlierEdges = new int[MAX_CELLS];
    private final long[] othersAndNeighbours = new long[MAX_CELLS];
    private final int[] cellsByEdge = new int[4 * GROUP];
    private int columns;
    private int cells;
    private int openCells;

    /** Returns the cells that hold a letter with which the node goes on. */
    int cellsThatContinue(long node) {
        int edges = (int) node;
        return cellsByEdges[edges & (GROUP_SIZE - 1)]
                | cellsByEdges[GROUP_SIZE + ((edges >>> GROUP) & (GROUP_SIZE - 1))]
                | cellsByEdges[2 * GROUP_SIZE + ((edges >>> (2 * GROUP)) & (GROUP_SIZE - 1))]
                | cellsByEdges[3 * GROUP_SIZE + ((edges >>> (3 * GROUP)) & (GROUP_SIZE / 2 - 1))];
    }

    /** Returns the cells that are not blocked. */
    int openCells() {
        return openCells;
    }

    /** Returns a mask of the trie's edges before that of the cell's tile. */
    int earlierEdges(int cell) {
        return earlierEdges[cell];
    }

    /** Returns the trie's edge for the cell's tile, which must not be blocked. */
    int edge(int cell) {
        return Integer.bitCount(earlierEdges[cell]);
    }

    /** Returns all other cells in the high half, and the cell's neighbours in the low half. */
    long othersAndNeighbours(int cell) {
        return othersAndNeighbours[cell];
    }

    /** Returns false if the board is too large, or has a tile other than A to Z and Qu. */
    boolean load(Board board) {
        if (board.cells() > MAX_CELLS) {
            return false;
        }
        if (board.cells() != cells || board.columns() != columns) {
            loadShape(board);
        }
        Arrays.fill(cellsByEdge, 0);
        int edges = 0;
        openCells = 0;
        for (int cell = 0; cell < cells; cell++) {
            String tile = board.tile(cell);
            if (!tile.isEmpty()) {
                int edge = tile.length() == 1 ? tile.charAt(0) - 'A' : tile.equals("QU") ? FlatTrie.QU : -1;
                if (edge < 0 || tile.charAt(0) > 'Z') {
                    return false;
                }
                cellsByEdge[edge] |= 1 << cell;
                earlierEdges[cell] = (1 << edge) - 1;
                edges |= 1 << edge;
                openCells |= 1 << cell;
            }
        }
        for (int firstEdge = 0; firstEdge < FlatTrie.EDGES; firstEdge += GROUP) {
            loadGroup(firstEdge);
        }
        // With both kinds of Q, a word could end at two nodes and would be scored twice.
        return (edges & Q_AND_QU) != Q_AND_QU;
    }

    /** Writes eight entries at a time: every choice of the first three edges, beside one choice of the rest. */
    private void loadGroup(int firstEdge) {
        int table = firstEdge / GROUP * GROUP_SIZE;
        int sets = 1 << Math.min(GROUP, FlatTrie.EDGES - firstEdge);
        int first = cellsByEdge[firstEdge];
        int second = cellsByEdge[firstEdge + 1];
        int third = cellsByEdge[firstEdge + 2];
        for (int set = 0; set < sets; set += 8) {
            int rest = set == 0
                    ? 0
                    : cellsByEdges[table + (set & (set - 1))]
                            | cellsByEdge[firstEdge + Integer.numberOfTrailingZeros(set)];
            int at = table + set;
            cellsByEdges[at] = rest;
            cellsByEdges[at + 1] = rest | first;
            cellsByEdges[at + 2] = rest | second;
            cellsByEdges[at + 3] = rest | second | first;
            cellsByEdges[at + 4] = rest | third;
            cellsByEdges[at + 5] = rest | third | first;
            cellsByEdges[at + 6] = rest | third | second;
            cellsByEdges[at + 7] = rest | third | second | first;
        }
    }

    private void loadShape(Board board) {
        cells = board.cells();
        columns = board.columns();
        for (int cell = 0; cell < cells; cell++) {
            othersAndNeighbours[cell] = ~(1L << cell) << Integer.SIZE;
            for (int neighbour : board.neighbours(cell)) {
                othersAndNeighbours[cell] |= 1L << neighbour;
            }
        }
    }
}
