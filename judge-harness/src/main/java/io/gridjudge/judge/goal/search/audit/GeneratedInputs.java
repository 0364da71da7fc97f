package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.search.audit.AcceptedSolutions.Agreed;
import io.gridjudge.judge.goal.search.audit.AcceptedSolutions.Answer;
import io.gridjudge.judge.goal.search.audit.AcceptedSolutions.Disputed;
import io.gridjudge.judge.goal.search.audit.AcceptedSolutions.Invalid;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Draw;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One seed's series of answered inputs, whatever the number of threads. It ends at the first on which the solutions disagree. */
final class GeneratedInputs {
    private static final int MAX_SIZE = 100;
    // A small one first, since it catches the most and needs the least shrinking. The largest comes soon and often.
    private static final List<Integer> SIZES = List.of(4, 20, MAX_SIZE, 1, 10, 50, MAX_SIZE, 2, 6, 30);
    private static final int MAX_INVALID_IN_A_ROW = 20;

    record Input(Draw draw, TimedCase answered) {}

    final List<Input> made = new ArrayList<>();
    final List<Diagnostic> invalid = new ArrayList<>();

    @Nullable
    Disputed dispute;

    private final AcceptedSolutions solutions;
    private final List<AuxiliaryProgram> generators;
    private final Random random;
    private int drawn;
    private int invalidInARow;

    GeneratedInputs(AcceptedSolutions solutions, List<AuxiliaryProgram> generators, long seed) {
        this.solutions = solutions;
        this.generators = generators;
        random = new Random(seed);
    }

    /** Returns nothing if the series has ended before it, or the time. */
    Optional<Input> get(int index, Deadline time) throws IOException {
        JudgeSession session = solutions.context().session();
        while (made.size() <= index && dispute == null && invalidInARow < MAX_INVALID_IN_A_ROW && !time.isOver()) {
            List<Draw> draws = Stream.generate(this::draw)
                    .limit(session.settings.threads())
                    .toList();
            List<Answer> answers = session.inParallel(draws, draw -> solutions.answer(generate(draw)));
            for (int i = 0; i < draws.size() && dispute == null; i++) {
                add(draws.get(i), answers.get(i));
            }
        }
        if (made.isEmpty() && invalidInARow >= MAX_INVALID_IN_A_ROW) {
            throw new JudgeException(
                            "none of " + invalid.size() + " generated inputs is valid",
                            "correct the generator, or the validator")
                    .withDetails(invalid.get(0).about("").toString());
        }
        return index < made.size() && dispute == null ? Optional.of(made.get(index)) : Optional.empty();
    }

    /** Each generator gets every size in turn. */
    private Draw draw() {
        int turn = drawn++;
        return new Draw(
                generators.get(turn % generators.size()),
                random.nextInt(Integer.MAX_VALUE),
                SIZES.get(turn / generators.size() % SIZES.size()));
    }

    Path generate(Draw draw) throws IOException {
        return solutions
                .context()
                .session()
                .generate(solutions.context().problem(), draw.generator(), draw.seed(), draw.size());
    }

    private void add(Draw draw, Answer answer) {
        invalidInARow = answer instanceof Invalid ? invalidInARow + 1 : 0;
        if (answer instanceof Agreed agreed) {
            made.add(new Input(draw, agreed.input()));
        } else if (answer instanceof Invalid refused) {
            invalid.add(Diagnostic.warning(
                            "the generator printed an invalid input when called as \"" + draw + "\"",
                            "correct it, or the validator")
                    .withDetails(refused.objection()));
        } else {
            dispute = (Disputed) answer;
        }
    }
}
