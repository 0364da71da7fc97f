package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Draw;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;

/** The generated inputs of one seed, with their answers. The series is the same for any number of threads. */
public final class InputSeries {
    private static final int MAX_SIZE = 100;
    // A small one first, since it catches the most and needs the least shrinking.
    private static final List<Integer> FIRST_SIZES = List.of(4, 20, MAX_SIZE, 1, 10, 50, MAX_SIZE, 2, 6, 30);
    private static final int TURNS_TO_LARGEST = 5;

    public record Input(Draw draw, Oracle.Answer answer) {
        /** For one that an input validator has refused. */
        public Diagnostic invalidity() {
            String message = "the generator printed an invalid input when called as \"" + draw + "\"";
            return Diagnostic.warning(message, "correct it, or the validator").withDetails("" + answer.objection());
        }
    }

    private final Oracle oracle;
    private final List<AuxiliaryProgram> generators;
    private final Random random;
    private final Queue<Input> ahead = new ArrayDeque<>();
    private int drawn;

    public InputSeries(Oracle oracle, List<AuxiliaryProgram> generators, long seed) {
        this.oracle = oracle;
        this.generators = generators;
        random = new Random(seed);
    }

    /** Each thread makes one at a time, so the next few may be there already. */
    public Input next() throws IOException {
        if (ahead.isEmpty()) {
            ReadyProblem ready = oracle.ready();
            List<Draw> draws = Stream.generate(this::draw)
                    .limit(ready.engine.settings.threads())
                    .toList();
            ahead.addAll(ready.engine.workers.inParallel(
                    draws, draw -> new Input(draw, oracle.ask(ready.auxiliaries.generate(draw)))));
        }
        return ahead.remove();
    }

    boolean hasMadeAhead() {
        return !ahead.isEmpty();
    }

    /** The generators take turns. After the first sizes, small ones are the likeliest, and the largest keeps coming. */
    private Draw draw() {
        int turn = drawn / generators.size();
        int seed = random.nextInt(Integer.MAX_VALUE);
        int size = turn < FIRST_SIZES.size()
                ? FIRST_SIZES.get(turn)
                : turn % TURNS_TO_LARGEST == 0 ? MAX_SIZE : (int) Math.round(Math.pow(MAX_SIZE, random.nextDouble()));
        return new Draw(generators.get(drawn++ % generators.size()), seed, size);
    }
}
