package io.gridjudge.judge.spec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to generate one input again.
 *
 * @param room about how long its lists are
 * @param style that of all its values; null for a mixture
 * @param shape counts only for the largest inputs, and those that are shrunk from them
 */
public record Recipe(long seed, int room, @Nullable Style style, Shape shape) {

    public Recipe(long seed, int room, @Nullable Style style) {
        this(seed, room, style, Shape.FULL);
    }

    /** Which of several sizes gets the room. */
    public enum Shape {
        /** Each size is as large as the ones before it allow. Tests that share a sum are as few as use it up. */
        FULL,
        MANY_TESTS,
        FIRST_LEAST,
        /** Sizes that share a bound are equal. Else the first is the root of its bound. */
        BALANCED,
        /** All but the first size are as small as they may be. */
        OTHERS_LEAST
    }

    /** The room of the largest inputs that the bounds allow. */
    public static final int ALL_ROOM = Integer.MAX_VALUE;

    /** How the values of a list are spread over their range. */
    public enum Style {
        RANDOM,
        LARGEST,
        ASCENDING,
        LEAST,
        DESCENDING,
        EQUAL,
        /** The bounds, their neighbours, and where integer types end. */
        EDGES,
        /** Near zero. */
        SMALL,
        /** A few numbers at the lower end, so that there are ties. */
        LOW,
        HIGH,
        NEGATIVE,
        /** Every number of digits is as likely as any other. */
        ANY_LENGTH,
        ALTERNATING,
        /** One in the list differs. */
        NEARLY_EQUAL,
        /** Values that have come before, in any field, and their neighbours. */
        REPEATED
    }

    private static final List<Map.Entry<String, Recipe>> EXTREMES = List.of(
            extreme("random", Style.RANDOM, Shape.FULL),
            extreme("high-values", Style.LARGEST, Shape.FULL),
            extreme("ascending", Style.ASCENDING, Shape.FULL),
            extreme("low-values", Style.LEAST, Shape.MANY_TESTS),
            extreme("descending", Style.DESCENDING, Shape.FULL),
            extreme("first-size-least", Style.RANDOM, Shape.FIRST_LEAST),
            extreme("balanced", Style.RANDOM, Shape.BALANCED),
            extreme("equal", Style.EQUAL, Shape.FULL),
            extreme("other-sizes-least", Style.HIGH, Shape.OTHERS_LEAST));
    private static final int EXTREMES_TO_SAVE = 6;
    private static final int SMALL_TURNS = 20;
    private static final int TURNS_TO_MEDIUM = 16;
    private static final int MAX_SMALL_ROOM = 12;
    private static final int MAX_MEDIUM_ROOM = 2000;

    private static Map.Entry<String, Recipe> extreme(String name, Style style, Shape shape) {
        return Map.entry(name, new Recipe(0, ALL_ROOM, style, shape));
    }

    /** Takes a generator's size, from 1 to 100. */
    public static Recipe ofSize(long seed, int size) {
        return new Recipe(seed, size == 100 ? ALL_ROOM : (int) Math.pow(1.15, size), null);
    }

    /**
     * Returns one of a search: small ones first and mostly, since they are quick and catch the most. The largest come
     * some turns apart, in each extreme style, and then ever more seldom.
     */
    public static Recipe ofTurn(int turn, long seed, int turnsToLargest) {
        int nthLargest = turn % turnsToLargest == 0 ? turn / turnsToLargest - 1 : -1;
        Random random = new Random(seed);
        if (nthLargest >= 0 && nthLargest < EXTREMES.size()) {
            return EXTREMES.get(nthLargest).getValue().withSeed(seed);
        } else if (nthLargest > 0 && Integer.bitCount(nthLargest) == 1) {
            return new Recipe(seed, ALL_ROOM, null, List.of(Shape.values()).get(random.nextInt(Shape.values().length)));
        } else if (turn < SMALL_TURNS) {
            List<Style> first = List.of(Style.LEAST, Style.SMALL, Style.SMALL, Style.SMALL, Style.LARGEST);
            return new Recipe(
                    seed, turn / 4, turn < first.size() ? first.get(turn) : turn % 2 == 0 ? Style.SMALL : null);
        }
        int room = turn % TURNS_TO_MEDIUM == TURNS_TO_MEDIUM - 1
                ? (int) Math.pow(Math.min(turn, MAX_MEDIUM_ROOM), random.nextDouble(0.5, 1))
                : random.nextInt(1, MAX_SMALL_ROOM);
        return new Recipe(seed, room, null);
    }

    /** Returns a small, strong set, by the names that its cases get: the extremes, and typical inputs of each size. */
    public static Map<String, Recipe> starterSet() {
        Map<String, Recipe> set = new LinkedHashMap<>();
        set.put("smallest", new Recipe(0, 0, Style.LEAST));
        set.put("smallest-high-values", new Recipe(1, 0, Style.LARGEST));
        for (Style style : List.of(Style.SMALL, Style.LOW, Style.NEGATIVE, Style.EDGES, Style.RANDOM)) {
            set.put("short-" + style.name().toLowerCase(Locale.ROOT), new Recipe(set.size(), MAX_SMALL_ROOM, style));
        }
        set.put("medium-small", new Recipe(set.size(), 100, Style.SMALL));
        set.put("medium-random", new Recipe(set.size(), MAX_MEDIUM_ROOM, Style.RANDOM));
        EXTREMES.stream()
                .limit(EXTREMES_TO_SAVE)
                .forEach(
                        one -> set.put("largest-" + one.getKey(), one.getValue().withSeed(set.size())));
        return set;
    }

    public boolean isLargest() {
        return room == ALL_ROOM;
    }

    public Recipe withSeed(long other) {
        return new Recipe(other, room, style, shape);
    }

    Recipe withRoom(int other) {
        return new Recipe(seed, other, style, shape);
    }

    @Override
    public String toString() {
        return (isLargest() ? "largest" : "size " + room)
                + (shape == Shape.FULL
                        ? ""
                        : ", " + shape.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                + (style == null
                        ? ""
                        : ", values " + style.name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }
}
