package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;

/** A board of up to {@link Shape#MAX_CELLS} cells, as edges of a {@link FlatTrie}. It is filled anew for each board. */
final class SmallBoard {
    private static final int Q_AND_QU = 1 << FlatTrie.edge('Q') | 1 << FlatTrie.QU;

    /** The edge for each cell's tile. A blocked cell has {@link FlatTrie#NO_EDGE}. */
    final int[] edgeByCell = new int[Integer.SIZE];

    /** For each edge, the set of cells that hold its tile. */
    final int[] cellsByEdge = new int[Integer.SIZE];

    /** The set of edges that some cell has. */
    int edges;

    Shape shape = new Shape(Board.of("."));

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

    /** Returns the index of the node that one of the shape's pairs spells. */
    int indexOfPair(int pair) {
        // A mask made from the array's length spares the bounds check.
        int mask = edgeByCell.length - 1;
        return FlatTrie.offsetBehind(edgeByCell[shape.pairFirst[pair] & mask])
                + edgeByCell[shape.pairSecond[pair] & mask];
    }

    /** Returns the set of cells that differ from those of a board of the same shape. */
    int differences(int[] otherEdgeByCell) {
        int cells = 0;
        for (int cell = 0; cell < shape.cells; cell++) {
            cells |= (-(edgeByCell[cell] ^ otherEdgeByCell[cell]) >>> (Integer.SIZE - 1)) << cell;
        }
        return cells;
    }
}
