package io.gridjudge.solver.task;

import io.gridjudge.solver.Result;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.WorkLimitException;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoggleInput;
import io.gridjudge.solver.text.StandardOutput;
import io.gridjudge.solver.text.Text;
import java.util.List;

/** BOJ 9202: the score, the longest word and the number of words of each 4x4 board. */
public final class ScoredBoggle {
    /** At most 29 boards never earn back the cost of an index. */
    public static final String DEFAULT_STRATEGY = "Sieve";

    private ScoredBoggle() {}

    public static void main(String[] args) {
        try {
            Strategy strategy = new TaskOptions(args, List.of(TaskOptions.STRATEGY)).strategy(DEFAULT_STRATEGY);
            StandardOutput.print(answer(Text.read("-"), strategy));
        } catch (BadInputException | WorkLimitException | IllegalArgumentException e) {
            TaskOptions.exit(e);
        }
    }

    /** Returns the task's output. */
    public static String answer(Text text, Strategy strategy) throws BadInputException {
        BoggleInput input = BoggleInput.read(text, System.err);
        // Words of one or two letters score nothing, but count.
        Solver solver = strategy.prepare(input.lexicon(), Rules.standard().withMinLength(1));
        StringBuilder output = new StringBuilder();
        for (Result result : solver.solve(input.boards())) {
            output.append(result.score() + " " + result.longest().orElse("-") + " " + result.count() + "\n");
        }
        return output.toString();
    }
}
