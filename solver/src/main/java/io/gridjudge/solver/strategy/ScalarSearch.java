package io.gridjudge.solver.strategy;

/** Takes one path at a time. Each level takes a few short loops, since one long one would not fit the registers. */
final class ScalarSearch implements PathSearch {
    /** A node's edges are looked up nine at a time. */
    private static final int GROUP = 9;

    private static final long HIGH_HALF = -1L << Integer.SIZE;

    private final long[] trie;

    /**
     * For each set of a group's edges, the cells that hold one of the set, and {@link #HIGH_HALF}. Only sets of the
     * board's own edges are filled in, which are a few dozen.
     */
    private final long[] cellsByLowEdges = new long[1 << GROUP];

    private final long[] cellsByMiddleEdges = new long[1 << GROUP];
    private final long[] cellsByHighEdges = new long[1 << GROUP];

    /** The paths of one level: their nodes. The limit is checked between rounds, each of which may double the list. */
    private final long[] nodes = new long[2 * MAX_WORDS];

    private final int[] indexes = new int[nodes.length];
    /** The cells that each path has not used (high half), and those that it may go on to (low half). */
    private final long[] cells = new long[nodes.length];

    private int wordCount;

    ScalarSearch(FlatTrie trie) {
        this.trie = trie.nodes;
        // Every entry of the table inherits this from the empty set.
        cellsByLowEdges[0] = HIGH_HALF;
    }

    @Override
    public int searchFromPairs(SmallBoard board, int[] words) {
        load(board);
        int pairs = board.shape.pairs;
        System.arraycopy(board.shape.pairCells, 0, cells, 0, pairs);
        indexPairs(board);
        return follow(arrive(pairs, board, words), board, words);
    }

    private void indexPairs(SmallBoard board) {
        for (int pair = 0; pair < board.shape.pairs; pair++) {
            indexes[pair] = board.indexOfPair(pair);
        }
    }

    @Override
    public int searchFrom(Paths starts, int count, SmallBoard board, int[] words) {
        load(board);
        for (int path = 0; path < count; path++) {
            nodes[path] = starts.offsets[path];
            cells[path] = (long) starts.unused[path] << Integer.SIZE | starts.next[path];
        }
        return follow(count, board, words);
    }

    private void load(SmallBoard board) {
        wordCount = 0;
        loadGroup(board, cellsByLowEdges, 0);
        loadGroup(board, cellsByMiddleEdges, GROUP);
        loadGroup(board, cellsByHighEdges, 2 * GROUP);
    }

    private static void loadGroup(SmallBoard board, long[] table, int firstEdge) {
        int all = (board.edges >>> firstEdge) & (table.length - 1);
        // Counts upwards through the subsets, so a set without its lowest edge is there already.
        for (int set = all & -all; set != 0; set = (set - all) & all) {
            table[set] = table[set & (set - 1)] | board.cellsByEdge[firstEdge + Integer.numberOfTrailingZeros(set)];
        }
    }

    private int follow(int firstPaths, SmallBoard board, int[] words) {
        int stepsLeft = MAX_STEPS;
        for (int paths = firstPaths; paths > 0; paths = arrive(paths, board, words)) {
            paths = extend(paths, stepsLeft, board);
            stepsLeft -= paths;
            if (stepsLeft < 0) {
                return TOO_MANY_STEPS;
            }
        }
        return wordCount;
    }

    /** Takes paths that have just come to their nodes, and returns how many can grow further. */
    private int arrive(int paths, SmallBoard board, int[] words) {
        fetchNodes(paths);
        narrow(paths, board.edges);
        return prune(paths, words);
    }

    /**
     * Moves each path on to its first cell, and adds a copy that has the other cells still to try. Returns the number of
     * longer paths, or gives up with a number above the limit.
     */
    private int extend(int paths, int limit, SmallBoard board) {
        int[] edgeByCell = board.edgeByCell;
        long[] othersAndNeighbours = board.shape.othersAndNeighbours;
        int tail = paths;
        int path = 0;
        while (path < tail && tail <= limit) {
            // A loop whose end is fixed needs no bounds checks on its counter.
            for (int end = tail; path < end; path++) {
                long node = nodes[path];
                long sets = cells[path];
                long rest = sets & (sets - 1);
                nodes[tail] = node;
                cells[tail] = rest;
                tail += oneIfAnyToTry(rest);

                int cell = Long.numberOfTrailingZeros(sets);
                indexes[path] = FlatTrie.offset(node) + edgeByCell[cell];
                // The cells to try are among the unused ones, so this has the unused ones in both halves.
                long unused = sets | Long.rotateLeft(sets, Integer.SIZE);
                cells[path] = unused & othersAndNeighbours[cell];
            }
        }
        return tail;
    }

    /** With nothing else in the loop, the processor waits for many cache misses at once. */
    private void fetchNodes(int paths) {
        for (int path = 0; path < paths; path++) {
            nodes[path] = trie[indexes[path]];
        }
    }

    /** A loop of its own: some processors hold back every load until the address of each earlier store is known. */
    private void narrow(int paths, int boardEdges) {
        for (int path = 0; path < paths; path++) {
            cells[path] &= cellsWithAny(FlatTrie.label(nodes[path]) & boardEdges);
        }
    }

    /** Lists the paths' words, and keeps those that can go on. */
    private int prune(int paths, int[] words) {
        int kept = 0;
        int found = wordCount;
        for (int path = 0; path < paths; path++) {
            long node = nodes[path];
            long sets = cells[path];
            words[found] = indexes[path];
            found += FlatTrie.wordCount(node);
            nodes[kept] = node;
            cells[kept] = sets;
            kept += oneIfAnyToTry(sets);
        }
        wordCount = found;
        return kept;
    }

    private long cellsWithAny(int edges) {
        // A mask made from the array's length spares the bounds check.
        return cellsByLowEdges[edges & (cellsByLowEdges.length - 1)]
                | cellsByMiddleEdges[(edges >>> GROUP) & (cellsByMiddleEdges.length - 1)]
                | cellsByHighEdges[(edges >>> (2 * GROUP)) & (cellsByHighEdges.length - 1)];
    }

    private static int oneIfAnyToTry(long sets) {
        return -(int) sets >>> (Integer.SIZE - 1);
    }
}
