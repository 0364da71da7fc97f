package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;

/** For many boards and one list: a {@link FrontierSolver} in scalar code. */
public final class Frontier implements Strategy {
    @Override
    public Solver prepare(Lexicon lexicon, Rules rules) {
        return new FrontierSolver(lexicon, rules, false, "Frontier, in scalar code");
    }
}
