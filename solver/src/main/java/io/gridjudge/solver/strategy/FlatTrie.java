package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Lexicon;

/**
 * An immutable trie of the words spelt with A to Z, one {@code long} a node:
 *
 * <pre>
 * bits 0-31   the index of the first child; children lie side by side, in the order of their edges
 * bits 32-58  which edges leave the node: A to Z, then QU, a short cut to the node behind Q and U
 * bits 59-62  the points of the word that ends here
 * bit  63     whether a word ends here
 * </pre>
 *
 * The nodes lie level by level, so that the shallow ones, which every board visits, share their cache lines.
 */
final class FlatTrie {
    static final int ROOT = 0;
    static final int QU = 26;
    static final int EDGES = 27;
    /** The number of an edge that no node has. */
    static final int NO_EDGE = EDGES;

    private static final int EDGES_SHIFT = 32;
    private static final int POINTS_SHIFT = 59;
    private static final int WORD_SHIFT = 63;

    final long[] nodes;
    private final int[] wordAt;
    private final Lexicon lexicon;

    FlatTrie(long[] nodes, int[] wordAt, Lexicon lexicon) {
        this.nodes = nodes;
        this.wordAt = wordAt;
        this.lexicon = lexicon;
    }

    /** Returns the bits that give a node these edges. */
    static long withEdges(int edges) {
        return (long) edges << EDGES_SHIFT;
    }

    /** Returns the bits that make a node the end of a word. */
    static long withWord(int points) {
        return 1L << WORD_SHIFT | (long) points << POINTS_SHIFT;
    }

    /** Returns the bit of a letter's edge. */
    static int edge(char letter) {
        return 1 << (letter - 'A');
    }

    static int edges(long node) {
        return edgesAmong(node, (1 << EDGES) - 1);
    }

    static int edgesAmong(long node, int edges) {
        return (int) (node >>> EDGES_SHIFT) & edges;
    }

    /** Returns the index of the child behind an edge that the node has, given as its bit. */
    static int child(long node, int edge) {
        return childAfter(node, earlierEdges(edge));
    }

    /** Returns a mask for {@link #childAfter}, which a search can work out once for a cell. */
    static long earlierEdges(int edge) {
        return withEdges(edge - 1);
    }

    static int childAfter(long node, long earlierEdges) {
        return (int) node + Long.bitCount(node & earlierEdges);
    }

    /** Returns 1 if a word ends at the node, else 0. */
    static int wordCount(long node) {
        return (int) (node >>> WORD_SHIFT);
    }

    static int points(long node) {
        return (int) (node >>> POINTS_SHIFT) & 15;
    }

    String word(int index) {
        return lexicon.word(wordAt[index]);
    }
}
