package io.gridjudge.judge.spec;

import io.gridjudge.judge.spec.Recipe.Style;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Choices that are made to find faults. Each variable draws on its own, so with less room an input keeps its look. */
final class RandomChoices implements Choices {

    // With more room than this, a list is as long as it may be.
    static final int MAX_VARIED_ROOM = 200;

    // After this many tries at a round, its style is probably what stands in the way.
    private static final int STYLED_ATTEMPTS = 4;
    // Once that has happened so often, it would be so for the rest of a long list, at a great cost in time.
    private static final int MAX_SETBACKS = 200;
    // Those that catch the most come three times as often.
    private static final List<Style> STYLES = Stream.concat(
                    Stream.of(Style.values()),
                    Stream.of(Style.LOW, Style.SMALL, Style.RANDOM).flatMap(style -> Stream.of(style, style)))
            .toList();
    private static final int RANKED_LETTERS = 10;
    private static final List<Integer> TYPE_BITS = List.of(7, 8, 15, 16, 31, 32, 53, 63, 64);

    private final Recipe recipe;
    private final RandomSizes lengths;
    private final Style common;
    private final Map<Variable, Habit> habits = new HashMap<>();
    private final Map<Variable, List<Edge>> graphs = new HashMap<>();
    private final BigDecimal[] recent = new BigDecimal[8];
    private int drawn;

    RandomChoices(Recipe recipe) {
        this.recipe = recipe;
        lengths = new RandomSizes(recipe);
        common = anyStyle(randomOf(-1));
        Arrays.fill(recent, BigDecimal.ZERO);
    }

    /** How one variable is drawn in the list that is under way. */
    private static final class Habit {
        final Random random;
        Style style = Style.RANDOM;
        int spread = 1;
        double level;
        double oddOne;
        int setbacks;

        Habit(Random random) {
            this.random = random;
        }
    }

    /** Random's first numbers are alike for seeds that lie close together. */
    private Random randomOf(int slot) {
        return new Random(new SplittableRandom(recipe.seed() * 1009 + slot).nextLong());
    }

    private static Style anyStyle(Random random) {
        return STYLES.get(random.nextInt(STYLES.size()));
    }

    @Override
    public boolean areRandom() {
        return true;
    }

    @Override
    public BigDecimal suggest(Variable variable, Steps steps, State state, int attempt) {
        State.Round round = Objects.requireNonNull(state.roundOf(variable.loop));
        Habit habit = habitOf(variable, round);
        if (variable.structures.stream().anyMatch(structure -> structure.kind().isGraph())) {
            return vertex(variable, habit, round, state, attempt);
        }
        BigDecimal index;
        if (variable.isLength()) {
            index = lengths.draw(variable, habit.random, steps, state, attempt);
        } else if (variable.sizeChosen != null && variable.sizeChosen.domain instanceof Domain.OneOf sizes) {
            Value span = sizes.span(state);
            BigDecimal wish = span.low()
                    .add(lengths.draw(
                            variable,
                            habit.random,
                            new Steps(span.low(), span.high(), BigDecimal.ONE),
                            state,
                            attempt));
            index = BigDecimal.valueOf(IntStream.range(0, sizes.domains().size())
                    .boxed()
                    .min(Comparator.comparing(i -> sizes.domains()
                            .get(i)
                            .span(state)
                            .high()
                            .subtract(wish)
                            .abs()))
                    .orElseThrow());
        } else if (variable.structure(Structure.Kind.SORTED).isPresent()
                && habit.style != Style.LEAST
                && habit.style != Style.LARGEST) {
            // The steps start at the number before, and the rest need their share.
            BigDecimal share = steps.width().divide(BigDecimal.valueOf(round.left() / 2 + 1L), 0, RoundingMode.CEILING);
            index = upTo(
                    habit.style.compareTo(Style.EQUAL) < 0 ? share : share.min(BigDecimal.valueOf(habit.spread)),
                    habit.random);
        } else if (round.outer() != null && isLetterOfSortedText(variable, round.outer())) {
            index = rankedLetter(steps, round, habit.random);
        } else {
            habit.setbacks += attempt > STYLED_ATTEMPTS ? 1 : 0;
            boolean isStyled = attempt <= STYLED_ATTEMPTS && habit.setbacks < MAX_SETBACKS;
            index = isStyled ? styled(habit, steps, round) : upTo(steps.width(), habit.random);
        }
        BigDecimal wish = steps.at(index);
        recent[drawn++ % recent.length] = wish;
        return wish;
    }

    /** A list that starts anew may do so in another style. */
    private Habit habitOf(Variable variable, State.Round round) {
        boolean isNew = !habits.containsKey(variable);
        Habit habit = habits.computeIfAbsent(variable, absent -> new Habit(randomOf(variable.slot)));
        Random random = habit.random;
        if (isNew || (round.index() == 0 && round.count() > 1 && random.nextBoolean())) {
            boolean isMixed =
                    variable.role == Variable.Role.ALTERNATIVE && (recipe.style() != null || random.nextInt(4) > 0);
            habit.style = isMixed
                    ? Style.RANDOM
                    : recipe.style() != null ? recipe.style() : random.nextBoolean() ? common : anyStyle(random);
            habit.spread = random.nextInt(3) > 0
                    ? random.nextInt(1, 4)
                    : random.nextInt(3, 12 + 2 * Math.min(recipe.room(), MAX_VARIED_ROOM));
            habit.level = random.nextDouble();
            habit.oddOne = random.nextDouble();
        }
        return habit;
    }

