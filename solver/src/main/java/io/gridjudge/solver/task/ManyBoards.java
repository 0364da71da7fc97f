package io.gridjudge.solver.task;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import io.gridjudge.solver.text.Spelling;
import io.gridjudge.solver.text.TileSpelling;
import java.util.List;

/** The score of each of many boards, one a line, with the bundled dictionary. It is there to compare strategies on. */
final class ManyBoards {

    private ManyBoards() {}

    public static void main(String[] args) {
        try {
            Strategy strategy = new TaskOptions(args, List.of(TaskOptions.STRATEGY)).strategy("Frontier");
            Lexicon lexicon = Lexicon.bundled();
            TileSpelling tiles = new TileSpelling(Spelling.AS_WRITTEN, lexicon, System.err);
            BoardReader boards = BoardReader.open("-", false, tiles, System.err);
            new ScorePipeline(boards, strategy.prepare(lexicon, Rules.standard()), 1).run();
        } catch (BadInputException | IllegalArgumentException e) {
            TaskOptions.exit(e);
        }
    }
}
