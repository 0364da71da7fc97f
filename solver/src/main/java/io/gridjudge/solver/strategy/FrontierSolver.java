package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Result;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * A {@link FlatTrie}, and a {@link FrontierSearch} for each thread. A board that does not fit a {@link SmallBoard}, or
 * has too many paths for a {@link PathSearch}, goes to {@link TrieDfs}.
 */
final class FrontierSolver implements Solver {
    /** One of so many boards votes in the {@link Consensus}. Those that come alone never do. */
    private static final int BOARDS_A_VOTE = 8;

    private final Lexicon lexicon;
    private final Rules rules;
    private final FlatTrie trie;
    private final boolean hasVectors;
    private final String description;
    /** A search owns large buffers, so each is kept for the next call. */
    private final Queue<FrontierSearch> idle = new ConcurrentLinkedQueue<>();

    private @Nullable Solver general;

    FrontierSolver(Lexicon lexicon, Rules rules, boolean hasVectors, String description) {
        this.description = description;
        this.hasVectors = hasVectors;
        this.lexicon = lexicon;
        this.rules = rules;
        trie = new FlatTrieBuilder(lexicon, rules).build();
    }

    @Override
    public List<Result> solve(List<Board> boards) {
        FrontierSearch search = borrowSearch();
        List<Result> results = new ArrayList<>();
        for (Board board : boards) {
            int[] words = search.words(board);
            results.add(words == null ? general().solve(board) : Result.ofDistinct(lexicon, words, rules));
        }
        idle.add(search);
        return results;
    }

    @Override
    public int[] scores(List<Board> boards) {
        FrontierSearch search = borrowSearch();
        int[] scores = new int[boards.size()];
        int done = 0;
        for (Board board : boards) {
            int score = search.score(board, (done + 1) % BOARDS_A_VOTE == 0);
            scores[done++] =
                    score == FrontierSearch.UNFIT ? general().solve(board).score() : score;
        }
        idle.add(search);
        return scores;
    }

    /** Says which code runs. */
    @Override
    public String toString() {
        return description;
    }

    private FrontierSearch borrowSearch() {
        FrontierSearch search = idle.poll();
        return search != null ? search : new FrontierSearch(trie.forOneThread(), hasVectors);
    }

    private synchronized Solver general() {
        if (general == null) {
            general = new TrieDfs().prepare(lexicon, rules);
        }
        return general;
    }
}
