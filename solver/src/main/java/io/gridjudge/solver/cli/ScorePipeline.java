package io.gridjudge.solver.cli;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.WorkLimitException;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import io.gridjudge.solver.text.StandardOutput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** Scores boards in batches on several threads, and prints the scores in order. It holds only a few batches at a time. */
final class ScorePipeline {
    private static final int BATCH_CELLS = 1 << 13;
    private static final int BATCH_BOARDS = 512;
    private static final int LONGEST_LINE = (Integer.MAX_VALUE + "\n").length();

    private final BoardReader reader;
    private final Solver solver;
    private final Executor workers;
    private final int mostPending;
    private final Queue<CompletableFuture<Batch>> pending = new ArrayDeque<>();

    ScorePipeline(BoardReader reader, Solver solver, int threads) {
        this.reader = reader;
        this.solver = solver;
        workers = threads == 1
                ? Runnable::run
                : new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
        mostPending = threads == 1 ? 0 : 4 * threads;
    }

    /** Prints all scores, or those before the first board that cannot be read or searched. */
    void run() throws BadInputException {
        boolean more = true;
        while (more) {
            Batch batch = new Batch();
            more = batch.read();
            pending.add(CompletableFuture.supplyAsync(batch::score, workers));
            // Whoever feeds a pipe may be waiting for a score before sending the next board.
            int mayStayPending = more && reader.isReady() ? mostPending : 0;
            while (pending.size() > mayStayPending) {
                pending.remove().join().print();
            }
        }
    }

    private final class Batch {
        private final List<Board> boards = new ArrayList<>(BATCH_BOARDS);
        private final long[] lines = new long[BATCH_BOARDS];
        private final byte[] output = new byte[BATCH_BOARDS * LONGEST_LINE];
        private int outputLength;
        private @Nullable BadInputException failure;

        /** Returns whether more boards may follow. */
        boolean read() {
            try {
                int cells = 0;
                do {
                    Board board = reader.next();
                    if (board == null) {
                        return false;
                    }
                    lines[boards.size()] = reader.line();
                    boards.add(board);
                    cells += board.cells();
                } while (cells < BATCH_CELLS && boards.size() < BATCH_BOARDS && reader.isReady());
                return true;
            } catch (BadInputException e) {
                failure = e;
                return false;
            }
        }

        Batch score() {
            try {
                add(solver.scores(boards));
            } catch (WorkLimitException someBoard) {
                scoreOneByOne();
            }
            return this;
        }

        private void scoreOneByOne() {
            for (int i = 0; i < boards.size(); i++) {
                try {
                    add(solver.scores(boards.subList(i, i + 1)));
                } catch (WorkLimitException e) {
                    failure = reader.errorAt(lines[i], String.valueOf(e.getMessage()));
                    return;
                }
            }
        }

        private void add(int[] more) {
            for (int score : more) {
                addLine(score);
            }
        }

        /** Compiling StringBuilder would cost a run of some seconds more than it spends here. */
        private void addLine(int score) {
            for (int rest = score; rest > 9; rest /= 10) {
                outputLength++;
            }
            int at = outputLength;
            int rest = score;
            do {
                output[at--] = (byte) ('0' + rest % 10);
                rest /= 10;
            } while (rest > 0);
            output[outputLength + 1] = '\n';
            outputLength += 2;
        }

        void print() throws BadInputException {
            System.out.write(output, 0, outputLength);
            StandardOutput.check();
            if (failure != null) {
                throw failure;
            }
        }
    }
}
