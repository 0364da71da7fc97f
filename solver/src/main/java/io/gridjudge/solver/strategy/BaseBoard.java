package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;

/**
 * A searched board whose paths are kept for its variations. A path that avoids the changed cells is still there, so a
 * variation has only to go on from such paths into the changed cells, and to drop the words that have no such path.
 *
 * <p>The paths are numbered in the order of their nodes, so those of one word lie side by side. A set of paths is a
 * {@code long[]} with bit p for path p. Immutable.
 */
final class BaseBoard {
    final Board board;
    final int score;
    /** The board's words, as a set of nodes. */
    final long[] words;

    private final Paths paths;
    private final int setLength;
    /** For each cell, the paths that use it, and those that end beside it without having used it. */
    private final long[][] through;

    private final long[][] beside;
    /** For each of the trie's edges, the paths whose node has it. */
    private final long[][] withEdge;
    /** Of the paths that spell one word, the first, and the last. */
    private final long[] firstOfWord;

    private final long[] lastOfWord;

    /** Takes all the board's paths, the empty one too, each with every free cell beside it as one to go on to. */
    BaseBoard(Board board, FlatTrie trie, Paths found, int count) {
        this.board = board;
        words = WordTally.emptySet(trie);
        paths = sorted(found, count);
        setLength = count / Long.SIZE + 1;
        through = new long[board.cells()][setLength];
        beside = new long[board.cells()][setLength];
        withEdge = new long[FlatTrie.EDGES][setLength];
        firstOfWord = new long[setLength];
        lastOfWord = new long[setLength];
        int points = 0;
        for (int path = 0; path < count; path++) {
            points += enter(path);
        }
        score = points;
    }

    private static Paths sorted(Paths found, int count) {
        long[] order = new long[count];
        for (int path = 0; path < count; path++) {
            order[path] = (long) found.indexes[path] << Integer.SIZE | path;
        }
        Arrays.sort(order);
        Paths sorted = new Paths(count);
        for (int path = 0; path < count; path++) {
            int from = (int) order[path];
            sorted.indexes[path] = found.indexes[from];
            sorted.nodes[path] = found.nodes[from];
            sorted.cells[path] = found.cells[from];
        }
        return sorted;
    }

    /** Adds a path to its sets, and returns the points of its word if it is the first to spell it. */
    private int enter(int path) {
        long node = paths.nodes[path];
        addToEach(through, (int) (~paths.cells[path] >>> Integer.SIZE), path);
        addToEach(beside, (int) paths.cells[path], path);
        addToEach(withEdge, FlatTrie.edges(node), path);
        if (FlatTrie.wordCount(node) == 0) {
            return 0;
        }
        int word = paths.indexes[path];
        if (path + 1 == paths.indexes.length || paths.indexes[path + 1] != word) {
            add(lastOfWord, path);
        }
        // The empty path comes first, and is no word.
        if (paths.indexes[path - 1] == word) {
            return 0;
        }
        add(firstOfWord, path);
        add(words, word);
        return FlatTrie.points(node);
    }

    private static void addToEach(long[][] sets, int which, int path) {
        for (int rest = which; rest != 0; rest &= rest - 1) {
            add(sets[Integer.numberOfTrailingZeros(rest)], path);
        }
    }

    private static void add(long[] set, int member) {
        set[member >>> 6] |= 1L << member;
    }

    /** Returns the set of paths that use any of the cells. */
    long[] pathsThrough(int cells) {
        long[] broken = new long[setLength];
        for (int rest = cells; rest != 0; rest &= rest - 1) {
            long[] set = through[Integer.numberOfTrailingZeros(rest)];
            for (int i = 0; i < broken.length; i++) {
                broken[i] |= set[i];
            }
        }
        return broken;
    }

    /**
     * Adds to a list the paths that are not broken and can go on into the cell by the edge, each with that cell alone to
     * go on to. Returns the list's new length.
     */
    int addPathsInto(int cell, int edge, long[] broken, Paths list, int length) {
        int next = length;
        for (int i = 0; i < broken.length; i++) {
            for (long rest = beside[cell][i] & withEdge[edge][i] & ~broken[i]; rest != 0; rest &= rest - 1) {
                int path = i * Long.SIZE + Long.numberOfTrailingZeros(rest);
                list.nodes[next] = paths.nodes[path];
                list.cells[next++] = paths.cells[path] & (Paths.ALL_UNUSED | 1L << cell);
            }
        }
        return next;
    }

    /**
     * Lists the words whose paths are all broken, and returns how many they are. The sets are read as long numbers: one
     * is added at each word's first path, and carries as far as its last only across broken ones.
     */
    int listLostWords(long[] broken, int[] lost) {
        int count = 0;
        long carry = 0;
        for (int i = 0; i < broken.length; i++) {
            long runs = broken[i] & ~lastOfWord[i];
            long sum = runs + firstOfWord[i] + carry;
            carry = ((runs & firstOfWord[i]) | ((runs | firstOfWord[i]) & ~sum)) >>> (Long.SIZE - 1);
            for (long rest = sum & broken[i] & lastOfWord[i]; rest != 0; rest &= rest - 1) {
                lost[count++] = paths.indexes[i * Long.SIZE + Long.numberOfTrailingZeros(rest)];
            }
        }
        return count;
    }
}
