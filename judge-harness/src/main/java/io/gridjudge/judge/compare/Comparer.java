package io.gridjudge.judge.compare;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.execution.Deadline;
import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.execution.Plan;
import io.gridjudge.judge.execution.TimeLimits;
import io.gridjudge.judge.format.BrokenProblemException;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.Comparison;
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
        JudgeConfig judge,
        @Nullable Integer rounds,
        Duration budget,
        @Nullable Double maxSlowdown) {
    public static final int MAX_ROUNDS = BenchmarkRounds.MAX_ROUNDS;

    /** Throws {@link JudgeException} if the plan has nothing to compare. */
    public Comparison compare(Plan plan, @Nullable Baseline baseline, Consumer<String> progress) throws IOException {
        List<Plan.Part> parts = plan.parts();
        long racesLeft = parts.stream().filter(Comparer::isRace).count();
        if (racesLeft == 0 && parts.stream().noneMatch(Plan.Broken.class::isInstance)) {
            throw new JudgeException(
                    "there is nothing to compare; only solutions that are expected to be accepted, and have cases, take part");
        }
        List<ComparedProblem> problems = new ArrayList<>();
        Deadline time = new Deadline(budget);
        try (JudgeSession session = judge.openSession()) {
            for (Plan.Part part : parts) {
                if (part instanceof Plan.Broken broken) {
                    problems.add(ComparedProblem.broken(broken.name(), broken.error()));
                } else if (part instanceof Plan.Sound sound && isRace(sound)) {
                    Deadline share = new Deadline(time.left().dividedBy(racesLeft--));
                    problems.add(race(
                            session,
                            sound.withProblem(new TimeLimits(session).settle(sound.problem(), plan::takes)),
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
            JudgeSession session,
            Plan.Sound part,
            @Nullable Baseline baseline,
            Deadline time,
            Consumer<String> progress)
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
        return new BenchmarkRounds(session, part.problem(), part.cases(), contenders(part), old, progress)
                .run(rounds, time, notes);
    }
}
