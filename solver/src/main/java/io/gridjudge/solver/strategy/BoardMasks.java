package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;

/** One small board as tables of cell sets, with bit c for cell c. It is filled anew for each board. */
final class BoardMasks {
    /** A node's edges are looked up nine at a time. */
    private static final int GROUP = 9;

    private static final int Q_AND_QU = FlatTrie.edge('Q') | 1 << FlatTrie.QU;

    /**
     * For each set of a group's edges, the cells that hold one of the set. Only sets of the board's own edges are filled
     * in, which are a few dozen.
     */
    private final long[] cellsByLowEdges = new long[1 << GROUP];

    private final long[] cellsByMiddleEdges = new long[1 << GROUP];
    private final long[] cellsByHighEdges = new long[1 << GROUP];

    private final int[] cellsByEdge = new int[FlatTrie.NO_EDGE + 1];
    private final int[] edgeByCell = new int[Shape.MAX_CELLS];
    private final long[] earlierEdges = new long[Shape.MAX_CELLS];
    private Shape shape = new Shape(Board.of("."));
    private int edges;

    BoardMasks() {
        // Every entry of the table inherits this from the empty set.
        cellsByLowEdges[0] = Paths.ALL_UNUSED;
    }

    /** Returns the cells that hold a letter with which the node goes on, and all bits of the high half. */
    long cellsThatContinue(long node) {
        int shared = FlatTrie.edgesAmong(node, edges);
        // A mask made from the array's length spares the bounds check.
        return cellsByLowEdges[shared & (cellsByLowEdges.length - 1)]
                | cellsByMiddleEdges[(shared >>> GROUP) & (cellsByMiddleEdges.length - 1)]
                | cellsByHighEdges[(shared >>> (2 * GROUP)) & (cellsByHighEdges.length - 1)];
    }

    /** Returns the trie's edge for the cell's tile, or {@link FlatTrie#NO_EDGE} if the cell is blocked. */
    int edge(int cell) {
        return edgeByCell[cell];
    }

    /** Returns {@link FlatTrie#earlierEdges} for the cell's tile. */
    long earlierEdges(int cell) {
        return earlierEdges[cell];
    }

    int blockedCells() {
        return cellsByEdge[FlatTrie.NO_EDGE];
    }

    Shape shape() {
        return shape;
    }

    /** Returns false if the board is too large, or has a tile other than A to Z and Qu. */
    boolean load(Board board) {
        if (board.cells() > Shape.MAX_CELLS) {
            return false;
        }
        if (!shape.fits(board)) {
            shape = new Shape(board);
        }
        Arrays.fill(cellsByEdge, 0);
        int seen = 0;
        for (int cell = 0; cell < board.cells(); cell++) {
            int edge = edgeOf(board.tile(cell));
            if (edge < 0) {
                return false;
            }
            cellsByEdge[edge] |= 1 << cell;
            edgeByCell[cell] = edge;
            earlierEdges[cell] = FlatTrie.earlierEdges(1 << edge);
            seen |= 1 << edge;
        }
        edges = seen & ~(1 << FlatTrie.NO_EDGE);
        loadGroup(cellsByLowEdges, 0);
        loadGroup(cellsByMiddleEdges, GROUP);
        loadGroup(cellsByHighEdges, 2 * GROUP);
        // With both kinds of Q, a word could end at two nodes and would be scored twice.
        return (edges & Q_AND_QU) != Q_AND_QU;
    }

    private static int edgeOf(String tile) {
        if (tile.length() == 1) {
            return tile.charAt(0) <= 'Z' ? tile.charAt(0) - 'A' : -1;
        }
        return tile.equals("QU") ? FlatTrie.QU : tile.isEmpty() ? FlatTrie.NO_EDGE : -1;
    }

    private void loadGroup(long[] table, int firstEdge) {
        int all = (edges >>> firstEdge) & (table.length - 1);
        // Counts upwards through the subsets, so a set without its lowest edge is there already.
        for (int set = all & -all; set != 0; set = (set - all) & all) {
            table[set] = table[set & (set - 1)] | cellsByEdge[firstEdge + Integer.numberOfTrailingZeros(set)];
        }
    }
}
