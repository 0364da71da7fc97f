package io.gridjudge.solver.cli;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Result;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.strategy.VectorSupport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches by the strategy that suits the work so far: with no index at first, then with a trie, and then on vectors. */
final class StrategyChoice implements Solver {
    /** Vector code is slow until the JIT has compiled it, and wins that time back over about this many cells. */
    static final long CELLS_FOR_VECTORS = 2_000_000;

    private static final long CELLS_FOR_A_TRIE = 2048;
    /** Without an index, each call is a pass over the list. */
    private static final int CELLS_OF_A_CALL = 256;
    /** On a larger board, the sieve lets too many words through. */
    private static final int LARGEST_SIEVED_BOARD = 64;

    private final Lexicon lexicon;
    private final Rules rules;
    private final boolean isVerbose;
    private final long cellsAhead;
    private long cells;
    private String name = "";
    private @Nullable Solver current;

    private StrategyChoice(Lexicon lexicon, Rules rules, boolean isVerbose, long cellsAhead) {
        this.lexicon = lexicon;
        this.rules = rules;
        this.isVerbose = isVerbose;
        this.cellsAhead = cellsAhead;
    }

    /** Prepares the strategy that the user has named, if any. The cells are those of all boards that are known to come. */
    static Solver of(Arguments given, Lexicon lexicon, Rules rules, long cellsAhead) {
        StrategyChoice choice = new StrategyChoice(lexicon, rules, given.has(Flag.VERBOSE), cellsAhead);
        if (given.has(Flag.STRATEGY)) {
            return choice.prepare(given.strategy(""), true);
        }
        return cellsAhead < CELLS_FOR_VECTORS ? choice : choice.prepare(Strategy.named("Lanes"), false);
    }

    private Solver prepare(Strategy strategy, boolean isNamed) {
        name = strategy.getClass().getSimpleName();
        boolean isLanes = name.equals("Lanes");
        if (isVerbose || (isNamed && isLanes && !VectorSupport.hasVectors())) {
            System.err.println("Strategy: " + (isLanes ? VectorSupport.description() : name));
        }
        return strategy.prepare(lexicon, rules);
    }

    @Override
    public List<Result> solve(List<Board> boards) {
        return solverFor(boards).solve(boards);
    }

    @Override
    public int[] scores(List<Board> boards) {
        return solverFor(boards).scores(boards);
    }

    private synchronized Solver solverFor(List<Board> boards) {
        int size = boards.isEmpty() ? 0 : boards.get(0).cells();
        // One large board gains nothing from vectors, so the boards count only as far as they fit them.
        long work = (long) boards.size() * Math.min(size, Integer.SIZE);
        cells += cells >= CELLS_FOR_A_TRIE
                ? work
                : Math.max(work, size > LARGEST_SIEVED_BOARD ? CELLS_FOR_A_TRIE : CELLS_OF_A_CALL);
        boolean hasVectors = cells >= CELLS_FOR_VECTORS && VectorSupport.hasVectors();
        String suited = hasVectors ? "Lanes" : Math.max(cells, cellsAhead) < CELLS_FOR_A_TRIE ? "Sieve" : "Frontier";
        if (current == null || !suited.equals(name)) {
            current = prepare(Strategy.named(suited), false);
        }
        return current;
    }
}
