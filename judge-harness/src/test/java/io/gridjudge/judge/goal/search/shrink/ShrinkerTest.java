package io.gridjudge.judge.goal.search.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShrinkerTest {
    /** Each format reads a whole input, and throws if it is malformed. */
    private enum Format {
        ROWS(in -> repeat(in.nextInt(), () -> row(in, 2))),
        ARRAYS(in -> {
            int n = Integer.parseInt(in.nextLine());
            repeat(2, () -> tokens(in, n));
        }),
        TREE(in -> repeat(in.nextInt() - 1, () -> row(in, 2))),
        WEIGHTS_THEN_EDGES(in -> {
            List<String> sizes = tokens(in, 2);
            tokens(in, Integer.parseInt(sizes.get(0)));
            repeat(Integer.parseInt(sizes.get(1)), () -> tokens(in, 2));
        }),
        EDGES(in -> repeat(Integer.parseInt(tokens(in, 2).get(1)), () -> tokens(in, 2))),
        GRID(in -> {
            int rows = in.nextInt();
            int columns = in.nextInt();
            repeat(rows, () -> in.next("[.#X]{" + columns + "}"));
        }),
        TESTS(in -> repeat(Integer.parseInt(in.nextLine()), () -> tokens(in, Integer.parseInt(in.nextLine())))),
        TESTS_OF_ROWS(in -> repeat(
                Integer.parseInt(in.nextLine()), () -> repeat(Integer.parseInt(in.nextLine()), () -> tokens(in, 2))));

        private final Consumer<Scanner> reader;

        Format(Consumer<Scanner> reader) {
            this.reader = reader;
        }

        boolean holds(String text) {
            Scanner in = new Scanner(text);
            try {
                reader.accept(in);
                return !in.hasNext();
            } catch (RuntimeException malformed) {
                return false;
            }
        }

        private static void repeat(int times, Runnable item) {
            if (times < 1) {
                throw new IllegalArgumentException();
            }
            IntStream.range(0, times).forEach(i -> item.run());
        }

        private static void row(Scanner in, int width) {
            in.skip("\n");
            in.skip("\\d+( \\d+){" + (width - 1) + "}(?=\n)");
        }

        private static List<String> tokens(Scanner in, int count) {
            List<String> tokens = List.of(in.nextLine().split(" "));
            if (tokens.size() != count) {
                throw new IllegalArgumentException();
            }
            return tokens;
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ROWS,               4/1 2/3 777/5 6/7 8,                    1/0 777
            ARRAYS,             5/1 2 3 4 5/9 8 777 6 5,                1/0/777
            TREE,               5/1 2/1 3/777 4/2 5,                    2/777 0
            WEIGHTS_THEN_EDGES, 3 4/5 6 7/1 2/2 3/777 1/3 3,            1 1/0/777 0
            GRID,               3 4/.#../..X#/####,                     1 1/X
            TESTS,              3/2/5 6/4/1 777 3 4/1/9,                1/1/777
            TESTS_OF_ROWS,      3/1/5 6/3/1 2/3 777/4 4/2/9 9/8 8,      1/1/0 777
            """)
    void countsGoDownWithWhatTheyCount(Format format, String input, String smallest) {
        String text = input.replace('/', '\n') + "\n";
        assertThat(format.holds(text)).isTrue();
        assertThat(shrink(
                        text,
                        true,
                        () -> false,
                        candidate -> format.holds(candidate) && candidate.matches("(?s).*(\n.*777|X).*")))
                .isEqualTo(smallest.replace('/', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "TESTS, 3/2/5 6/4/1 777 3 4/1/9",
        "TESTS_OF_ROWS, 3/1/5 6/3/1 2/3 777/4 4/2/9 9/8 8",
        "EDGES, 5 4/1 2/2 3/777 1/3 3",
        "ARRAYS, 5/1 2 3 4 5/9 8 777 6 5"
    })
    void withoutAValidatorTheInputStaysWellFormed(Format format, String input) {
        String text = input.replace('/', '\n') + "\n";
        assertThat(shrink(text, false, () -> false, candidate -> candidate.contains("777")))
                .matches(format::holds)
                .hasSizeLessThan(text.length() - 6);
    }

    @Test
    void aPermutationIsRenumberedAsItShrinks() {
        Predicate<String> fallsTwice = text -> {
            int[] all = new Scanner(text).tokens().mapToInt(Integer::parseInt).toArray();
            return all.length > 0
                    && Arrays.equals(
                            Arrays.stream(all).skip(1).sorted().toArray(),
                            IntStream.range(1, all.length).toArray())
                    && all[0] == all.length - 1
                    && IntStream.range(3, all.length).anyMatch(i -> all[i - 2] > all[i - 1] && all[i - 1] > all[i]);
        };
        assertThat(shrink("12\n3 12 10 7 1 11 2 9 4 8 5 6\n", true, () -> false, fallsTwice))
                .isEqualTo("3\n3 2 1\n");
    }

    @ParameterizedTest
    @CsvSource({"98765, 137, 137", "987654321987, 2147483648, 3000000000", "-5000, 42, -42"})
    void aNumberBecomesTheLeastThatFailsOrARoundOne(long start, long threshold, long smallest) {
        assertThat(shrink(
                        start + "\n",
                        true,
                        () -> false,
                        candidate -> Math.abs(Long.parseLong(candidate.strip())) >= threshold))
                .isEqualTo(smallest + "\n");
    }

    @Property(tries = 300, seed = "1")
    void anyTextEndsNoLongerAndStillFailing(
            @ForAll @Chars({'1', '2', '3', '0', '-', 'a', ' ', '\n'}) @StringLength(max = 40) String text,
            @ForAll boolean isValidated) {
        Predicate<String> fails = candidate -> candidate.equals(text) || candidate.hashCode() % 3 == 0;
        assertThat(shrink(text, isValidated, () -> false, fails))
                .matches(fails)
                .hasSizeLessThanOrEqualTo(text.length());
    }

    private static String shrink(String text, boolean isValidated, BooleanSupplier mustStop, Predicate<String> fails) {
        return new Shrinker(text, isValidated, mustStop, fails).shrink();
    }
}
