package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.search.DifferentialTester.Counterexample;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Draw;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Feeds generated inputs to solutions, small ones first. One seed gives one sequence, whatever the number of threads. */
final class CounterexampleSearch {
    private static final int LARGEST_SIZE = 100;
    // The sizes grow by a like factor over this many inputs, and are random from then on.
    private static final int RAMP = 32;
    private static final int SMALLER_TRIES = 8;

    private final DifferentialTester tester;
    private final List<Solution> suspects;
    final List<AuxiliaryProgram> generators;
    final Set<String> inputDigests = ConcurrentHashMap.newKeySet();
    private final JudgeSession session;
    private final Random random;
    private int drawn;
    int tried;
    int tooLarge;

    record Hit(Draw draw, Counterexample counterexample) {}

    CounterexampleSearch(DifferentialTester tester, List<Solution> suspects, StressTester.Settings settings) {
        this.tester = tester;
        this.suspects = suspects;
        generators = tester.context().generators(settings.generators());
        session = tester.context().session();
        random = new Random(settings.seed());
    }

    Optional<Hit> run(Deadline time) throws IOException {
        do {
            int threads = session.settings.threads();
            List<Draw> draws = Stream.generate(this::draw).limit(threads).toList();
            List<DifferentialTester.Finding> findings = session.inParallel(draws, this::test);
            for (int i = 0; i < draws.size(); i++) {
                if (findings.get(i) instanceof DifferentialTester.TooLarge) {
                    tooLarge++;
                    continue;
                }
                tried++;
                if (findings.get(i) instanceof DifferentialTester.Failed failed) {
                    return Optional.of(new Hit(draws.get(i), failed.counterexample()));
                }
            }
            session.progress("Tried " + Quantities.count(tried, "input") + "; " + time + " left");
        } while (!time.isOver());
        return Optional.empty();
    }

    private Draw draw() {
        double growth = drawn < RAMP ? drawn / (RAMP - 1.0) : random.nextDouble();
        AuxiliaryProgram generator = generators.get(drawn++ % generators.size());
        return new Draw(generator, random.nextInt(Integer.MAX_VALUE), (int) Math.round(Math.pow(LARGEST_SIZE, growth)));
    }

    private DifferentialTester.Finding test(Draw draw) throws IOException {
        Path input = generate(draw);
        InputValidation validation = tester.validate(input);
        if (!validation.valid()) {
            String message = "the generator printed an invalid input when called as \"" + draw + "\"";
            throw new JudgeException(message, "correct it, or the validator").withDetails(validation.objection());
        }
        inputDigests.add(Digests.of(input));
        DifferentialTester.Finding finding = tester.inTurn(input, suspects);
        if (!(finding instanceof DifferentialTester.Failed)) {
            Files.delete(input);
        }
        return finding;
    }

    private Path generate(Draw draw) throws IOException {
        return session.generate(tester.context().problem(), draw.generator(), draw.seed(), draw.size());
    }

    /** Looks for the same failure among the generator's smaller sizes, for a quarter of the time at most. */
    Counterexample atSmallerSize(Hit hit, DifferentialTester strict, Duration budget) throws IOException {
        Deadline time = new Deadline(budget.dividedBy(4));
        Counterexample smallest = hit.counterexample();
        int size = hit.draw().size();
        for (int i = 0; i < SMALLER_TRIES && size > 1 && !time.isOver(); i++) {
            Path input = generate(new Draw(hit.draw().generator(), hit.draw().seed() ^ i, size / 2));
            boolean isSmaller = Files.size(input) < Files.size(smallest.input());
            Optional<Counterexample> again = isSmaller ? strict.repeat(smallest, input) : Optional.empty();
            if (again.isPresent()) {
                smallest = again.get();
                size /= 2;
            }
        }
        return smallest;
    }
}
