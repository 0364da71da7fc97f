package io.gridjudge.solver.task;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.WorkLimitException;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.ListOptions;
import io.gridjudge.solver.text.Spelling;
import io.gridjudge.solver.text.SquareBoards;
import io.gridjudge.solver.text.StandardOutput;
import io.gridjudge.solver.text.Text;
import io.gridjudge.solver.text.TileSpelling;
import io.gridjudge.solver.text.WordLists;
import java.util.List;

/** BOJ 1165 and 13502: how many dictionary words a 5x5 board holds. */
public final class WordPuzzle {
    /** One board never earns back the cost of an index. */
    public static final String DEFAULT_STRATEGY = "Sieve";

    private static final int SIDE = 5;
    private static final List<String> OPTIONS = List.of(
            TaskOptions.STRATEGY,
            TaskOptions.DICTIONARY,
            ListOptions.ENCODING,
            ListOptions.COLUMN,
            ListOptions.LANGUAGE,
            ListOptions.FOLD_ACCENTS,
            ListOptions.NO_NAMES);

    private WordPuzzle() {}

    public static void main(String[] args) {
        try {
            TaskOptions options = new TaskOptions(args, OPTIONS);
            Strategy strategy = options.strategy(DEFAULT_STRATEGY);
            ListOptions list = options.list();
            String dictionary = options.dictionary();
            Lexicon lexicon = dictionary == null
                    ? Lexicon.bundled()
                    : WordLists.read(dictionary, WordLists.readFile(dictionary), list, System.err);
            StandardOutput.print(answer(Text.read("-"), lexicon, list.spelling(), strategy));
        } catch (BadInputException | WorkLimitException | IllegalArgumentException e) {
            TaskOptions.exit(e);
        }
    }

    /** Returns the task's output. */
    public static String answer(Text input, Lexicon lexicon, Spelling spelling, Strategy strategy)
            throws BadInputException {
        Board board = SquareBoards.readOne(input, SIDE, new TileSpelling(spelling, lexicon, System.err));
        return strategy.prepare(lexicon, Rules.standard().withMinLength(1))
                        .solve(board)
                        .count() + "\n";
    }
}
