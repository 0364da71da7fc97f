package io.gridjudge.solver.strategy;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Takes 8 or 16 paths at a time, one in each lane. A round has three parts: {@link #step} moves each waiting path on to
 * its first cell, {@link #fetchNodes} reads the nodes that they come to, and {@link #prune} lets those that can go on
 * wait for the next round, together with the paths that had other cells left.
 *
 * <p>A vector that passes between methods is allocated unless the JIT inlines them, which makes the search fifty times
 * slower. So the methods that take or return one are kept tiny. The start script turns off the Vector API's bounds
 * checks; the tests run with them.
 */
final class VectorSearch implements PathSearch {
    /** Lets a test run the code of a width that the processor lacks. The JDK then emulates it, very slowly. */
    private static final int LANES = Integer.getInteger("gridjudge.test.lanes", IntVector.SPECIES_PREFERRED.length());

    private static final VectorSpecies<Integer> SPECIES = LANES == 16 ? IntVector.SPECIES_512 : IntVector.SPECIES_256;

    /** A node's edges are looked up so many at a time, in a table that fills one vector. */
    private static final int GROUP = Integer.numberOfTrailingZeros(LANES);

    private static final int GROUPS = (FlatTrie.EDGES + GROUP - 1) / GROUP;

    /** Times a cell's bit, it has a different number in its top five bits for each cell. AVX2 cannot count zeros. */
    private static final int DE_BRUIJN = 0x077CB531;

    private static final int[] LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    /** For each set of eight lanes, its members in order. AVX2 cannot compress a vector. */
    private static final int[] MEMBERS = members();

    /** For each edge of a group, all bits in the lanes whose number has that edge. */
    private static final int[] HAS_EDGE = hasEdge();

    private final long[] trie;
    private final Paths waiting = new Paths();

    /** The paths that have just taken a step: their nodes, and the cells that are unused, and beside their ends. */
    private final int[] indexes = new int[MAX_WORDS];

    private final int[] offsets = new int[MAX_WORDS];
    private final int[] labels = new int[MAX_WORDS];
    private final int[] unused = new int[MAX_WORDS];
    private final int[] beside = new int[MAX_WORDS];

    /** For each group, and each set of its edges, the cells that hold one of the set. */
    private final int[] cellsByEdges = new int[GROUPS * LANES];
    /** Each cell's edge in a byte, by the cell's {@link #DE_BRUIJN} number. */
    private final int[] edgeBytes = new int[LANES];

    private int wordCount;

    VectorSearch(FlatTrie trie) {
        this.trie = trie.nodes;
    }

    static int bits() {
        return LANES * Integer.SIZE;
    }

    private static int[] hasEdge() {
        int[] masks = new int[4 * LANES];
        for (int at = 0; at < masks.length; at++) {
            masks[at] = -(((at % LANES) >> (at / LANES)) & 1);
        }
        return masks;
    }

    private static int[] members() {
        int[] members = new int[Byte.SIZE << Byte.SIZE];
        for (int set = 0; set < 1 << Byte.SIZE; set++) {
            int at = set * Byte.SIZE;
            for (int rest = set; rest != 0; rest &= rest - 1) {
                members[at++] = Integer.numberOfTrailingZeros(rest);
            }
        }
        return members;
    }

    @Override
    public int searchFromPairs(SmallBoard board, int[] words) {
        load(board);
        int pairs = board.shape.pairs;
        indexPairs(board.shape);
        System.arraycopy(board.shape.pairUnused, 0, unused, 0, pairs);
        System.arraycopy(board.shape.pairNext, 0, beside, 0, pairs);
        fetchNodes(pairs);
        return follow(waiting, prune(pairs, waiting, 0, words), board.shape, words);
    }

    private void indexPairs(Shape shape) {
        for (int at = 0; at < shape.pairs; at += LANES) {
            IntVector row = edgeOf(read(shape.pairFirstBit, at)).add(1).mul(FlatTrie.FULL_ROW);
            row.add(edgeOf(read(shape.pairSecondBit, at))).intoArray(indexes, at);
        }
    }

    @Override
    public int searchFrom(Paths starts, int count, SmallBoard board, int[] words) {
        load(board);
        return follow(starts, count, board.shape, words);
    }

    private void load(SmallBoard board) {
        wordCount = 0;
        Arrays.fill(edgeBytes, 0);
        for (int cell = 0; cell < board.shape.cells; cell++) {
            int number = (DE_BRUIJN << cell) >>> 27;
            edgeBytes[number / Integer.BYTES] |= board.edgeByCell[cell] << (number % Integer.BYTES * Byte.SIZE);
        }
        loadGroups(board.cellsByEdge);
    }

    private void loadGroups(int[] cellsByEdge) {
        for (int group = 0; group < GROUPS; group++) {
            int edge = group * GROUP;
            IntVector two = read(HAS_EDGE, 0)
                    .and(cellsByEdge[edge])
                    .or(read(HAS_EDGE, LANES).and(cellsByEdge[edge + 1]));
            IntVector three = two.or(read(HAS_EDGE, 2 * LANES).and(cellsByEdge[edge + 2]));
            three.or(read(HAS_EDGE, 3 * LANES).and(cellsByEdge[edge + 3])).intoArray(cellsByEdges, group * LANES);
        }
    }

    private IntVector edgeOf(IntVector cell) {
        IntVector number = cell.mul(DE_BRUIJN);
        return number.lanewise(LSHR, 29)
                .selectFrom(read(edgeBytes, 0))
                .lanewise(LSHR, number.lanewise(LSHR, 24).and(24))
                .and(31);
    }

    private int follow(Paths list, int count, Shape shape, int[] words) {
        int stepsLeft = MAX_STEPS;
        int paths = count;
        while (paths > 0) {
            stepsLeft -= paths;
            if (stepsLeft < 0) {
                return TOO_MANY_STEPS;
            }
            int stillWaiting = step(list, paths, shape);
            fetchNodes(paths);
            paths = prune(paths, list, stillWaiting, words);
        }
        return wordCount;
    }

    /** Leaves the paths that have other cells to try in the list, and returns how many they are. */
    private int step(Paths list, int paths, Shape shape) {
        // The lanes behind the last path have nowhere to go.
        IntVector.zero(SPECIES).intoArray(list.next, paths);
        int kept = 0;
        for (int at = 0; at < paths; at += LANES) {
            IntVector offset = read(list.offsets, at);
            IntVector free = read(list.unused, at);
            IntVector cells = read(list.next, at);
            IntVector rest = cells.and(cells.sub(1));
            IntVector cell = cells.sub(rest);

            offset.add(edgeOf(cell)).intoArray(indexes, at);

            IntVector left = cell.and(shape.afterFirstColumn).lanewise(LSHR, 1);
            IntVector row = cell.add(cell).and(shape.afterFirstColumn).or(left).or(cell);
            IntVector square = row.lanewise(LSHL, shape.columns)
                    .or(row.lanewise(LSHR, shape.columns))
                    .or(row);
            IntVector stillFree = free.sub(cell);
            stillFree.intoArray(unused, at);
            square.and(stillFree).intoArray(beside, at);

            VectorMask<Integer> hasMore = rest.compare(GT, 0);
            IntVector order = members(hasMore);
            order.selectFrom(offset).intoArray(list.offsets, kept);
            order.selectFrom(free).intoArray(list.unused, kept);
            order.selectFrom(rest).intoArray(list.next, kept);
            kept += Long.bitCount(hasMore.toLong());
        }
        return kept;
    }

    /** A plain loop, since many processors take longer to gather. */
    private void fetchNodes(int paths) {
        for (int path = 0; path < paths; path++) {
            long node = trie[indexes[path]];
            offsets[path] = FlatTrie.offset(node);
            labels[path] = FlatTrie.label(node);
        }
        // The lanes behind the last path have no word and no edge.
        IntVector.zero(SPECIES).intoArray(labels, paths);
    }

    /**
     * Of the cells beside each path, keeps those for which its node has an edge. A loop of its own: some processors hold
     * back every load until the address of each earlier store is known.
     */
    private void narrow(int paths) {
        for (int at = 0; at < paths; at += LANES) {
            IntVector label = read(labels, at);
            IntVector cells = cellsFor(label, 0).or(cellsFor(label, 1)).or(cellsFor(label, 2));
            cells = cellsFor(label, 3)
                    .or(cellsFor(label, 4))
                    .or(cellsFor(label, 5))
                    .or(cellsFor(label, 6))
                    .or(cells);
            if (GROUPS > 7) {
                cells = cellsFor(label, 7).or(cellsFor(label, 8)).or(cells);
            }
            cells.and(read(beside, at)).intoArray(beside, at);
        }
    }

    /** Lists the paths' words, and appends those that can go on to the list. Returns its new length. */
    private int prune(int paths, Paths list, int length, int[] words) {
        narrow(paths);
        int kept = length;
        int found = wordCount;
        for (int at = 0; at < paths; at += LANES) {
            VectorMask<Integer> isWord = read(labels, at).compare(LT, 0);
            IntVector cells = read(beside, at);
            VectorMask<Integer> goesOn = cells.compare(GT, 0);
            IntVector order = members(goesOn);
            members(isWord).selectFrom(read(indexes, at)).intoArray(words, found);
            found += Long.bitCount(isWord.toLong());
            order.selectFrom(read(offsets, at)).intoArray(list.offsets, kept);
            order.selectFrom(read(unused, at)).intoArray(list.unused, kept);
            order.selectFrom(cells).intoArray(list.next, kept);
            kept += Long.bitCount(goesOn.toLong());
        }
        wordCount = found;
        return kept;
    }

    /** An index beyond the table wraps around, which cuts off the edges of later groups. */
    private IntVector cellsFor(IntVector label, int group) {
        return label.lanewise(LSHR, group * GROUP).selectFrom(read(cellsByEdges, group * LANES));
    }

    private static IntVector members(VectorMask<Integer> lanes) {
        return LANES == 16 ? read(LANE_NUMBERS, 0).compress(lanes) : read(MEMBERS, (int) lanes.toLong() * LANES);
    }

    private static IntVector read(int[] array, int at) {
        return IntVector.fromArray(SPECIES, array, at);
    }
}
