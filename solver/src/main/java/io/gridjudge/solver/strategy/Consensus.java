package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the board that many are variations of, as when a program tries small changes to a good board. Each cell has Boyer
 * and Moore's vote. A wrong answer costs only time.
 */
final class Consensus {
    /** Few enough to follow a board that drifts, and enough that no run of changes to one cell unseats its tile. */
    private static final int LARGEST_LEAD = 8;
    /** A {@link BaseBoard} costs some twenty searches, so the common board has to last for a while. */
    private static final int VOTES_TO_LAST = 16;

    private final byte[] leaders = new byte[SmallBoard.MAX_CELLS];
    private final int[] leads = new int[leaders.length];
    private long votesSinceChange;

    /** Returns the common board once, when it has lasted. */
    @Nullable
    Board vote(Board board) {
        int cells = Math.min(board.cells(), leaders.length);
        for (int cell = 0; cell < cells; cell++) {
            leads[cell] = Math.min(leads[cell] + (leaders[cell] == board.code(cell) ? 1 : -1), LARGEST_LEAD);
            if (leads[cell] < 0) {
                leaders[cell] = (byte) Math.min(board.code(cell), Board.BLOCKED);
                leads[cell] = 0;
                votesSinceChange = 0;
            }
        }
        return cells == board.cells() && ++votesSinceChange == VOTES_TO_LAST
                ? Board.ofCodes(board.columns(), Arrays.copyOf(leaders, cells))
                : null;
    }
}
