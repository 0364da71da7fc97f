package io.gridjudge.solver.strategy;

/**
 * Follows paths on a {@link SmallBoard} along a {@link FlatTrie}, level by level, in scalar or in vector code. A
 * depth-first search spends most of its time on mispredicted branches. Here a step writes its results whether or not
 * they are wanted, and keeps one by moving the end of its list. Not for use by several threads.
 */
abstract class PathSearch {
    /** The steps a board may take, a power of two. A 5x5 board of one letter could ask for billions. */
    static final int MAX_STEPS = 1 << 16;

    /** How long a list is: one within the limit may double before that is noticed, and a vector writes beyond its end. */
    static final int ROOM = 2 * MAX_STEPS + Integer.SIZE;

    final SmallBoard board = new SmallBoard();
    /** The paths to start from, each with one next cell. A search may overwrite them. */
    final Paths list = new Paths();

    /** The node of each word that the last search met, once for each path. The length has to be a power of two. */
    final int[] words = new int[2 * MAX_STEPS];

    int wordCount;

    /** The node that each path of one level has come to, and its index. */
    final long[] nodes = new long[ROOM];

    final int[] indexes = new int[ROOM];
    private final long[] trie;

    PathSearch(FlatTrie trie) {
        this.trie = trie.nodes;
    }

    /** Searches the board from the first paths of the list. Returns false if that takes too many steps. */
    final boolean search(int firstPaths) {
        wordCount = 0;
        load(firstPaths);
        int stepsLeft = MAX_STEPS;
        for (int paths = firstPaths; paths > 0; paths = prune(paths)) {
            paths = extend(paths, stepsLeft);
            stepsLeft -= paths;
            if (stepsLeft < 0) {
                return false;
            }
            fetchNodes(paths);
        }
        return true;
    }

    /** Makes the tables for the board. */
    abstract void load(int paths);

    /**
     * Takes each listed path to each of its next cells, and finds the index of the node there. Returns the number of new
     * paths, or gives up with a number above the limit.
     */
    abstract int extend(int paths, int limit);

    /** With nothing else in the loop, the processor waits for many cache misses at once. A vector gathers no faster. */
    private void fetchNodes(int paths) {
        // The loop's end is easier to predict at a multiple of eight.
        for (int path = 0, end = (paths + 7) & -8; path < end; path++) {
            nodes[path] = trie[indexes[path]];
        }
    }

    /** Lists the paths' words, and lists the paths that can go on. Returns the length of that list. */
    abstract int prune(int paths);
}
