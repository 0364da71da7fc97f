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

    private final long[] cellsByLetter = new long['Z' + 1];
    private final long[] neighbours = new long[Long.SIZE];

    /** For each letter of the path so far, its cell (the lowest bit) and the others still to try. */
    private final long[] choices = new long[Long.SIZE];

    private long stepsLeft = 100 * STEPS_A_WORD;

    private MaskTracer() {}

    /** Returns null if the board is of another kind. */
    static @Nullable MaskTracer of(Board board) {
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
            for (int neighbour : board.neighbours(cell)) {
                tracer.neighbours[cell] |= 1L << neighbour;
            }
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
                cells = neighbours[Long.numberOfTrailingZeros(cells)]
                        & ~used
                        & cellsWith(lexicon.letter(word, position));
            }
        }
        return Answer.UNKNOWN;
    }

    private long cellsWith(char letter) {
        return letter > 'Z' ? 0 : cellsByLetter[letter];
    }
}
