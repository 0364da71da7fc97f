package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.ComparedSolution.Change;
import io.gridjudge.judge.text.Decimals;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Shortlist;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** What the rounds so far say about one problem's solutions. */
final class Ranking {
    // With many cases, some seem to have another winner by chance; a note needs this much for sure.
    private static final double CLEAR_WIN = 1.05;
    private static final int MAX_CASES_NAMED = 3;
    private static final int MAX_NUMBER_BYTES = 24;

    private final List<TestCase> cases;
    private final List<Samples> current;
    private final List<Samples> fastestFirst;
    private final @Nullable Map<String, Samples> oldByName;

    Ranking(List<TestCase> cases, List<Samples> current, @Nullable Map<String, Samples> oldByName) {
        this.cases = cases;
        this.current = current;
        this.oldByName = oldByName;
        fastestFirst = new ArrayList<>(current);
        fastestFirst.removeIf(samples -> !samples.isCorrect());
        fastestFirst.sort(Comparator.comparing(Samples::millis));
    }

    boolean isTight() {
        Stream<Ratio> toOld = fastestFirst.stream().flatMap(samples -> toOld(samples).stream());
        return Stream.concat(fastestFirst.stream().map(this::toFastest), toOld).allMatch(Ratio::isTight);
    }

    private Ratio toFastest(Samples samples) {
        Samples fastest = fastestFirst.get(0);
        return samples.equals(fastest) ? new Ratio(1, 1, 1) : Ratio.of(samples.totals(), fastest.totals());
    }

    private Optional<Samples> old(Samples samples) {
        return Optional.ofNullable(oldByName).map(all -> all.get(samples.solution.name()));
    }

    private Optional<Ratio> toOld(Samples samples) {
        return old(samples).filter(Samples::isCorrect).map(old -> Ratio.of(samples.totals(), old.totals()));
    }

    /** A solution shares the rank of the first one before it from which it cannot be told apart. */
    List<ComparedSolution> solutions() {
        List<ComparedSolution> solutions = new ArrayList<>();
        int leader = 0;
        for (int place = 0; place < fastestFirst.size(); place++) {
            double[] times = fastestFirst.get(place).totals();
            if (Ratio.of(times, fastestFirst.get(leader).totals()).isSurelySlower()) {
                leader = place;
            }
            solutions.add(ranked(fastestFirst.get(place), leader + 1));
        }
        current.stream().filter(one -> !one.isCorrect()).forEach(one -> solutions.add(failed(one)));
        return solutions;
    }

    private static ComparedSolution failed(Samples samples) {
        String name = samples.solution.name();
        String language = samples.language().name();
        return new ComparedSolution(
                name,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                language,
                samples.failure,
                null,
                List.of(),
                null,
                null);
    }

    private ComparedSolution ranked(Samples samples, int rank) {
        Ratio ratio = toFastest(samples);
        int heaviest = heaviestIndex();
        List<ComparedSolution.CaseTime> times = new ArrayList<>();
        for (TestCase test : cases) {
            long size = test.input().toFile().length();
            times.add(new ComparedSolution.CaseTime(
                    test.name(), size, samples.cpuMillisOn(times.size()), numberIn(test)));
        }
        return new ComparedSolution(
                samples.solution.name(),
                rank,
                samples.cpuMillis(),
                samples.wallMillis(),
                samples.peakKiB(),
                ratio.value(),
                ratio.ifKnown(ratio.low()),
                ratio.ifKnown(ratio.high()),
                samples.medianOn(heaviest) / fastestFirst.get(0).medianOn(heaviest),
                samples.language().name(),
                null,
                oldByName == null ? null : change(samples),
                times,
                samples.callMillis(),
                null);
    }

    private static @Nullable Double numberIn(TestCase test) {
        String text = test.input().toFile().length() > MAX_NUMBER_BYTES
                ? ""
                : Uncheck.get(() -> ProgramOutput.head(test.input()));
        return Decimals.parse(text.strip())
                .map(BigDecimal::doubleValue)
                .filter(number -> number > 0 && number < Long.MAX_VALUE)
                .orElse(null);
    }

    private Change change(Samples now) {
        Samples old = old(now).orElse(null);
        if (old == null || !old.isCorrect()) {
            return new Change(old == null ? "new" : "failing", null, null, null, null);
        }
        Ratio ratio = Ratio.of(now.totals(), old.totals());
        return new Change(
                "compared", old.cpuMillis(), ratio.value(), ratio.ifKnown(ratio.low()), ratio.ifKnown(ratio.high()));
    }

    private int heaviestIndex() {
        Comparator<Integer> byTime = Comparator.comparing(
                i -> fastestFirst.stream().mapToDouble(one -> one.medianOn(i)).sum());
        return IntStream.range(0, cases.size()).boxed().max(byTime).orElseThrow();
    }

    @Nullable
    String heaviestCase() {
        return fastestFirst.isEmpty() ? null : cases.get(heaviestIndex()).name();
    }

    List<String> otherWinners() {
        Map<String, List<String>> casesByWinner = new LinkedHashMap<>();
        for (int i = 0; i < cases.size() && !fastestFirst.isEmpty(); i++) {
            int index = i;
            Samples winner = Collections.min(fastestFirst, Comparator.comparing(one -> one.medianOn(index)));
            if (Ratio.of(fastestFirst.get(0).timesOn(i), winner.timesOn(i)).low() > CLEAR_WIN) {
                List<String> won = casesByWinner.computeIfAbsent(winner.solution.name(), name -> new ArrayList<>());
                won.add(cases.get(i).name());
            }
        }
        List<String> notes = new ArrayList<>();
        casesByWinner.forEach((winner, won) -> notes.add("The winner differs from case to case: " + winner
                + " is fastest on " + Shortlist.inOneLine(won, MAX_CASES_NAMED)));
        return notes;
    }
}
