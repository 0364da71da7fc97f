package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the words or the score of one small board at a time, with a {@link PathSearch}. Not for several threads. */
final class FrontierSearch {
    /** In place of a score, for a board that does not fit the masks and the lists. */
    static final int UNFIT = -1;

    private final FlatTrie trie;
    private final PathSearch search;
    private final WordTally tally;
    private final SmallBoard board;
    private final Consensus consensus = new Consensus();
    private @Nullable BaseBoard base;

    FrontierSearch(FlatTrie trie, boolean hasVectors) {
        this.trie = trie;
        search = hasVectors ? new VectorSearch(trie) : new ScalarSearch(trie);
        tally = new WordTally(trie);
        board = search.board;
    }

    /** Returns the board's words as indexes in the list, or null if it does not fit. */
    int @Nullable [] words(Board newBoard) {
        return board.load(newBoard) && searchWhole()
                ? Arrays.stream(search.words, 0, search.wordCount)
                        .map(trie::word)
                        .distinct()
                        .toArray()
                : null;
    }

    /** Shares the search of a common board, if this one differs from it in at most a quarter of its cells. */
    int score(Board newBoard, boolean votes) {
        Board common = votes ? consensus.vote(newBoard) : null;
        if (common != null) {
            base = board.load(common) && searchWhole() ? new BaseBoard(common, trie) : null;
        }
        if (!board.load(newBoard)) {
            return UNFIT;
        } else if (base != null) {
            int changed = board.differences(base.board);
            if (Integer.bitCount(changed) <= board.cells / 4) {
                return scoreVariation(base, changed);
            }
        }
        return searchWhole() ? tally.points(search.words, search.wordCount) : UNFIT;
    }

    private boolean searchWhole() {
        for (int cell = 0; cell < board.cells; cell++) {
            search.list.offsets[cell] = FlatTrie.ROOT_OFFSET;
            search.list.unused[cell] = board.allCells;
            search.list.next[cell] = 1 << cell;
        }
        return search.search(board.cells);
    }

    private int scoreVariation(BaseBoard base, int changed) {
        int paths = 0;
        for (int rest = changed; rest != 0; rest &= rest - 1) {
            int cell = Integer.numberOfTrailingZeros(rest);
            paths = base.addPathsInto(cell, board.edgeByCell[cell], changed, search.list, paths);
            if (paths > PathSearch.MAX_STEPS) {
                return UNFIT;
            }
        }
        if (!search.search(paths)) {
            return UNFIT;
        }
        int kept = base.words.keepAllBut(changed);
        base.words.strikeOutKept(search.words, search.wordCount);
        return kept + tally.points(search.words, search.wordCount);
    }
}