    /** Returns a number of steps, which may lie outside the range. */
    private BigDecimal styled(Habit habit, Steps steps, State.Round round) {
        Random random = habit.random;
        BigDecimal width = steps.width();
        BigDecimal zero = steps.indexOf(steps.nearest(BigDecimal.ZERO));
        BigDecimal near = upTo(width.min(BigDecimal.valueOf(habit.spread)), random);
        double progress = (round.index() + habit.level) / round.count();
        return switch (habit.style) {
            case RANDOM -> upTo(width, random);
            case LEAST -> BigDecimal.ZERO;
            case LARGEST -> width;
            case LOW -> near;
            case HIGH -> width.subtract(near);
            case SMALL -> eitherSideOf(zero, near, width, random);
            case NEGATIVE -> zero.signum() > 0 ? zero.subtract(near).subtract(BigDecimal.ONE) : near;
            case ANY_LENGTH ->
                eitherSideOf(
                        zero,
                        new BigDecimal(new BigInteger(
                                random.nextInt(width.toBigInteger().bitLength() + 1), random)),
                        width,
                        random);
            case EQUAL -> part(width, habit.level);
            case NEARLY_EQUAL ->
                round.index() == (int) (habit.oddOne * round.count()) ? upTo(width, random) : part(width, habit.level);
            case ASCENDING -> part(width, progress);
            case DESCENDING -> width.subtract(part(width, progress));
            case ALTERNATING -> part(width, round.index() % 2 == 0 ? habit.level : habit.oddOne);
            case EDGES -> edge(steps, random).add(BigDecimal.valueOf(random.nextInt(-2, 3) / 2));
            case REPEATED ->
                steps.indexOf(recent[random.nextInt(Math.max(Math.min(drawn, recent.length), 1))])
                        .add(BigDecimal.valueOf(random.nextInt(-2, 3) / 2));
        };
    }

    private static BigDecimal eitherSideOf(BigDecimal zero, BigDecimal distance, BigDecimal width, Random random) {
        boolean isBelow = zero.signum() > 0 && (zero.compareTo(width) == 0 || random.nextBoolean());
        return isBelow ? zero.subtract(distance) : zero.add(distance);
    }

    private static BigDecimal edge(Steps steps, Random random) {
        BigDecimal power = random.nextBoolean()
                ? BigDecimal.valueOf(2).pow(TYPE_BITS.get(random.nextInt(TYPE_BITS.size())))
                : BigDecimal.TEN.pow(
                        random.nextInt(steps.high().abs().max(steps.low().abs()).precision()));
        List<BigDecimal> edges = List.of(
                steps.low(),
                steps.high(),
                BigDecimal.ZERO,
                random.nextBoolean() && steps.low().signum() < 0 ? power.negate() : power);
        return steps.indexOf(steps.nearest(edges.get(random.nextInt(edges.size()))));
    }

    private static BigDecimal part(BigDecimal width, double share) {
        return width.add(BigDecimal.ONE)
                .multiply(BigDecimal.valueOf((long) (share * 1e15), 15))
                .setScale(0, RoundingMode.FLOOR);
    }

    static BigDecimal upTo(BigDecimal most, Random random) {
        if (most.precision() < 19) {
            return BigDecimal.valueOf(random.nextLong(most.longValue() + 1));
        }
        BigInteger count = most.toBigInteger().add(BigInteger.ONE);
        return new BigDecimal(new BigInteger(count.bitLength() + 16, random).mod(count));
    }

    private static boolean isLetterOfSortedText(Variable letter, State.Round outer) {
        for (Structure structure : outer.loop().structures) {
            if (structure.kind() == Structure.Kind.SORTED
                    && structure.fields().get(0).domain instanceof Domain.Text text
                    && letter.equals(text.parts().get(0).letter())) {
                return true;
            }
        }
        return false;
    }

    /** The first letters are the digits of the text's rank, as a fraction. */
    private static BigDecimal rankedLetter(Steps alphabet, State.Round letters, Random random) {
        State.Round texts = Objects.requireNonNull(letters.outer());
        double base = alphabet.width().doubleValue() + 1;
        double scale = Math.pow(base, letters.index());
        return scale > (double) RANKED_LETTERS * texts.count()
                ? upTo(alphabet.width(), random)
                : BigDecimal.valueOf((long) ((texts.index() + 0.5) / texts.count() * scale * base % base));
    }

    /** A graph is planned whole at its first edge. An edge that does not fit is tried the other way round. */
    private BigDecimal vertex(Variable variable, Habit habit, State.Round round, State state, int attempt) {
        Structure graph = variable.structures.stream()
                .filter(structure -> structure.kind().isGraph())
                .findFirst()
                .orElseThrow();
        Variable from = graph.fields().get(0);
        if (round.index() == 0 && graph.fields().stream().allMatch(field -> field.slot >= variable.slot)) {
            graphs.put(
                    from,
                    GraphPlan.of(graph, graph.vertexCount(state), habit.style, habit.random)
                            .edges(round.count()));
        }
        Edge edge = Objects.requireNonNull(graphs.get(from)).get(round.index());
        return BigDecimal.valueOf(
                graph.firstVertex(state) + (variable.equals(from) == (attempt % 2 == 0) ? edge.from() : edge.to()));
    }
}
