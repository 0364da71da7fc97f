package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import org.jspecify.annotations.Nullable;

/**
 * A quick first try at tracing a word on a small board of single letters A to Z, with sets of cells as bit masks. It makes
 * no object, and leaves a word that takes many steps to {@link Tracer}.
 */
final class MaskTracer {
    enum Answer {
        FOUND,
        ABSENT,
        UNKNOWN
    }

    /** More than almost any word takes on a board of mixed letters. What one word leaves, a later one may use. */
    private static final int STEPS_A_WORD = 80;

    /** Every run of six bits in it is different. */
    private static final long DE_BRUIJN = 0x0218A392CD3D5DBFL;

    private final long[] cellsByLetter = new long['Z' + 1];
    /** By {@link #slot}. */
    private final long[] neighbours = new long[Long.SIZE];

    /** For each letter of the path so far, its cell (the lowest bit) and the others still to try. */
    private final long[] choices = new long[Long.SIZE];

    private long stepsLeft = 100 * STEPS_A_WORD;

    private MaskTracer() {}

    /** Returns null if the board is of another kind. */
    static @Nullable MaskTracer of(Board board, Neighbours around) {
        if (board.cells() > Long.SIZE) {
            return null;
        }
        MaskTracer tracer = new MaskTracer();
        for (int cell = 0; cell < board.cells(); cell++) {
            String tile = board.tile(cell);
            if (tile.length() != 1 || tile.charAt(0) > 'Z') {
                return null;
            }
            tracer.cellsByLetter[tile.charAt(0)] |= 1L << cell;
            long beside = 0;
            for (int neighbour : around.of(cell)) {
                beside |= 1L << neighbour;
            }
            tracer.neighbours[slot(1L << cell)] = beside;
        }
        return tracer;
    }

    /** A loop, because the JIT would compile a recursion several times over. */
    Answer trace(Lexicon lexicon, int word) {
        int last = lexicon.length(word) - 1;
        int position = 0;
        long used = 0;
        long cells = cellsWith(lexicon.letter(word, 0));
        for (stepsLeft += STEPS_A_WORD; stepsLeft > 0; stepsLeft--) {
            if (cells == 0 && position == 0) {
                return Answer.ABSENT;
            } else if (cells == 0) {
                cells = choices[--position];
                used ^= cells & -cells;
                cells &= cells - 1;
            } else if (position == last) {
                return Answer.FOUND;
            } else {
                choices[position++] = cells;
                used |= cells & -cells;
                cells = neighbours[slot(cells & -cells)] & ~used & cellsWith(lexicon.letter(word, position));
            }
        }
        return Answer.UNKNOWN;
    }

    /** Gives each cell's bit its own number below 64. Counting zeros is slow until the second compiler has run. */
    private static int slot(long cell) {
        return (int) ((cell * DE_BRUIJN) >>> (Long.SIZE - 6));
    }

    private long cellsWith(char letter) {
        return letter > 'Z' ? 0 : cellsByLetter[letter];
    }
}
