package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;

/**
 * An immutable double-array trie of the words spelt with A to Z, one {@code long} a node:
 *
 * <pre>
 * bits 0-31   the offset: the child behind edge e has the index offset + e
 * bits 32-58  which edges leave the node: A to Z, then QU, a short cut to the node behind Q and U
 * bits 59-62  the points of the word that ends here
 * bit  63     whether a word ends here
 * </pre>
 *
 * The high half is the node's label. The children of different nodes fill one another's gaps. The nodes lie level by
 * level, so that the shallow ones, which every board visits, share their cache lines. The root has a child
 * for every edge, which is empty where no word goes, so that a search can start at any cell.
 */
final class FlatTrie {
    static final int ROOT = 0;
    static final int QU = Board.QU;
    static final int EDGES = 27;
    /** The number of an edge that no node has. */
    static final int NO_EDGE = Board.BLOCKED;

    static final int ALL_EDGES = (1 << EDGES) - 1;
    static final int ROOT_OFFSET = 1;

    private static final int WORD = 1 << 31;
    private static final int LARGEST_COPY = 1 << 20;

    final long[] nodes;
    private final int[] wordAt;

    FlatTrie(long[] nodes, int[] wordAt) {
        this.nodes = nodes;
        this.wordAt = wordAt;
    }

    /** Cores that share nodes wait half as long again for them. A trie too large for the caches is not worth a copy. */
    FlatTrie forOneThread() {
        return nodes.length > LARGEST_COPY ? this : new FlatTrie(nodes.clone(), wordAt);
    }

    /** Returns the bits that give a node this set of edges. */
    static long withEdges(int edges) {
        return (long) edges << Integer.SIZE;
    }

    /** Returns the bits that make a node the end of a word. */
    static long withWord(int points) {
        return (long) (WORD | points << EDGES) << Integer.SIZE;
    }

    static int edge(char letter) {
        return letter - 'A';
    }

    static int offset(long node) {
        return (int) node;
    }

    static int label(long node) {
        return (int) (node >>> Integer.SIZE);
    }

    static int edges(long node) {
        return label(node) & ALL_EDGES;
    }

    static boolean hasEdge(long node, int edge) {
        return (edges(node) >>> edge & 1) != 0;
    }

    /** Returns 1 if a word ends at the node, else 0. */
    static int wordCount(long node) {
        return (int) (node >>> (Long.SIZE - 1));
    }

    static int points(long node) {
        return (label(node) & ~WORD) >>> EDGES;
    }

    /** Returns the index in the list of the word that ends at a node. */
    int word(int index) {
        return wordAt[index];
    }
}
