package io.gridjudge.solver.strategy;

/** Takes one path at a time. Each level takes a few short loops, since one long one would not fit the registers. */
final class ScalarSearch extends PathSearch {
    /** A node's edges are looked up nine at a time. */
    private static final int GROUP = 9;

    private static final long HIGH_HALF = -1L << Integer.SIZE;

    /**
     * For each set of a group's edges, the cells that hold one of the set, and {@link #HIGH_HALF}. Only sets of the
     * board's own edges are filled in, which are a few dozen.
     */
    private final long[] cellsByLowEdges = new long[1 << GROUP];

    private final long[] cellsByMiddleEdges = new long[1 << GROUP];
    private final long[] cellsByHighEdges = new long[1 << GROUP];

    /** The cells that each path has not used (high half), and those that it may go on to (low half). */
    private final long[] cells = new long[ROOM];

    ScalarSearch(FlatTrie trie) {
        super(trie);
        // Every entry of the table inherits this from the empty set.
        cellsByLowEdges[0] = HIGH_HALF;
    }

    @Override
    void load(int paths) {
        for (int path = 0; path < paths; path++) {
            nodes[path] = list.offsets[path];
            cells[path] = (long) list.unused[path] << Integer.SIZE | list.next[path];
        }
        loadGroup(cellsByLowEdges, 0);
        loadGroup(cellsByMiddleEdges, GROUP);
        loadGroup(cellsByHighEdges, 2 * GROUP);
    }

    private void loadGroup(long[] table, int firstEdge) {
        int all = (board.edges >>> firstEdge) & (table.length - 1);
        // Counts upwards through the subsets, so a set without its lowest edge is there already.
        for (int set = all & -all; set != 0; set = (set - all) & all) {
            table[set] = table[set & (set - 1)] | board.cellsByEdge[firstEdge + Integer.numberOfTrailingZeros(set)];
        }
    }

    @Override
    int extend(int paths, int limit) {
        int[] edgeByCell = board.edgeByCell;
        long[] othersAndNeighbours = board.othersAndNeighbours;
        int tail = paths;
        for (int path = 0; path < tail && tail <= limit; path++) {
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
        return tail;
    }

    /** A loop of its own: some processors hold back every load until the address of each earlier store is known. */
    private void narrow(int paths, int boardEdges) {
        for (int path = 0; path < paths; path++) {
            cells[path] &= cellsWithAny(FlatTrie.label(nodes[path]) & boardEdges);
        }
    }

    @Override
    int prune(int paths) {
        narrow(paths, board.edges);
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
