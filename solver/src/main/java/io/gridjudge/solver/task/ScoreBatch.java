package io.gridjudge.solver.task;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.WorkLimitException;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import io.gridjudge.solver.text.StandardOutput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some boards on their way from the input to their scores. A bad board is reported after the scores before it. */
final class ScoreBatch {
    private static final int MAX_CELLS = 1 << 15;
    private static final int MAX_BOARDS = 2048;

    volatile boolean isScored;

    private final BoardReader reader;
    private List<Board> boards = new ArrayList<>(MAX_BOARDS);
    private final long[] lines = new long[MAX_BOARDS];
    private final StringBuilder output = new StringBuilder();
    private boolean isLast;
    private @Nullable BadInputException failure;

    /** Takes only what has arrived: whoever feeds a pipe may be waiting for a score before sending the next board. */
    ScoreBatch(BoardReader reader) {
        this.reader = reader;
        try {
            int cells = 0;
            do {
                Board board = reader.next();
                if (board == null) {
                    isLast = true;
                    return;
                }
                lines[boards.size()] = reader.line();
                boards.add(board);
                cells += board.cells();
            } while (cells < MAX_CELLS && boards.size() < MAX_BOARDS && reader.isReady());
        } catch (BadInputException e) {
            failure = e;
            isLast = true;
        }
    }

    boolean isLast() {
        return isLast;
    }

    void score(Solver solver) {
        try {
            add(solver.scores(boards));
        } catch (WorkLimitException someBoard) {
            scoreOneByOne(solver);
        }
        boards = List.of();
        isScored = true;
    }

    private void scoreOneByOne(Solver solver) {
        for (int i = 0; i < boards.size(); i++) {
            try {
                add(solver.scores(boards.subList(i, i + 1)));
            } catch (WorkLimitException e) {
                failure = reader.errorAt(lines[i], e);
                return;
            }
        }
    }

    private void add(int[] scores) {
        for (int score : scores) {
            output.append(score).append('\n');
        }
    }

    void print() throws BadInputException {
        StandardOutput.print(output.toString());
        if (failure != null) {
            throw failure;
        }
    }
}
