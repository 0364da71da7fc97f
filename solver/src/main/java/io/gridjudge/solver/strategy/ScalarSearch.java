package io.gridjudge.solver.strategy;

/**
 * Takes one path at a time. Each level takes a few short loops, since one long one would not fit the registers. An index
 * is masked with its array's length, a power of two, which spares the bounds check and the registers that it holds.
 */
final class ScalarSearch extends PathSearch {
    /** A node's edges are looked up nine at a time. */
    private static final int GROUP = 9;

    /** For each set of a group's edges, the cells that hold one of the set. Only the board's own sets are filled in. */
    private final long[] cellsByLowEdges = new long[1 << GROUP];

    private final long[] cellsByMiddleEdges = new long[1 << GROUP];
    private final long[] cellsByHighEdges = new long[1 << GROUP];

    /** The cells that each path has not used (high half), and those that it may go on to (low half). */
    private final long[] cells = new long[MAX_STEPS];

    /** The paths to go on from, each at the place of its first child. The places of its other children are not read. */
    private final long[] parentCells = new long[MAX_STEPS];

    private final int[] parentOffsets = new int[MAX_STEPS];

    ScalarSearch(FlatTrie trie) {
        super(trie);
        // Every entry inherits this from the empty set, so that narrowing keeps the unused cells.
        cellsByLowEdges[0] = -1L << Integer.SIZE;
    }

    @Override
    void load(int paths) {
        for (int path = 0; path < paths; path++) {
            parentOffsets[path] = list.offsets[path];
            parentCells[path] = (long) list.unused[path] << Integer.SIZE | list.next[path];
        }
        loadGroup(cellsByLowEdges, 0);
        loadGroup(cellsByMiddleEdges, GROUP);
        loadGroup(cellsByHighEdges, 2 * GROUP);
    }

    private void loadGroup(long[] table, int firstEdge) {
        int mask = table.length - 1;
        int all = (board.edges >>> firstEdge) & mask;
        // Counts upwards through the subsets, so a set without its lowest edge is there already.
        for (int set = all & -all; set != 0; set = (set - all) & all) {
            int edge = (firstEdge + Integer.numberOfTrailingZeros(set)) & (board.cellsByEdge.length - 1);
            table[set & mask] = table[set & (set - 1) & mask] | board.cellsByEdge[edge];
        }
    }

    @Override
    int extend(int paths, int limit) {
        long sets = 0;
        int offset = 0;
        for (int path = 0, end = paths > limit ? 0 : paths; path < end; path++) {
            // Reading these in any case lets the JIT choose without a branch.
            long nextSets = parentCells[path];
            int nextOffset = parentOffsets[path];
            if ((int) sets == 0) {
                sets = nextSets;
                offset = nextOffset;
            }
            int cell = Long.numberOfTrailingZeros(sets);
            indexes[path] = offset + board.edgeByCell[cell & (board.edgeByCell.length - 1)];
            // The cells to try are among the unused ones, so this has the unused ones in both halves.
            long unused = sets | Long.rotateLeft(sets, Integer.SIZE);
            cells[path] = unused & board.othersAndNeighbours[cell & (board.othersAndNeighbours.length - 1)];
            sets &= sets - 1;
        }
        return paths;
    }

    @Override
    int prune(int paths) {
        narrow(paths, board.edges, board.edges >>> GROUP, board.edges >>> (2 * GROUP));
        listWords(paths);
        int children = 0;
        for (int path = 0; path < paths; path++) {
            long sets = cells[path];
            // The place wraps around only if the children pass the limit, and then none is read.
            parentOffsets[children & (parentOffsets.length - 1)] = FlatTrie.offset(nodes[path]);
            parentCells[children & (parentCells.length - 1)] = sets;
            children += Integer.bitCount((int) sets);
        }
        return children;
    }

    /** A loop of its own: some processors hold back every load until the address of each earlier store is known. */
    private void narrow(int paths, int low, int middle, int high) {
        for (int path = 0; path < paths; path++) {
            int label = FlatTrie.label(nodes[path]);
            cells[path] &= cellsByLowEdges[label & low & (cellsByLowEdges.length - 1)]
                    | cellsByMiddleEdges[(label >>> GROUP) & middle & (cellsByMiddleEdges.length - 1)]
                    | cellsByHighEdges[(label >>> (2 * GROUP)) & high & (cellsByHighEdges.length - 1)];
        }
    }

    private void listWords(int paths) {
        int found = wordCount;
        for (int path = 0; path < paths; path++) {
            words[found & (words.length - 1)] = indexes[path];
            found += FlatTrie.wordCount(nodes[path]);
        }
        wordCount = found;
    }
}
