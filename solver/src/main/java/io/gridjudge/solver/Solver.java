package io.gridjudge.solver;

import java.util.List;
import java.util.Map;

/**
 * A lexicon prepared by one {@link Strategy}, safe to share between threads. A word is a path through cells that touch
 * by side or corner, using no cell twice. A search that is exponential by nature ends in a {@link WorkLimitException}.
 */
public interface Solver {
    /** Returns one result for each board, in order. Pass all the boards at hand: a strategy may share work. */
    List<Result> solve(List<Board> boards);

    default Result solve(Board board) {
        return solve(List.of(board)).get(0);
    }

    /** Returns the board's words, in the order of {@link Result#words}, each with the cells of one path that spells it. */
    default Map<String, List<Integer>> paths(Board board) {
        return PathFinder.find(board, solve(board));
    }

    /** Returns only the scores, in order, which a strategy may work out without listing the words. */
    default int[] scores(List<Board> boards) {
        return solve(boards).stream().mapToInt(Result::score).toArray();
    }
}
