package io.gridjudge.solver.task;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.WorkLimitException;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import io.gridjudge.solver.text.StandardOutput;
import io.gridjudge.solver.text.TileSpelling;
import java.util.ArrayList;
import java.util.List;

/** The score of each of many boards, one a line, with the bundled dictionary. It is there to compare strategies on. */
final class ManyBoards {
    private static final int BATCH_BOARDS = 1024;

    private ManyBoards() {}

    public static void main(String[] args) {
        TaskOptions options = TaskOptions.parseOrExit(args, List.of(TaskOptions.STRATEGY), "Frontier");
        try {
            Lexicon lexicon = Lexicon.bundled();
            TileSpelling tiles = new TileSpelling(options.list.spelling(), lexicon, System.err);
            printScores(
                    BoardReader.open("-", false, tiles, System.err),
                    options.strategy().prepare(lexicon, Rules.standard()));
        } catch (BadInputException | WorkLimitException e) {
            System.err.println(e.getMessage());
            System.exit(TaskOptions.BAD_INPUT);
        }
    }

    private static void printScores(BoardReader reader, Solver solver) throws BadInputException {
        for (List<Board> batch = nextBatch(reader); !batch.isEmpty(); batch = nextBatch(reader)) {
            StringBuilder scores = new StringBuilder();
            for (int score : solver.scores(batch)) {
                scores.append(score).append('\n');
            }
            StandardOutput.print(scores.toString());
        }
    }

    private static List<Board> nextBatch(BoardReader reader) throws BadInputException {
        List<Board> batch = new ArrayList<>();
        for (Board board; batch.size() < BATCH_BOARDS && (board = reader.next()) != null; ) {
            batch.add(board);
        }
        return batch;
    }
}
