package io.gridjudge.solver.strategy;

/** A list of paths along a {@link FlatTrie}, an array for each field, which its users fill and read directly. */
final class Paths {
    /** The high half of {@link #cells} for a path that has not started. */
    static final long ALL_UNUSED = -1L << Integer.SIZE;

    /** The index of the node that each path has come to. */
    final int[] indexes;

    /** That node. */
    final long[] nodes;

    /** The cells that the path has not used (high half), and those that it may go on to (low half). */
    final long[] cells;

    Paths(int capacity) {
        indexes = new int[capacity];
        nodes = new long[capacity];
        cells = new long[capacity];
    }

    void copyTo(Paths other, int at, int count) {
        System.arraycopy(indexes, 0, other.indexes, at, count);
        System.arraycopy(nodes, 0, other.nodes, at, count);
        System.arraycopy(cells, 0, other.cells, at, count);
    }
}
