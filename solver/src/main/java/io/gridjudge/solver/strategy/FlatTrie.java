package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;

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
 * level, so that the shallow ones, which every board visits, share their cache lines. The first two levels have a place
 * for every edge, with an empty node where no word goes, so that a search can start two edges from the root.
 */
final class FlatTrie {
    static final int ROOT = 0;
    static final int QU = Board.QU;
    static final int EDGES = 27;
    /** The number of an edge that no node has. */
    static final int NO_EDGE = Board.BLOCKED;

    static final int ALL_EDGES = (1 << EDGES) - 1;
    static final int ROOT_OFFSET = 1;

    static final int FULL_ROW = 32;
    private static final int WORD = 1 << 31;

    final long[] nodes;
    /** The root's edges that spell a word by themselves. */
    final int oneEdgeWords;

    private final int[] wordAt;
    private final Lexicon lexicon;

    FlatTrie(long[] nodes, int[] wordAt, Lexicon lexicon) {
        this.nodes = nodes;
        this.wordAt = wordAt;
        this.lexicon = lexicon;
        int edges = 0;
        for (int edge = 0; edge < EDGES; edge++) {
            edges |= wordCount(nodes[ROOT_OFFSET + edge]) << edge;
        }
        oneEdgeWords = edges;
    }

    /** Returns the offset of the node one edge from the root. */
    static int offsetBehind(int firstEdge) {
        return (firstEdge + 1) * FULL_ROW;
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

    String word(int index) {
        return lexicon.word(wordAt[index]);
    }
}
