package io.gridjudge.solver.cli;

import io.gridjudge.solver.Solver;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "score", description = "Reads one board a line, and prints one score a line, in order.")
final class ScoreCommand implements Callable<Integer> {
    static final String THREADS = "--threads";

    @Mixin
    SearchOptions search = new SearchOptions();

    @Option(
            names = THREADS,
            paramLabel = "N",
            converter = Count.class,
            description = "How many threads search. Default: one for each processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() throws BadInputException {
        BoardReader boards = search.boards();
        Solver solver = search.solver();
        new ScorePipeline(boards, solver, threads).run();
        return ExitCode.OK;
    }
}
