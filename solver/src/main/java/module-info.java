/** Finds dictionary words on letter grids. */
module io.gridjudge.solver {
    requires static com.fasterxml.jackson.core;
    requires static com.fasterxml.jackson.jr.ob;
    requires static org.apache.commons.cli;
    requires static org.apache.commons.csv;
    requires static org.apache.lucene.analysis.common;
    requires static okhttp3;
    requires static okio;
    requires static org.apache.commons.net;
    requires static org.jspecify;

    exports io.gridjudge.solver;

    uses io.gridjudge.solver.Strategy;

    provides io.gridjudge.solver.Strategy with
            io.gridjudge.solver.strategy.WordByWord,
            io.gridjudge.solver.strategy.TrieDfs,
            io.gridjudge.solver.strategy.Frontier,
            io.gridjudge.solver.strategy.Sieve,
            io.gridjudge.solver.strategy.Lanes;
}
