package io.gridjudge.judge.compare;

import io.gridjudge.judge.engine.Bench;
import io.gridjudge.judge.engine.Countdown;
import io.gridjudge.judge.engine.Judge;
import io.gridjudge.judge.engine.JudgeException;
import io.gridjudge.judge.engine.Plan;
import io.gridjudge.judge.engine.TimeLimits;
import io.gridjudge.judge.problem.BrokenProblemException;
import io.gridjudge.judge.problem.Solution;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the solutions that are expected to be accepted.
 *
 * @param rounds null to go on until the intervals are tight, or the budget is used up
 * @param budget for all problems together
 */
public record Comparer(
        Judge judge,
        @Nullable Integer rounds,
        Duration budget,
        @Nullable Double maxSlowdown) {
    public static final int MOST_ROUNDS = Race.MOST_ROUNDS;

    /** Throws {@link JudgeException} if the plan has nothing to compare. */
    public Comparison compare(Plan plan, @Nullable Baseline baseline, Consumer<String> progress) throws IOException {
        List<Plan.Part> parts = plan.parts();
        long racesLeft = parts.stream().filter(Comparer::isRace).count();
        if (racesLeft == 0 && parts.stream().noneMatch(Plan.Broken.class::isInstance)) {
            throw new JudgeException(
                    "there is nothing to compare; only solutions that are expected to be accepted, and have cases, take part");
        }
        List<ComparedProblem> problems = new ArrayList<>();
        Countdown time = new Countdown(budget);
        try (Bench bench = judge.openBench()) {
            for (Plan.Part part : parts) {
                if (part instanceof Plan.Broken broken) {
                    problems.add(ComparedProblem.broken(broken.name(), broken.error()));
                } else if (part instanceof Plan.Sound sound && isRace(sound)) {
                    Countdown share = new Countdown(time.left().dividedBy(racesLeft--));
                    problems.add(race(
                            bench,
                            sound.withProblem(new TimeLimits(bench).settle(sound.problem(), plan::takes)),
                            baseline,
                            share,
                            progress));
                } else if (part instanceof Plan.Sound sound) {
                    List<String> notes = notesOf(sound);
                    notes.add(0, "No solution here has cases and is expected to be accepted");
                    problems.add(
                            new ComparedProblem(sound.problem().name(), null, 0, null, Map.of(), notes, List.of()));
                }
            }
        }
        return new Comparison(
                Comparison.FORMAT_VERSION,
                judge.meter().toString(),
                baseline == null ? null : baseline.name(),
                maxSlowdown,
                problems);
    }

    private static boolean isRace(Plan.Part part) {
        return part instanceof Plan.Sound sound && !contenders(sound).isEmpty();
    }

    private static List<String> notesOf(Plan.Sound part) {
        return Stream.concat(
                        part.notJudged().stream().map(reason -> "Not run: " + reason),
                        part.problem().warnings().stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<Solution> contenders(Plan.Sound part) {
        return part.entries().stream()
                .filter(entry -> !entry.cases().isEmpty()
                        && entry.solution().expectation().demandsAccepted())
                .map(Plan.Entry::solution)
                .toList();
    }

    private ComparedProblem race(
            Bench bench, Plan.Sound part, @Nullable Baseline baseline, Countdown time, Consumer<String> progress)
            throws IOException {
        String name = part.problem().name();
        List<String> notes = notesOf(part);
        List<Solution> old = null;
        if (baseline != null) {
            try {
                old = baseline.solutionsOf(name);
            } catch (BrokenProblemException e) {
                String cause = name + " cannot be read at " + baseline.name() + ": " + e.getMessage();
                // A gate that cannot be checked must not pass.
                if (maxSlowdown != null) {
                    return ComparedProblem.broken(name, cause);
                }
                notes.add(cause);
                old = List.of();
            }
        }
        return new Race(bench, part.problem(), part.cases(), contenders(part), old, progress).run(rounds, time, notes);
    }
}
