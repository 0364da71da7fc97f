package io.gridjudge.judge.compare;

import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the rounds so far say about one problem's solutions. */
final class Ranking {
    /** With many cases, some seem to have another winner by chance; a note needs this much for sure. */
    private static final double CLEAR_WIN = 1.05;

    private static final int MAX_CASES_NAMED = 3;

    private final List<TestCase> cases;
    private final List<Samples> contenders;
    private final List<Samples> fastestFirst;
    private final @Nullable Map<String, Samples> oldByName;

    Ranking(List<TestCase> cases, List<Samples> contenders, @Nullable Map<String, Samples> oldByName) {
        this.cases = cases;
        this.contenders = contenders;
        this.oldByName = oldByName;
        fastestFirst = contenders.stream()
                .filter(Samples::isSound)
                .sorted(Comparator.comparing(Samples::cpuMillis))
                .toList();
    }

    boolean isTight() {
        return fastestFirst.stream()
                .allMatch(contender -> toFastest(contender).isTight()
                        && toOld(contender).map(Ratio::isTight).orElse(true));
    }

    private Ratio toFastest(Samples contender) {
        return contender.equals(fastestFirst.get(0))
                ? new Ratio(1, 1, 1)
                : Ratio.of(contender.totals(), fastestFirst.get(0).totals());
    }

    private Optional<Samples> old(Samples contender) {
        return Optional.ofNullable(oldByName).map(all -> all.get(contender.solution.name()));
    }

    private Optional<Ratio> toOld(Samples contender) {
        return old(contender).filter(Samples::isSound).map(old -> Ratio.of(contender.totals(), old.totals()));
    }

    /** A solution shares the rank of the first one before it from which it cannot be told apart. */
    List<ComparedSolution> solutions() {
        List<ComparedSolution> solutions = new ArrayList<>();
        int leader = 0;
        for (int place = 0; place < fastestFirst.size(); place++) {
            if (Ratio.of(
                            fastestFirst.get(place).totals(),
                            fastestFirst.get(leader).totals())
                    .isSurelySlower()) {
                leader = place;
            }
            solutions.add(ranked(fastestFirst.get(place), leader + 1));
        }
        contenders.stream()
                .filter(contender -> !contender.isSound())
                .forEach(failed -> solutions.add(new ComparedSolution(
                        failed.solution.name(),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        failed.solution.code().language().name(),
                        failed.failure(),
                        null,
                        List.of())));
        return solutions;
    }

    private ComparedSolution ranked(Samples contender, int rank) {
        Ratio ratio = toFastest(contender);
        int heaviest = heaviestIndex();
        List<ComparedSolution.CaseTime> times = IntStream.range(0, cases.size())
                .mapToObj(i -> new ComparedSolution.CaseTime(
                        cases.get(i).name(),
                        cases.get(i).input().toFile().length(),
                        Ratio.median(contender.timesOn(i))))
                .toList();
        return new ComparedSolution(
                contender.solution.name(),
                rank,
                contender.cpuMillis(),
                contender.wallMillis(),
                contender.peakKiB(),
                ratio.value(),
                ratio.knownLow(),
                ratio.knownHigh(),
                Ratio.of(contender.timesOn(heaviest), fastestFirst.get(0).timesOn(heaviest))
                        .value(),
                contender.solution.code().language().name(),
                null,
                oldByName == null ? null : change(contender),
                times);
    }

    private ComparedSolution.Change change(Samples contender) {
        return toOld(contender)
                .map(ratio -> new ComparedSolution.Change(
                        "compared",
                        old(contender).orElseThrow().cpuMillis(),
                        ratio.value(),
                        ratio.knownLow(),
                        ratio.knownHigh()))
                .orElse(old(contender).isPresent() ? ComparedSolution.Change.FAILING : ComparedSolution.Change.NEW);
    }

    private int heaviestIndex() {
        return IntStream.range(0, cases.size())
                .boxed()
                .max(Comparator.comparing(i -> fastestFirst.stream()
                        .mapToDouble(contender -> Ratio.median(contender.timesOn(i)))
                        .sum()))
                .orElseThrow();
    }

    @Nullable
    String heaviestCase() {
        return fastestFirst.isEmpty() ? null : cases.get(heaviestIndex()).name();
    }

    /** Names the cases on which another solution surely beats the fastest. */
    List<String> otherWinners() {
        Map<String, List<String>> casesByWinner = new LinkedHashMap<>();
        for (int i = 0; i < cases.size() && !fastestFirst.isEmpty(); i++) {
            int index = i;
            Samples winner = Collections.min(
                    fastestFirst, Comparator.comparing(contender -> Ratio.median(contender.timesOn(index))));
            if (Ratio.of(fastestFirst.get(0).timesOn(i), winner.timesOn(i)).low() > CLEAR_WIN) {
                casesByWinner
                        .computeIfAbsent(winner.solution.name(), name -> new ArrayList<>())
                        .add(cases.get(i).name());
            }
        }
        return casesByWinner.entrySet().stream()
                .map(won -> "The winner differs from case to case: " + won.getKey() + " is fastest on "
                        + Shortlist.inOneLine(won.getValue(), MAX_CASES_NAMED))
                .toList();
    }
}
