package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rounds of one problem. In each, every case is run by all solutions in a new order, one run at a time. */
final class BenchmarkRounds {
    private static final int MIN_ROUNDS = 3; // Even if the time is up: fewer rounds give an interval that says nothing.
    private static final int MIN_ROUNDS_TO_TRUST = 7; // An interval from fewer rounds may be tight by luck.

    private static final int RUNS_OF_EMPTY_PROGRAM = 5;

    private final Call call;
    private final ReadyProblem ready;
    private final Problem problem;
    private final List<TestCase> cases;
    private final CompareRequest request;
    private final List<Samples> current = new ArrayList<>();
    private final Map<String, Samples> oldByName = new HashMap<>();
    private final List<Samples> everyone = new ArrayList<>();
    private final Random random = new Random();
    private int rounds;

    BenchmarkRounds(Call call, ReadyProblem ready, List<TestCase> cases, CompareRequest request) {
        this.call = call;
        this.ready = ready;
        problem = ready.problem;
        this.cases = cases;
        this.request = request;
    }

    ComparedProblem run(List<Solution> solutions, List<Solution> old, Deadline time, List<String> notes)
            throws IOException {
        Integer fixedRounds = request.rounds().orElse(null);
        boolean goesByCall = Stream.concat(solutions.stream(), old.stream())
                .allMatch(solution -> solution.code().language().callsMethod());
        solutions.forEach(solution -> current.add(new Samples(solution, goesByCall)));
        old.forEach(solution -> oldByName.put(solution.name(), new Samples(solution, goesByCall)));
        oldByName.keySet().retainAll(solutions.stream().map(Solution::name).toList());
        everyone.addAll(current);
        everyone.addAll(oldByName.values());
        for (Samples samples : everyone) {
            BuildResult build = time.pausedFor(() -> ready.build(samples.solution));
            if (!build.succeeded()) {
                samples.add(CaseResults.unmeasured("", build.verdict(), build.message()), 0);
            }
        }

        Duration last = time.pausedFor(() -> round(() -> "warming up"));
        Optional<String> scores = endWarmUp();
        while (current.stream().anyMatch(Samples::isCorrect)
                && (fixedRounds != null ? rounds < fixedRounds : goesOn(time, last))) {
            Duration expected = last.multipliedBy(Objects.requireNonNullElse(fixedRounds, MIN_ROUNDS) - rounds++);
            var left = new Deadline(fixedRounds != null ? expected : Collections.max(List.of(expected, time.left())));
            last = round(() -> "round " + rounds
                    + (fixedRounds == null ? ", at most " : " of " + fixedRounds + ", about ") + left + " left");
        }
        Ranking ranking = ranking();
        List<String> allNotes = new ArrayList<>(ranking.otherWinners());
        if (fixedRounds == null && !ranking.isTight()) {
            String option = call.frontEnd.name(Option.TIME_BUDGET);
            allNotes.add("The rounds ended before the intervals were tight; a larger " + option + " narrows them");
        }
        scores.ifPresent(allNotes::add);
        allNotes.addAll(notes);
        String heaviest = ranking.heaviestCase();
        return new ComparedProblem(
                problem.name(),
                missingBaseline().orElse(null),
                rounds,
                heaviest,
                emptyPrograms(),
                allNotes,
                ranking.solutions());
    }

    /** An old solution that is wrong or too slow sets no bar. One that could not be run may have set any. */
    private Optional<Diagnostic> missingBaseline() {
        return oldByName.values().stream()
                .filter(old -> request.maxSlowdown().isPresent())
                .flatMap(old -> Stream.ofNullable(old.failure)
                        .filter(run -> run.verdict() == Verdict.JE || run.verdict() == Verdict.CE)
                        .map(run -> Diagnostic.error(
                                        old.solution.name() + " cannot be run at "
                                                + request.baseline().orElseThrow() + ", so no slowdown was checked",
                                        "choose another " + call.frontEnd.name(Option.BASELINE) + ", or leave out "
                                                + call.frontEnd.name(Option.MAX_SLOWDOWN))
                                .about(problem.name())
                                .withDetails(run.describe())))
                .findFirst();
    }

    /** Returns a note if the solutions are not equally good. */
    private Optional<String> endWarmUp() {
        oldByName.values().forEach(samples -> samples.endWarmUp(ready));
        Map<String, String> scores = new TreeMap<>();
        for (Samples samples : current) {
            samples.endWarmUp(ready).ifPresent(score -> scores.put(samples.solution.name(), Quantities.score(score)));
        }
        StringJoiner note = new StringJoiner(", ", "The scores differ: ", "");
        scores.forEach((name, score) -> note.add(name + " " + score));
        return Set.copyOf(scores.values()).size() > 1 ? Optional.of(note.toString()) : Optional.empty();
    }

    private Ranking ranking() {
        return new Ranking(cases, current, request.baseline().isEmpty() ? null : oldByName);
    }

    private boolean goesOn(Deadline time, Duration oneRound) {
        boolean mayGoOn = rounds < CompareRequest.MAX_ROUNDS && time.left().compareTo(oneRound) > 0;
        return rounds < MIN_ROUNDS
                || (mayGoOn && (rounds < MIN_ROUNDS_TO_TRUST || !ranking().isTight()));
    }

    private Duration round(Supplier<String> stage) {
        long start = System.nanoTime();
        everyone.forEach(Samples::startRound);
        for (TestCase test : cases) {
            Collections.shuffle(everyone, random);
            for (Samples samples : everyone) {
                if (samples.isCorrect()) {
                    samples.add(ready.job(samples.solution, test));
                    call.progress(problem.name() + ": " + stage.get());
                }
            }
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private Map<String, Double> emptyPrograms() {
        Map<String, Double> millis = new TreeMap<>();
        for (Language language : current.stream().map(Samples::language).collect(Collectors.toSet())) {
            List<Double> times = ready.auxiliaries.timeEmptyProgram(language, ready.limits, RUNS_OF_EMPTY_PROGRAM);
            if (!times.isEmpty()) {
                millis.put(
                        language.name(),
                        Ratio.median(times.stream().mapToDouble(time -> time).toArray()));
            }
        }
        return millis;
    }
}
