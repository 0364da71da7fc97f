package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Result;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For few boards and a huge list, where building a trie would be the whole cost. One pass over the list serves 64
 * boards: a word is traced only on those that a {@link TripleFilter} leaves. No lambdas, to start fast.
 */
public final class Sieve implements Strategy {
    @Override
    public Solver prepare(Lexicon lexicon, Rules rules) {
        return new Solver() {
            @Override
            public List<Result> solve(List<Board> boards) {
                List<Result> results = new ArrayList<>();
                for (int from = 0; from < boards.size(); from += Long.SIZE) {
                    List<Board> batch = boards.subList(from, Math.min(from + Long.SIZE, boards.size()));
                    new Pass(lexicon, rules, batch.toArray(new Board[batch.size()])).addResultsTo(results);
                }
                return results;
            }
        };
    }

    /** One pass over the list. Bit b of every mask stands for board b. */
    private static final class Pass {
        private final Lexicon lexicon;
        private final Rules rules;
        private final Board[] boards;
        private final TripleFilter filter = new TripleFilter();
        private final int survivors;
        private final WordSet seen;
        private final @Nullable MaskTracer[] quickTracers = new MaskTracer[Long.SIZE];
        private final @Nullable Tracer[] tracers = new Tracer[Long.SIZE];
        private final int[][] found = new int[Long.SIZE][Long.SIZE];
        private final int[] foundCounts = new int[Long.SIZE];

        Pass(Lexicon lexicon, Rules rules, Board[] boards) {
            this.lexicon = lexicon;
            this.rules = rules;
            this.boards = boards;
            Neighbours around = new Neighbours(boards[0]);
            for (int board = 0; board < boards.length; board++) {
                around = around.fits(boards[board]) ? around : new Neighbours(boards[board]);
                filter.add(boards[board], around, 1L << board);
                quickTracers[board] = MaskTracer.of(boards[board], around);
            }
            survivors = filter.sift(lexicon);
            seen = new WordSet(lexicon, survivors);
        }

        void addResultsTo(List<Result> results) {
            for (int survivor = 0; survivor < survivors; survivor++) {
                examine(survivor);
            }
            for (int board = 0; board < boards.length; board++) {
                results.add(Result.ofDistinct(lexicon, Arrays.copyOf(found[board], foundCounts[board]), rules));
            }
        }

        private void examine(int survivor) {
            int word = filter.word(survivor);
            // A list may repeat one costly near miss 300,000 times, or one word that is found.
            if (lexicon.length(word) < rules.minLength() || !seen.add(word, filter.hash(survivor))) {
                return;
            }
            for (long rest = filter.boardsThatMayHold(survivor); rest != 0; rest &= rest - 1) {
                int board = Long.numberOfTrailingZeros(rest);
                MaskTracer quick = quickTracers[board];
                MaskTracer.Answer answer = quick == null ? MaskTracer.Answer.UNKNOWN : quick.trace(lexicon, word);
                if (answer == MaskTracer.Answer.FOUND || (answer == MaskTracer.Answer.UNKNOWN && holds(board, word))) {
                    if (foundCounts[board] == found[board].length) {
                        found[board] = Arrays.copyOf(found[board], 4 * foundCounts[board]);
                    }
                    found[board][foundCounts[board]++] = word;
                }
            }
        }

        private boolean holds(int board, int word) {
            Tracer tracer = tracers[board];
            if (tracer == null) {
                tracer = new Tracer(boards[board]);
                tracers[board] = tracer;
            }
            String letters = lexicon.word(word);
            return tracer.hasLettersFor(letters) && tracer.hasPathFor(letters);
        }
    }
}
