package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.engine.run.Run;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Growth;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Runs solutions on generated inputs of doubling sizes, until the bound, their limits or the budget. Then it adds the sizes
 * halfway between those that tell something, and runs all sizes again while there is time.
 */
final class GrowthRounds {
    private static final int ROUNDS = 5;
    private static final int MAX_GENERATOR_SIZE = 100;
    private static final long MAX_SIZE = 1L << 61;

    private final Call call;
    private final ReadyProblem ready;
    private final List<GrowthCurve> curves;
    private final Deadline time;
    private final NavigableMap<Long, TestCase> inputs = new TreeMap<>();
    private final Map<Long, String> answeredBy = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final Random random = new Random();

    /** Takes the most trusted solution first, since the others are held against its answers. */
    GrowthRounds(Call call, ReadyProblem ready, List<Solution> solutions, Deadline time) {
        this.call = call;
        this.ready = ready;
        this.time = time;
        curves = solutions.stream().map(GrowthCurve::new).toList();
    }

    /** Throws {@link JudgeException} if there is nothing to make inputs with. */
    static void requireGenerator(Problem problem) {
        if (problem.validation().spec() == null
                && problem.generators().runnable().isEmpty()) {
            throw new JudgeException(
                    problem.name() + " has nothing to make growing inputs with",
                    "describe the input in " + InputSpec.FILE + ", or add a generator");
        }
    }

    ComparedProblem addTo(ComparedProblem ranked, Optional<Integer> rounds) throws IOException {
        if (ready.problem.validation().spec() == null) {
            time.pausedFor(() -> {
                ready.auxiliaries.build(ready.problem.generators().runnable().subList(0, 1));
                return notes.add("The size is the one that "
                        + ready.problem.generators().runnable().get(0).name() + " is called with");
            });
        }
        doubleSizes(time.share(0.5));
        addSizesBetween();
        addSizesBetween();
        for (int round = 1; round < rounds.orElse(ROUNDS); round++) {
            for (long size : List.copyOf(inputs.descendingKeySet())) {
                if (rounds.isPresent() || !time.isOver()) {
                    List<GrowthCurve> shuffled = new ArrayList<>(curves);
                    shuffled.removeIf(curve -> !curve.sizes().contains(size));
                    Collections.shuffle(shuffled, random);
                    runAll(shuffled, size);
                }
            }
        }
        for (int i = 0; i < curves.size(); i++) {
            for (GrowthCurve other : curves.subList(i + 1, curves.size())) {
                Crossing.of(curves.get(i), other).ifPresent(crossing -> notes.add(crossing.toString()));
            }
        }
        List<ComparedSolution> solutions = ranked.solutions().stream()
                .map(one -> curves.stream()
                        .filter(curve -> curve.solution.name().equals(one.name()))
                        .findAny()
                        .map(curve -> one.with(
                                curve.result(ready.limitsFor(curve.solution).cpuTime()), curve.failure))
                        .orElse(one))
                .toList();
        return new ComparedProblem(
                ranked.name(),
                ranked.error(),
                ranked.rounds(),
                ranked.heaviestCase(),
                ranked.emptyProgramMillis(),
                Stream.concat(ranked.notes().stream(), notes.stream()).toList(),
                solutions);
    }

    private void doubleSizes(Deadline share) throws IOException {
        for (long last = 0; last < MAX_SIZE; ) {
            long wish = Math.max(2 * last, 1);
            if (curves.stream().noneMatch(curve -> curve.takes(wish))) {
                return;
            } else if (share.isOver() && last > 0) {
                notes.add("The time budget ended the growth at a size of " + Quantities.whole(last));
                return;
            }
            long size = addSize(wish, curves);
            if (size <= last) {
                notes.add("The growth ended at the largest size there is, " + Quantities.whole(size));
                return;
            }
            last = size;
        }
    }

    /** A cubic program goes from too quick to too slow within a few doublings. */
    private void addSizesBetween() throws IOException {
        List<Long> sizes = List.copyOf(inputs.keySet());
        for (int i = sizes.size() - 1; i > 0 && !time.isOver(); i--) {
            long lower = sizes.get(i - 1);
            long upper = sizes.get(i);
            List<GrowthCurve> takers = curves.stream()
                    .filter(curve -> curve.wantsBetween(
                            lower, upper, ready.limitsFor(curve.solution).cpuTime()))
                    .toList();
            if (upper > 1.3 * lower && !takers.isEmpty()) {
                addSize(Math.round(Math.sqrt((double) lower * upper)), takers);
            }
        }
    }

    /** Returns the size that the input has got. */
    private long addSize(long wish, List<GrowthCurve> takers) throws IOException {
        InputSpec spec = ready.problem.validation().spec();
        long size = Math.min(wish, MAX_GENERATOR_SIZE);
        Path input = spec == null
                ? ready.auxiliaries.generate(
                        ready.problem.generators().runnable().get(0).drawing(1, (int) size), null)
                : call.newFile();
        size = spec == null ? size : spec.generateOfSize(wish, input);
        if (size > 0 && !inputs.containsKey(size)) {
            TestCase test =
                    ready.problem.data().newCase("secret/size-" + size, input, Files.createFile(call.newFile()));
            // A spec's own input needs no second look, which would take as long as writing it.
            InputValidation validation =
                    spec != null && ready.problem.validation().inputValidators().isEmpty()
                            ? InputValidation.VALID
                            : ready.auxiliaries.validate(test, false);
            if (validation.valid()) {
                inputs.put(size, test);
                runAll(takers, size);
            } else {
                notes.add("The input of size " + Quantities.whole(size) + " is left out: "
                        + ProgramOutput.firstLine(validation.objection()));
            }
        }
        return size;
    }

    private void runAll(List<GrowthCurve> inOrder, long size) throws IOException {
        for (GrowthCurve curve : inOrder) {
            if (curve.takes(size)) {
                call.progress(ready.problem.name() + ": growth at a size of " + Quantities.whole(size) + ", at most "
                        + time + " left");
                run(curve, size);
            }
        }
    }

    private void run(GrowthCurve curve, long size) throws IOException {
        TestCase test = Objects.requireNonNull(inputs.get(size));
        try (Run run = ready.job(curve.solution, test).run()) {
            if (run.endedWell() && answeredBy.putIfAbsent(size, curve.solution.name()) == null) {

                CleanText.copy(run.output().orElseThrow(), test.answer());
            }
            CaseResult result = CaseResults.requireJudged(run.check());
            if (result.accepted()) {
                curve.add(new Growth.Point(
                        size,
                        result.cpuMillisOrZero(),
                        run.callMillis().orElse(null),
                        Objects.requireNonNull(result.peakKiB())));
            } else if (result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE) {
                curve.failure = result;
                notes.add(curve.solution.name() + " gets " + result.verdict() + " on the generated input of size "
                        + Quantities.whole(size)
                        + (result.verdict() == Verdict.WA ? ", against the answer of " + answeredBy.get(size) : "")
                        + "; " + call.frontEnd.name(Goal.STRESS) + " finds a small one");
            } else {
                curve.breakLimit(size, Objects.requireNonNull(result.verdict()));
            }
        }
    }
}
