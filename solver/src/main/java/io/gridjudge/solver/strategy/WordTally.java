package io.gridjudge.solver.strategy;

import java.util.Arrays;

/** Adds up the points of words, given as nodes of a {@link FlatTrie}, counting each once. Not for several threads. */
final class WordTally {
    private final long[] nodes;
    /** For each node, the last call that met it. */
    private final char[] lastCalls;

    private int call;

    WordTally(FlatTrie trie) {
        nodes = trie.nodes;
        lastCalls = new char[nodes.length];
    }

    int points(int[] words, int count) {
        if (call++ == Character.MAX_VALUE) {
            Arrays.fill(lastCalls, (char) 0);
            call = 1;
        }
        int points = 0;
        for (int i = 0; i < count; i++) {
            int word = words[i];
            int allBitsIfNew = (lastCalls[word] - call) >> (Integer.SIZE - 1);
            points += FlatTrie.points(nodes[word]) & allBitsIfNew;
            lastCalls[word] = (char) call;
        }
        return points;
    }
}
