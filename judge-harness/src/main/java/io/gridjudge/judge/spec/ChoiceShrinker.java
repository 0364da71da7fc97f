package io.gridjudge.judge.spec;

import io.gridjudge.judge.text.Digests;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Simplifies the choices behind a failing input. Each candidate is written by the spec, and so is valid. */
final class ChoiceShrinker {

    /** An input with this many choices is only shrunk by its room. */
    static final int MAX_CHOICES = 20_000;

    // Of a long list, parts smaller than this share are not tried, nor single values beyond the first few.
    private static final int MAX_PARTS = 32;
    private static final int MAX_SINGLE_VALUES = 100;
    // An input that stays long has to be, and each try at it is slow. So all tries together have a bound on their
    // length.
    private static final int MAX_CHOICES_TRIED = 100_000;
    private static final BigDecimal BEYOND_ANY = BigDecimal.TEN.pow(40);
    private static final Comparator<List<Choice>> SIMPLER = Comparator.<List<Choice>>comparingInt(List::size)
            .thenComparing(choices ->
                    choices.stream().map(choice -> choice.value().abs()).reduce(BigDecimal.ZERO, BigDecimal::add))
            .thenComparing(choices -> choices.stream()
                    .filter(choice -> choice.value().signum() < 0)
                    .count());

    private final Statement.Repeat whole;
    private final boolean isJson;
    private final Predicate<String> stillFails;
    private final BooleanSupplier mustStop;
    private final Set<String> tried = new HashSet<>();
    private List<Choice> best;
    private long choicesTried;

    ChoiceShrinker(
            Statement.Repeat whole,
            boolean isJson,
            List<Choice> failing,
            Predicate<String> stillFails,
            BooleanSupplier mustStop) {
        this.isJson = isJson;
        best = failing;
        this.whole = whole;
        this.stillFails = stillFails;
        this.mustStop = () -> mustStop.getAsBoolean() || choicesTried > MAX_CHOICES_TRIED;
    }

    void shrink() {
        List<Choice> before;
        do {
            before = best;
            // Plain values first, in case a long input runs out of tries. Values that only fail together have to fall
            // together.
            lowerGroups(choice -> choice.variable().role == Variable.Role.VALUE && best.size() > MAX_SINGLE_VALUES
                    ? choice.variable()
                    : null);
            for (int i = 0; i < best.size() && !mustStop.getAsBoolean(); i++) {
                if (best.get(i).variable().role == Variable.Role.SIZE
                        || best.get(i).variable().role == Variable.Role.TESTS) {
                    dropRounds(i);
                }
            }
            lowerGroups(Choice::variable);
            lowerGroups(Choice::value);
            lowerGroups(choice -> choice);
        } while (!best.equals(before) && !mustStop.getAsBoolean());
    }

    private boolean accepts(List<Choice> candidate) {
        StringBuilder text = new StringBuilder();
        InputWriter writer = new InputWriter(whole, Choice.replay(candidate), text, MAX_CHOICES).asJson(isJson);
        try {
            if (mustStop.getAsBoolean()) {
                return false;
            }
            writer.run();
        } catch (Violation invalid) {
            return false;
        }
        if (SIMPLER.compare(writer.made, best) >= 0 || !tried.add(Digests.of(text.toString()))) {
            return false;
        }
        boolean fails = stillFails.test(text.toString());
        best = fails ? writer.made : best;
        choicesTried += writer.made.size();
        return fails;
    }

    /** Lowers a count by taking out halves of what it counts, then quarters, down to pairs and single rounds. */
    private void dropRounds(int at) {
        int count = best.get(at).value().intValue();
        for (int length = Math.max(count / 2, 1);
                length >= Math.max(count / MAX_PARTS, 1);
                length = length == 3 ? 2 : length / 2) {
            for (int from = count - length;
                    from >= 0 && !mustStop.getAsBoolean();
                    from -= count <= MAX_PARTS ? 1 : length) {
                if (waysToDrop(at, from, length).anyMatch(way -> accepts(way.get()))) {
                    count = best.get(at).value().intValue();
                    from = Math.min(from, count);
                }
            }
        }
    }

