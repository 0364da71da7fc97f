package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;

/** {@link Frontier} on the Vector API. Where that is missing or slow, it runs the same scalar code. */
public final class Lanes implements Strategy {
    @Override
    public Solver prepare(Lexicon lexicon, Rules rules) {
        return new FrontierSolver(lexicon, rules, VectorSupport.hasVectors(), VectorSupport.description());
    }
}
