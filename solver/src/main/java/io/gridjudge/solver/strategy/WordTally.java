package io.gridjudge.solver.strategy;

/** Adds up the points of words, given as nodes of a {@link FlatTrie}, counting each once. Not for several threads. */
final class WordTally {
    private final FlatTrie trie;
    private final long[] counted;

    WordTally(FlatTrie trie) {
        this.trie = trie;
        counted = emptySet(trie);
    }

    /** Returns a set with a bit for each node. */
    static long[] emptySet(FlatTrie trie) {
        return new long[trie.nodes.length / Long.SIZE + 1];
    }

    /** Counts the words, and returns the points of those that were not counted before. */
    int add(int[] words, int count) {
        return add(words, count, counted);
    }

    /** Like {@link #add(int[], int)}, with no points for the words of a set either. */
    int add(int[] words, int count, long[] except) {
        int points = 0;
        for (int i = 0; i < count; i++) {
            int word = words[i];
            long before = counted[word >>> 6];
            points += FlatTrie.points(trie.nodes[word]) * (int) ((~(before | except[word >>> 6]) >>> word) & 1);
            counted[word >>> 6] = before | 1L << word;
        }
        return points;
    }

    /** The tally is empty again once it has been given all the words that it counted. */
    void clear(int[] words, int count) {
        for (int i = 0; i < count; i++) {
            counted[words[i] >>> 6] = 0;
        }
    }
}
