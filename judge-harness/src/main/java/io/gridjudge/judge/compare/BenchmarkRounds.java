package io.gridjudge.judge.compare;

import io.gridjudge.judge.execution.Deadline;
import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rounds of one problem. In each, every case is run by all solutions in a new order, one run at a time. */
final class BenchmarkRounds {
    /** Even if the time is up: fewer rounds give an interval that says nothing. */
    private static final int MIN_ROUNDS = 3;

    /** An interval from fewer rounds may be tight by luck. */
    private static final int MIN_ROUNDS_TO_TRUST = 7;

    static final int MAX_ROUNDS = 1000;

    private final JudgeSession session;
    private final Problem problem;
    private final List<TestCase> cases;
    private final List<Samples> contenders;
    private final @Nullable Map<String, Samples> oldByName;
    private final List<Samples> everyone;
    private final Random random = new Random();
    private final Consumer<String> progress;
    private int rounds;

    BenchmarkRounds(
            JudgeSession session,
            Problem problem,
            List<TestCase> cases,
            List<Solution> solutions,
            @Nullable List<Solution> old,
            Consumer<String> progress) {
        this.session = session;
        this.problem = problem;
        this.cases = cases;
        this.progress = progress;
        contenders = solutions.stream().map(Samples::new).toList();
        oldByName = old == null
                ? null
                : old.stream()
                        .filter(before ->
                                solutions.stream().anyMatch(now -> now.name().equals(before.name())))
                        .collect(Collectors.toMap(Solution::name, Samples::new));
        everyone = new ArrayList<>(contenders);
        everyone.addAll(oldByName == null ? List.of() : oldByName.values());
    }

    ComparedProblem run(@Nullable Integer fixedRounds, Deadline time, List<String> notes) throws IOException {
        for (Samples contender : everyone) {
            Optional.of(session.build(problem, contender.solution))
                    .filter(CaseResult::failed)
                    .ifPresent(contender::add);
        }
        Duration last = round(() -> "warming up");
        Optional<String> scores = endWarmUp();
        while (contenders.stream().anyMatch(Samples::isSound)
                && (fixedRounds != null ? rounds < fixedRounds : goesOn(time, last))) {
            Duration expected = last.multipliedBy(Objects.requireNonNullElse(fixedRounds, MIN_ROUNDS) - rounds++);
            Deadline left =
                    new Deadline(fixedRounds != null ? expected : Collections.max(List.of(expected, time.left())));
            last = round(() -> "round " + rounds
                    + (fixedRounds == null ? ", at most " : " of " + fixedRounds + ", about ") + left + " left");
        }
        Ranking ranking = ranking();
        List<String> allNotes = new ArrayList<>(ranking.otherWinners());
        if (fixedRounds == null && !ranking.isTight()) {
            allNotes.add("The rounds ended before the intervals were tight; a larger judge.timeBudget narrows them");
        }
        scores.ifPresent(allNotes::add);
        allNotes.addAll(notes);
        return new ComparedProblem(
                problem.name(), null, rounds, ranking.heaviestCase(), emptyPrograms(), allNotes, ranking.solutions());
    }

    /** Returns a note if the solutions are not equally good. */
    private Optional<String> endWarmUp() {
        Map<String, String> scores = new TreeMap<>();
        for (Samples contender : everyone) {
            contender
                    .endWarmUp(problem)
                    .filter(score -> contenders.contains(contender))
                    .ifPresent(score -> scores.put(contender.solution.name(), Quantities.score(score)));
        }
        return Set.copyOf(scores.values()).size() < 2
                ? Optional.empty()
                : Optional.of("The scores differ: "
                        + scores.entrySet().stream()
                                .map(score -> score.getKey() + " " + score.getValue())
                                .collect(Collectors.joining(", ")));
    }

    private Ranking ranking() {
        return new Ranking(cases, contenders, oldByName);
    }

    private boolean goesOn(Deadline time, Duration oneRound) {
        return rounds < MIN_ROUNDS
                || (rounds < MAX_ROUNDS
                        && time.left().compareTo(oneRound) > 0
                        && (rounds < MIN_ROUNDS_TO_TRUST || !ranking().isTight()));
    }

    private Duration round(Supplier<String> stage) {
        long start = System.nanoTime();
        everyone.forEach(Samples::startRound);
        for (TestCase test : cases) {
            Collections.shuffle(everyone, random);
            for (Samples contender : everyone) {
                if (contender.isSound()) {
                    contender.add(session.judge(problem, contender.solution, test));
                    progress.accept(problem.name() + ": " + stage.get());
                }
            }
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private Map<String, Double> emptyPrograms() throws IOException {
        Map<String, Double> millis = new TreeMap<>();
        for (Language language : contenders.stream()
                .map(contender -> contender.solution.code().language())
                .distinct()
                .toList()) {
            EmptyProgram.cpuMillis(language, problem, session).ifPresent(cost -> millis.put(language.name(), cost));
        }
        return millis;
    }
}
