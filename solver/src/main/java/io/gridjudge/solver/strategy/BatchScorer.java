package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores small boards, and lets those that are variations of one board share its search. Not for several threads. */
final class BatchScorer {
    /** The boards that vote on one base. Few enough to follow a base that drifts. */
    private static final int RUN = 64;

    final FrontierSearch search;
    /** Kept from run to run, since the next often has the same. */
    private @Nullable BaseBoard lastBase;

    BatchScorer(FlatTrie trie) {
        search = new FrontierSearch(trie);
    }

    /** Returns each board's score, or {@link FrontierSearch#UNFIT}. */
    int[] scores(List<Board> boards) {
        int[] scores = new int[boards.size()];
        for (int from = 0; from < scores.length; from += RUN) {
            List<Board> run = boards.subList(from, Math.min(from + RUN, scores.length));
            score(run, baseOf(run), scores, from);
        }
        return scores;
    }

    private @Nullable BaseBoard baseOf(List<Board> run) {
        if (lastBase != null && Consensus.stillHolds(lastBase.board, run)) {
            return lastBase;
        }
        Board consensus = Consensus.of(run);
        if (consensus == null) {
            return null;
        }
        if (lastBase == null || !lastBase.board.equals(consensus)) {
            lastBase = search.baseOf(consensus);
        }
        return lastBase;
    }

    private void score(List<Board> run, @Nullable BaseBoard base, int[] scores, int from) {
        for (int i = 0; i < run.size(); i++) {
            scores[from + i] = base == null ? search.score(run.get(i)) : search.score(run.get(i), base);
        }
    }
}