    /**
     * The rounds go from all lists of that length, or from just one, so that the others lose their ends. What is left may
     * have to make up for them, or be numbered anew.
     */
    private Stream<Supplier<List<Choice>>> waysToDrop(int at, int from, int length) {
        Choice count = best.get(at);
        Set<Loop> counted = best.stream()
                .flatMap(choice -> choice.path().stream())
                .map(Choice.Step::loop)
                .filter(loop -> loop.count.variables().anyMatch(count.variable()::equals))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Dropping all = new Dropping(count, counted, from, length);
        List<Supplier<List<Choice>>> ways = new ArrayList<>(List.of(() -> all.from(best)));
        counted.forEach(loop -> ways.add(() -> new Dropping(count, Set.of(loop), from, length).from(best)));
        if (length == 1) {
            List<BigDecimal> labels = best.stream()
                    .filter(choice -> all.drops(choice) && all.isLabel(choice))
                    .map(Choice::value)
                    .limit(2)
                    .toList();
            Stream.concat(labels.stream(), Stream.of(BigDecimal.valueOf(from + 1L), BigDecimal.valueOf(from)))
                    .forEach(gone -> {
                        BigDecimal heir = labels.stream()
                                .filter(label -> label.compareTo(gone) != 0)
                                .findFirst()
                                .orElse(gone);
                        ways.add(() -> changed(all.from(best), all::isLabel, label -> {
                            BigDecimal kept = label.compareTo(gone) == 0 ? heir : label;
                            return kept.compareTo(gone) > 0 ? kept.subtract(BigDecimal.ONE) : kept;
                        }));
                    });
        }
        Stream.of(BEYOND_ANY, BEYOND_ANY.negate())
                .forEach(extreme -> ways.add(() -> changed(
                        all.from(best),
                        choice -> all.holds(choice)
                                && choice.variable().role == Variable.Role.VALUE
                                && choice.variable().structures.isEmpty(),
                        value -> extreme)));
        return ways.stream();
    }

    private static List<Choice> changed(
            List<Choice> choices, Predicate<Choice> which, UnaryOperator<BigDecimal> change) {
        return choices.stream()
                .map(choice -> which.test(choice) ? choice.withValue(change.apply(choice.value())) : choice)
                .toList();
    }

    /** Some rounds of the loops that one count stands for. */
    private record Dropping(Choice count, Set<Loop> loops, int from, int length) {

        private boolean isBelowCount(Choice choice) {
            return Collections.indexOfSubList(choice.path(), count.path()) == 0;
        }

        boolean holds(Choice choice) {
            return isBelowCount(choice) && choice.path().stream().anyMatch(step -> loops.contains(step.loop()));
        }

        boolean drops(Choice choice) {
            return isBelowCount(choice)
                    && choice.path().stream()
                            .anyMatch(step -> loops.contains(step.loop())
                                    && step.index() >= from
                                    && step.index() < from + length);
        }

        /** Tells whether it names one of the things that are counted, as a vertex or a position does. */
        boolean isLabel(Choice choice) {
            return isBelowCount(choice)
                    && choice.variable().role == Variable.Role.VALUE
                    && choice.variable().domain instanceof Domain.Range range
                    && range.high().variables().anyMatch(count.variable()::equals);
        }

        List<Choice> from(List<Choice> choices) {
            return choices.stream()
                    .filter(choice -> !drops(choice))
                    .map(choice -> choice.equals(count)
                            ? count.withValue(count.value().subtract(BigDecimal.valueOf(length)))
                            : holds(choice)
                                    ? new Choice(
                                            choice.variable(),
                                            choice.path().stream()
                                                    .map(this::moved)
                                                    .toList(),
                                            choice.value())
                                    : choice)
                    .toList();
        }

        private Choice.Step moved(Choice.Step step) {
            return loops.contains(step.loop()) && step.index() >= from
                    ? new Choice.Step(step.loop(), step.index() - length)
                    : step;
        }
    }

    /** A choice without a group is left alone. */
    private void lowerGroups(Function<Choice, @Nullable Object> groupOf) {
        Map<Object, Set<Integer>> groups = new LinkedHashMap<>();
        for (int i = 0; i < best.size(); i++) {
            Object group = groupOf.apply(best.get(i));
            if (group != null) {
                groups.computeIfAbsent(group, absent -> new HashSet<>()).add(i);
            }
        }
        int size = best.size();
        // Once a choice has gone, the positions mean other choices.
        groups.values().stream()
                .limit(MAX_SINGLE_VALUES)
                .takeWhile(group -> best.size() == size && !mustStop.getAsBoolean())
                .forEach(this::lower);
    }

    /** Moves the values at these positions towards zero, all by the same distance, which it finds by halves. */
    private void lower(Set<Integer> group) {
        List<Choice> start = best;
        Predicate<UnaryOperator<BigDecimal>> fails = change -> accepts(IntStream.range(0, start.size())
                .mapToObj(i -> group.contains(i)
                        ? start.get(i).withValue(change.apply(start.get(i).value()))
                        : start.get(i))
                .toList());
        Predicate<BigDecimal> failsAt = distance -> fails.test(value ->
                value.abs().subtract(distance).max(BigDecimal.ZERO).multiply(BigDecimal.valueOf(value.signum())));
        BigDecimal tooFar = group.stream()
                .map(i -> start.get(i).value().abs())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        BigDecimal unit = tooFar.ulp();
        if (failsAt.test(tooFar)
                || failsAt.test(tooFar.subtract(unit).max(BigDecimal.ZERO))
                || fails.test(BigDecimal::abs)) {
            return;
        }
        for (BigDecimal far = BigDecimal.ZERO; tooFar.subtract(far).compareTo(unit) > 0 && !mustStop.getAsBoolean(); ) {
            BigDecimal middle = far.add(tooFar).divide(BigDecimal.valueOf(2), unit.scale(), RoundingMode.FLOOR);
            if (failsAt.test(middle)) {
                far = middle;
            } else {
                tooFar = middle;
            }
        }
    }
}
