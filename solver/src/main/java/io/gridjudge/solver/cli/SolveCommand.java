package io.gridjudge.solver.cli;

import static java.util.stream.Collectors.joining;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Result;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.text.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the words on one board. */
final class SolveCommand {
    private SolveCommand() {}

    static String answer(Arguments given) throws BadInputException {
        DictionaryOptions dictionary = new DictionaryOptions(given);
        Rules rules = given.rules();
        Lexicon lexicon = dictionary.read();
        Board board = BoardInput.open(given, dictionary, lexicon).only();
        Solver solver = StrategyChoice.of(given, lexicon, rules, 0);
        // A title may look like a row.
        System.err.println("Board: " + board.rows() + "x" + board.columns());
        Map<String, List<Integer>> paths = given.has(Flag.PATHS) ? solver.paths(board) : null;
        Result result = paths != null ? Result.of(paths.keySet(), rules) : solver.solve(board);
        if (given.has(Flag.JSON)) {
            return json(result, paths);
        }
        StringBuilder text = new StringBuilder();
        for (String word : result.words()) {
            text.append(word + " " + rules.points(word.length()) + "\n");
            if (paths != null) {
                text.append(PathDrawing.of(board, Objects.requireNonNull(paths.get(word))) + "\n");
            }
        }
        return text + "Total: " + count(result.count(), "word") + ", " + count(result.score(), "point") + "\n";
    }

    private static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Words hold only letters, so nothing needs escaping. */
    private static String json(Result result, @Nullable Map<String, List<Integer>> paths) {
        String words = result.words().stream().map(word -> '"' + word + '"').collect(joining(", ", "[", "]"));
        String text = "{\"score\": " + result.score() + ", \"count\": " + result.count() + ", \"words\": " + words;
        if (paths != null) {
            text += result.words().stream()
                    .map(word -> '"' + word + "\": " + paths.get(word))
                    .collect(joining(", ", ", \"paths\": {", "}"));
        }
        return text + "}\n";
    }
}
