package io.gridjudge.solver.strategy;

import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Takes 8 or 16 paths at a time, one in each lane. Those behind the last path have no cell and no edge.
 *
 * <p>No vector passes between methods: unless the JIT inlined them, it would be allocated, which makes the search fifty
 * times slower. A test such as {@code at - paths < 0} keeps the JIT from unrolling a loop that is too short for
 * that to pay. The start script turns off the Vector API's bounds checks; the tests run with them.
 */
final class VectorSearch extends PathSearch {
    /** Lets a test run the code of a width that the processor lacks. The JDK then emulates it, very slowly. */
    static final int LANES = Integer.getInteger("gridjudge.test.lanes", IntVector.SPECIES_PREFERRED.length());

    private static final VectorSpecies<Integer> INTS = LANES == 16 ? IntVector.SPECIES_512 : IntVector.SPECIES_256;
    private static final VectorSpecies<Long> LONGS = INTS.withLanes(long.class);
    private static final VectorSpecies<Byte> BYTES = INTS.withLanes(byte.class);

    /** A node's edges are looked up so many at a time, in a table that fills one vector. */
    private static final int GROUP = Integer.numberOfTrailingZeros(LANES);

    private static final int GROUPS = (FlatTrie.EDGES + GROUP - 1) / GROUP;

    /** Times a cell's bit, it has a different number in its top five bits for each cell. AVX2 cannot count zeros. */
    private static final int DE_BRUIJN = 0x077CB531;

    private static final int[] EVEN_NUMBERS = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};

    /** For each edge of a group, all bits in the lanes whose number has that edge. */
    private static final int[] HAS_EDGE = new int[4 * LANES];

    static {
        for (int at = 0; at < HAS_EDGE.length; at++) {
            HAS_EDGE[at] = -(((at % LANES) >> (at / LANES)) & 1);
        }
    }

    /** For each group, and each set of its edges, the cells that hold one of the set. */
    private final int[] cellsByEdges = new int[GROUPS * LANES];
    /** Each cell's edge, by the cell's {@link #DE_BRUIJN} number. */
    private final byte[] edgeByNumber = new byte[BYTES.length()];

    VectorSearch(FlatTrie trie) {
        super(trie);
    }

    @Override
    void load(int paths) {
        for (int cell = 0; cell - board.cells < 0; cell++) {
            edgeByNumber[(DE_BRUIJN << cell) >>> 27] = (byte) board.edgeByCell[cell];
        }
        for (int group = 0; group - GROUPS < 0; group++) {
            int edge = group * GROUP;
            fromArray(INTS, HAS_EDGE, 0)
                    .and(board.cellsByEdge[edge])
                    .or(fromArray(INTS, HAS_EDGE, LANES).and(board.cellsByEdge[edge + 1]))
                    .or(fromArray(INTS, HAS_EDGE, 2 * LANES).and(board.cellsByEdge[edge + 2]))
                    .or(fromArray(INTS, HAS_EDGE, 3 * LANES).and(board.cellsByEdge[edge + 3]))
                    .intoArray(cellsByEdges, group * LANES);
        }
    }

    @Override
    int extend(int paths, int limit) {
        IntVector.zero(INTS).intoArray(list.offsets, paths);
        IntVector.zero(INTS).intoArray(list.next, paths);
        IntVector fourEdges = ByteVector.fromArray(BYTES, edgeByNumber, 0).reinterpretAsInts();
        int tail = paths;
        for (int at = 0, end; at < tail && tail <= limit; at = end) {
            end = Math.min(at + LANES, tail);
            IntVector offset = fromArray(INTS, list.offsets, at);
            IntVector free = fromArray(INTS, list.unused, at);
            IntVector cells = fromArray(INTS, list.next, at);
            IntVector rest = cells.and(cells.sub(1));
            IntVector number = cells.sub(rest).mul(DE_BRUIJN);
            IntVector edge = number.lanewise(LSHR, 29)
                    .selectFrom(fourEdges)
                    .lanewise(LSHR, number.lanewise(LSHR, 24).and(24));
            offset.add(edge.and(31)).intoArray(indexes, at);

            // Compressing fills the other lanes with zeros.
            VectorMask<Integer> hasMore = rest.compare(GT, 0);
            offset.compress(hasMore).intoArray(list.offsets, tail);
            free.compress(hasMore).intoArray(list.unused, tail);
            rest.compress(hasMore).intoArray(list.next, tail);
            tail += hasMore.trueCount();
        }
        return tail;
    }

    @Override
    int prune(int paths) {
        LongVector.zero(LONGS).intoArray(nodes, paths);
        LongVector.zero(LONGS).intoArray(nodes, paths + LANES / 2);
        IntVector lowHalves = fromArray(INTS, EVEN_NUMBERS, 0);
        int kept = 0;
        int found = wordCount;
        for (int at = 0; at - paths < 0; at += LANES) {
            IntVector first = LongVector.fromArray(LONGS, nodes, at).reinterpretAsInts();
            IntVector second =
                    LongVector.fromArray(LONGS, nodes, at + LANES / 2).reinterpretAsInts();
            IntVector label = lowHalves.add(1).selectFrom(first, second);
            IntVector index = fromArray(INTS, indexes, at);
            IntVector tried = fromArray(INTS, list.next, at);
            IntVector cell = tried.and(tried.neg());
            IntVector free = fromArray(INTS, list.unused, at).sub(cell);
            IntVector left = cell.and(board.afterFirstColumn).lanewise(LSHR, 1);
            IntVector row = cell.add(cell).and(board.afterFirstColumn).or(left).or(cell);
            IntVector square = row.lanewise(LSHL, board.columns)
                    .or(row.lanewise(LSHR, board.columns))
                    .or(row);

            // An index beyond a table wraps around, which cuts off the edges of later groups.
            IntVector cells = label.selectFrom(fromArray(INTS, cellsByEdges, 0))
                    .or(label.lanewise(LSHR, GROUP).selectFrom(fromArray(INTS, cellsByEdges, LANES)))
                    .or(label.lanewise(LSHR, 2 * GROUP).selectFrom(fromArray(INTS, cellsByEdges, 2 * LANES)))
                    .or(label.lanewise(LSHR, 3 * GROUP).selectFrom(fromArray(INTS, cellsByEdges, 3 * LANES)))
                    .or(label.lanewise(LSHR, 4 * GROUP).selectFrom(fromArray(INTS, cellsByEdges, 4 * LANES)))
                    .or(label.lanewise(LSHR, 5 * GROUP).selectFrom(fromArray(INTS, cellsByEdges, 5 * LANES)))
                    .or(label.lanewise(LSHR, 6 * GROUP).selectFrom(fromArray(INTS, cellsByEdges, 6 * LANES)));
            if (GROUPS > 7) {
                cells = cells.or(label.lanewise(LSHR, 7 * GROUP).selectFrom(fromArray(INTS, cellsByEdges, 7 * LANES)))
                        .or(label.lanewise(LSHR, 8 * GROUP).selectFrom(fromArray(INTS, cellsByEdges, 8 * LANES)));
            }
            IntVector next = cells.and(square).and(free);

            VectorMask<Integer> isWord = label.compare(LT, 0);
            index.compress(isWord).intoArray(words, found);
            found += isWord.trueCount();
            VectorMask<Integer> goesOn = next.compare(GT, 0);
            lowHalves.selectFrom(first, second).compress(goesOn).intoArray(list.offsets, kept);
            free.compress(goesOn).intoArray(list.unused, kept);
            next.compress(goesOn).intoArray(list.next, kept);
            kept += goesOn.trueCount();
        }
        wordCount = found;
        return kept;
    }
}
