package io.gridjudge.solver.strategy;

/** The nodes that lie two edges from a trie's root, so that a search can start there. Immutable. */
final class PairIndex {
    private static final int EDGE_BITS = 5;

    /** By {@link #key}. Where there is no such node, one without edges stands in. */
    final long[] nodes = new long[1 << (2 * EDGE_BITS)];

    final int[] indexes = new int[nodes.length];

    PairIndex(FlatTrie trie) {
        long root = trie.nodes[FlatTrie.ROOT];
        for (int first = 0; first < FlatTrie.EDGES; first++) {
            long parent = FlatTrie.edgesAmong(root, 1 << first) == 0 ? 0 : trie.nodes[FlatTrie.child(root, 1 << first)];
            for (int rest = FlatTrie.edges(parent); rest != 0; rest &= rest - 1) {
                int key = key(first, Integer.numberOfTrailingZeros(rest));
                indexes[key] = FlatTrie.child(parent, rest & -rest);
                nodes[key] = trie.nodes[indexes[key]];
            }
        }
    }

    static int key(int firstEdge, int secondEdge) {
        return firstEdge << EDGE_BITS | secondEdge;
    }
}
