package io.gridjudge.solver.strategy;

import io.gridjudge.solver.strategy.BaseBoard.Path;
import java.util.Arrays;
import java.util.List;

/**
 * The words of a {@link BaseBoard}, and which of them a variation keeps: those with a path that avoids its changes.
 *
 * <p>The paths that spell words are numbered from 1 in the order of their nodes, so those of one word lie side by side,
 * and the last stands for the word. A set of paths is a {@code long[]} with bit p for path p.
 */
final class BaseWords {
    private static final int POINT_BITS = 4;

    /** For each cell, the paths that use it. */
    private final long[][] through;

    /** Of the paths that spell one word, the first, and the last. */
    private final long[] firstOfWord;

    private final long[] lastOfWord;
    /** For each bit of a word's points, the paths whose word has it. */
    private final long[][] withPointBit;

    /** The words as a set of nodes, and how many come before each 64 nodes: a word's rank is a count of bits. */
    private final long[] nodes;

    private final int[] wordsBefore;
    private final int[] lastPathByRank;

    private final long[] kept;

    BaseWords(List<Path> paths, SmallBoard board, FlatTrie trie) {
        long[] order = wordPathsByNode(paths);
        kept = new long[order.length / Long.SIZE + 1];
        through = new long[board.cells][kept.length];
        firstOfWord = new long[kept.length];
        lastOfWord = new long[kept.length];
        withPointBit = new long[POINT_BITS][kept.length];
        nodes = new long[trie.nodes.length / Long.SIZE + 1];
        lastPathByRank = new int[order.length + 1];
        int rank = 0;
        for (int number = 1; number <= order.length; number++) {
            rank += add(paths.get((int) order[number - 1]), number, board);
            lastPathByRank[rank] = number;
        }
        wordsBefore = new int[nodes.length];
        for (int i = 1; i < nodes.length; i++) {
            wordsBefore[i] = wordsBefore[i - 1] + Long.bitCount(nodes[i - 1]);
        }
    }

    /** Returns the index of each such path's node, above its place in the list. */
    private static long[] wordPathsByNode(List<Path> paths) {
        long[] order = new long[paths.size()];
        int count = 0;
        for (int i = 0; i < paths.size(); i++) {
            order[count] = (long) paths.get(i).index() << Integer.SIZE | i;
            count += FlatTrie.wordCount(paths.get(i).node());
        }
        Arrays.sort(order, 0, count);
        return Arrays.copyOf(order, count);
    }

    /** Returns 1 if the path is the first of its word, else 0. */
    private int add(Path path, int number, SmallBoard board) {
        addToEach(through, board.allCells & ~path.unused(), number);
        addToEach(withPointBit, FlatTrie.points(path.node()), number);
        flip(lastOfWord, number);
        if (oneIfMember(nodes, path.index()) == 1) {
            flip(lastOfWord, number - 1);
            return 0;
        }
        flip(nodes, path.index());
        flip(firstOfWord, number);
        return 1;
    }

    private static void addToEach(long[][] sets, int which, int path) {
        for (int rest = which; rest != 0; rest &= rest - 1) {
            flip(sets[Integer.numberOfTrailingZeros(rest)], path);
        }
    }

    private static void flip(long[] set, int member) {
        set[member >>> 6] ^= 1L << member;
    }

    private static int oneIfMember(long[] set, int member) {
        return (int) (set[member >>> 6] >>> member) & 1;
    }

    /** Starts a variation in which these cells differ, and returns the points of the words that it keeps. */
    int keepAllBut(int changedCells) {
        long[] broken = kept;
        Arrays.fill(broken, 0);
        for (int rest = changedCells; rest != 0; rest &= rest - 1) {
            long[] set = through[Integer.numberOfTrailingZeros(rest)];
            for (int i = 0; i < broken.length; i++) {
                broken[i] |= set[i];
            }
        }
        // Read as long numbers: one is added at each word's first path, and carries to its last only across broken
        // ones.
        long carry = 0;
        int points = 0;
        for (int i = 0; i < kept.length; i++) {
            long runs = broken[i] & ~lastOfWord[i];
            long sum = runs + firstOfWord[i] + carry;
            carry = ((runs & firstOfWord[i]) | ((runs | firstOfWord[i]) & ~sum)) >>> (Long.SIZE - 1);
            kept[i] = lastOfWord[i] & ~(sum & broken[i]);
            for (int bit = 0; bit < POINT_BITS; bit++) {
                points += Long.bitCount(kept[i] & withPointBit[bit][i]) << bit;
            }
        }
        return points;
    }

    /** Replaces each word that the variation keeps by the root, which scores nothing. */
    void strikeOutKept(int[] words, int count) {
        for (int i = 0; i < count; i++) {
            int word = words[i];
            long upToWord = nodes[word >>> 6] << ~word;
            int lastPath = lastPathByRank[wordsBefore[word >>> 6] + Long.bitCount(upToWord)];
            int oneIfKept = (int) (upToWord >>> (Long.SIZE - 1)) & oneIfMember(kept, lastPath);
            words[i] = word & (oneIfKept - 1);
        }
    }
}
