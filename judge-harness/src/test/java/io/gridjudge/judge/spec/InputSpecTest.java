package io.gridjudge.judge.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In these tables, "~" is a line end. */
class InputSpecTest {

    private static final String TREE = "n: 2..10^5~repeat n-1:~  u: 1..n, v: 1..n~require tree(n, u, v)";

    @TempDir
    Path folder;

    private InputSpec spec(String text) throws IOException {
        return InputSpec.read(Files.writeString(folder.resolve("input.spec"), text.replace('~', '\n')))
                .orElseThrow();
    }

    private Optional<String> objection(InputSpec spec, String input) throws IOException {
        return spec.objectionTo(Files.writeString(folder.resolve("1.in"), input.replace('~', '\n')), false);
    }

    private String generated(InputSpec spec, Recipe recipe) throws IOException {
        spec.generate(recipe, folder.resolve("generated"));
        return Files.readString(folder.resolve("generated"));
    }

    private static List<Long> numbers(String input) {
        return Stream.of(StringUtils.split(input)).map(Long::valueOf).toList();
    }

    static Stream<String> specs() {
        return Stream.of(
                "# two integers, then n of them~n: 1..2000, k: 1..n~a[n]: -10^9..10^9",
                "t: 1..10^2~repeat t:~  n: 1..2*10^3~  s: [ab]{n}~  p[n]: 1..n~  require distinct(p)~require sum(n) <= 2*10^3",
                "n: 2..10^3, q: 1..10^3~repeat n-1:~  u: 1..n, v: 1..n, cost: 1..1000~require tree(n, u, v)~repeat q:~  either:~    \"add\", i: 1..n, x: 0.00..9.99~    \"ask\", l: 1..n, r: l..n",
                "let n: 1..50~repeat 1..20:~  word: [A-Z]{1..8}, kind: yes|no~blank~repeat n:~  row: [.#]{n}  # a grid~\"0 0\"",
                "a: -10^100..10^100, b: 2..100 step 2, c: -1 | 1..b, d: 0.5..1.5",
                "n: 1..300, m: 0..2000~repeat m:~  u: 0..n-1, v: 0..n-1~require simple(n, u, v), connected(n, u, v)",
                "n: 1..60, m: 0..2000~repeat m:~  u: 1..n, v: 1..n~require simple(n, u, v) and acyclic(n, u, v)",
                "n: 1..300~repeat n-1:~  u: 1..n, v: u+1..n~require tree(n, u, v)",
                "n: 1..1000~a[n]: 1..1000~require sorted(a), distinct(a)~p[n-1]: 1..index",
                "n: 1..1000, m: 2..1000~require n*m <= 1000~g[n][m]: 0..10^4~require distinct(g)",
                "a: 1..2000, b: 1..1999, w: 1..2000, m: 2..2000~require b < m, a + b*w <= m*w, m*w <= 2000~g[w][b]: 1..9~x[a]: 0..1",
                "name: [a-z ]{1..9}, kind: y|n~a[1..5]: 1..9, b[2]: 1..9~let r: 1..300~n: r*r",
                "repeat 1..9:~  either:~    a: 1..9~    repeat 1:~      a: 1..9~      \"more\"",
                "n: 1..2.5*10^2, a: 1..9, b: 1..9~require distinct(n, a, b)~p[n]: -1 | n~q[n]: 1..n+1~require q != index",
                "n: 1|2|4|8|16|32~g[n][n]: 0..2^31-1",
                "n: 1..100, s: 0..1000~a[n]: 1..50~require sum(a) == s",
                "t: 1..50~repeat t:~  s: [a-z]{1..500}~require sum(len(s)) <= 500",
                "n: 1..500~repeat n:~  w: [a-z]{1..8}~require sorted(w), distinct(w)",
                "n: 1..80~repeat n:~  x: 1..10, y: 1..10~  require x != y~require distinct(x, y)",
                "repeat 1..30:~  a: 0..9, b: 0..9~  require a > 0 or b > 0~\"0 0\"",
                "let n: 1..40, m: 1..40~g[n][m]: 0..9~k: 0..5, rest[k]: 1..9~tail[0..4]: 1..2",
                "a: 1..99, b: 1..99, c: 1..99~require a < b < c, c % 3 == 0~id: \"T\" [1-3]{0..9} [1-4], line: [ a-z]{1..9}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("specs")
    void everyGeneratedAndEveryShrunkInputIsValid(String text) throws IOException {
        InputSpec spec = spec(text);
        Set<String> inputs = new HashSet<>();
        for (int turn = 0; turn < 60; turn++) {
            Recipe recipe = Recipe.ofTurn(turn, turn, 12);
            String input = generated(spec, recipe);
            inputs.add(input);
            assertThat(objection(spec, input))
                    .as("%s%n%s", recipe, StringUtils.abbreviate(input, 300))
                    .isEmpty();
        }
        assertThat(inputs).hasSizeGreaterThan(27);

        Random random = new Random(text.length());
        AtomicInteger candidates = new AtomicInteger();
        for (int seed = 0; seed < 3; seed++) {
            int most = candidates.get() + 100;
            spec.shrink(
                    new Recipe(seed, 9, Recipe.Style.RANDOM),
                    () -> folder.resolve("candidate"),
                    candidate -> {
                        assertThat(spec.objectionTo(candidate, false))
                                .as(Files.readString(candidate))
                                .isEmpty();
                        return candidates.incrementAndGet() % 100 > 5 && random.nextInt(4) == 0;
                    },
                    () -> candidates.get() >= most);
        }
        assertThat(candidates).hasValueGreaterThan(10);
    }

    @Test
    void aRecipeAlwaysGivesTheSameInput() throws IOException {
        Recipe recipe = new Recipe(5, 30, null);

        assertThat(generated(spec(TREE), recipe))
                .isEqualTo(generated(spec(TREE), recipe))
                .isNotEqualTo(generated(spec(TREE), new Recipe(6, 30, null)));
    }

    @Test
    void theExtremesAreAmongTheInputs() throws IOException {
        InputSpec list = spec("n: 1..5000~a[n]: -10^9..10^9");
        List<List<Long>> inputs = new ArrayList<>();
        for (int turn = 0; turn < 200; turn++) {
            inputs.add(numbers(generated(list, Recipe.ofTurn(turn, turn, 12))));
        }

        assertThat(inputs.get(0)).containsExactly(1L, -1_000_000_000L);
        assertThat(inputs.subList(0, 12)).allMatch(input -> input.get(0) <= 5);
        assertThat(inputs.stream().flatMap(List::stream).distinct())
                .contains(0L, -1L, 1_000_000_000L, 999_999_999L, -999_999_999L);
        assertThat(inputs.stream().filter(input -> input.get(0) == 5000).map(input -> input.subList(1, input.size())))
                .anyMatch(values -> Set.copyOf(values).equals(Set.of(1_000_000_000L)))
                .anyMatch(values -> Set.copyOf(values).size() == 5000
                        && values.equals(values.stream().sorted().toList()));
    }

    @ParameterizedTest
    @CsvSource({"ASCENDING, 2", "LARGEST, 2", "LEAST, 99999", "DESCENDING, 99999"})
    void theLargestTreesArePathsAndStars(Recipe.Style style, long largestDegree) throws IOException {
        Stream<Long> ends = numbers(generated(spec(TREE), new Recipe(1, Recipe.ALL_ROOM, style))).stream()
                .skip(1);

        assertThat(Collections.max(ends.collect(Collectors.groupingBy(end -> end, Collectors.counting()))
                        .values()))
                .isEqualTo(largestDegree);
    }

    @Test
    void aSumOverTestsGoesToOneTestOrToAll() throws IOException {
        InputSpec spec = spec("t: 1..100~repeat t:~  n: 1..1000~  s: [a]{n}~require sum(n) <= 1000");

        assertThat(generated(spec, new Recipe(1, Recipe.ALL_ROOM, Recipe.Style.RANDOM)))
                .startsWith("1\n1000\n");
        assertThat(generated(spec, new Recipe(1, Recipe.ALL_ROOM, Recipe.Style.RANDOM, Recipe.Shape.MANY_TESTS)))
                .isEqualTo("100\n" + "10\naaaaaaaaaa\n".repeat(100));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        n: 1..900, m: 1..900~require n*m <= 900~g[n][m]: 0..9 ; 900 1, 1 900, 30 30
        n: 1..900, m: 1..900~require n+m <= 900~a[n]: 0..9~b[m]: 0..9 ; 899 1, 1 899, 450 450
        n: 1..50, m: 1..70~a[n]: 0..9~b[m]: 0..9 ; 50 70, 1 70, 50 1
        t: 1..99~repeat t:~ n: 1..100~ a[n]: 0..9~require sum(n) <= 700 ; 1, 7, 99
        n: 2..900, m: n-1..2000~repeat m:~ u: 1..n, v: 1..n~ require u != v~require connected(n, u, v) ; 900 2000, 900 899
        """)
    void theLargestInputsComeInEveryShape(String text, String firstLines) throws IOException {
        assertThat(firstLinesOfTheLargest(text)).contains(firstLines.split(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        n: 2..900~repeat n-1:~ u: 1..n, v: 1..n~require tree(n, u, v), distinct(v) ; 900
        n: 2..900, m: 0..2000~repeat m:~ u: 1..n, v: 1..n~require acyclic(n, u, v), distinct(u, v) ; 900 2000
        m: 1..2000~repeat m:~ u: 1..600, v: 1..600~ require u != v~require distinct(u, v) ; 2000
        n: 1..900~a[n]: 1..10^9~require max(a) - min(a) <= 10 ; 900
        """)
    void whatIsAskedOfAListIsBuiltAtFullSizeInEveryStyle(String text, String firstLine) throws IOException {
        assertThat(firstLinesOfTheLargest(text).subList(0, 5)).containsOnly(firstLine);
    }

    @ParameterizedTest
    @CsvSource({"FULL, 1 900 1", "FIRST_LEAST, 1 1 900", "BALANCED, 1 30 30", "MANY_TESTS, 9 100"})
    void theSizesOfATestComeInEveryShapeToo(Recipe.Shape shape, String start) throws IOException {
        InputSpec spec = spec("t: 1..9~repeat t:~ n: 1..900, m: 1..900~ g[n][m]: 0..9~require sum(n*m) <= 900");

        assertThat(generated(spec, new Recipe(1, Recipe.ALL_ROOM, Recipe.Style.RANDOM, shape))
                        .replace('\n', ' '))
                .startsWith(start + " ");
    }

    private List<String> firstLinesOfTheLargest(String text) throws IOException {
        InputSpec spec = spec(text);
        return IntStream.rangeClosed(1, 9)
                .mapToObj(turn ->
                        ProgramOutput.firstLine(Uncheck.get(() -> generated(spec, Recipe.ofTurn(turn, turn, 1)))))
                .toList();
    }

    private String shrunk(String text, Predicate<List<Long>> fails) throws IOException {
        InputSpec spec = spec(text);
        for (int seed = 0; seed < 100; seed++) {
            Recipe recipe = new Recipe(seed, 40, Recipe.Style.RANDOM);
            AtomicReference<String> last = new AtomicReference<>(generated(spec, recipe));
            if (fails.test(numbers(last.get()))) {
                spec.shrink(
                        recipe,
                        () -> folder.resolve("candidate"),
                        candidate -> {
                            String input = Files.readString(candidate);
                            return fails.test(numbers(input)) && last.getAndSet(input) != null;
                        },
                        () -> false);
                return last.get().replace('\n', '~');
            }
        }
        throw new AssertionError("no input fails");
    }

    @Test
    void shrinkingEndsAtTheLeastInputThatFails() throws IOException {
        String list = "n: 1..100~a[n]: -10^9..10^9";

        assertThat(shrunk(list, all -> all.stream().anyMatch(value -> value > 12_345)))
                .isEqualTo("1~12346~");
        assertThat(shrunk(
                        list,
                        all -> all.stream().skip(1).mapToLong(value -> value).sum() > Integer.MAX_VALUE))
                .isEqualTo("3~715827882 715827883 715827883~");
        assertThat(shrunk(
                        "n: 1..100~a[n]: 1..50",
                        all -> Set.copyOf(all.subList(1, all.size())).size() < all.get(0)))
                .isEqualTo("2~1 1~");
        assertThat(shrunk("n: 1..100~p[n]: 1..n~require distinct(p)", all -> all.get(1) > all.get(all.size() - 1)))
                .isEqualTo("2~2 1~");
        assertThat(shrunk(
                        "t: 1..50~repeat t:~  n: 1..50~  a[n]: 0..999",
                        all -> all.stream().anyMatch(value -> value >= 900)))
                .isEqualTo("1~1~900~");
        assertThat(shrunk(
                        TREE,
                        all -> all.stream()
                                .skip(1)
                                .anyMatch(end -> Collections.frequency(all.subList(1, all.size()), end) >= 3)))
                .startsWith("4~");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            n: 1..5~a[n]: -10^9..10^9 ; 2~7 1000000001~ ; 2:3: a is 1000000001, and has to be from -1000000000 to 1000000000 (input.spec:2:1)
            n: 1..5, k: 1..n ; 2 3~ ; 1:3: k is 3, and has to be from 1 to 2 (input.spec:1:10)
            n: 1..5~a[n]: 1..9 ; 3~1 2~ ; 2:4: a is missing, and has to be a whole number
            n: 1..5~a[n]: 1..9 ; 1~1 2~ ; 2:2: the line has to end, and goes on with " 2"
            n: 1..5~a[n]: 1..9 ; 1~ ; 2:1: the input ends
            n: 1..5 ; 1~2~ ; 2:1: the input has to end, and goes on with "2"
            n: 1..2.5*10^5 ; 17.3~ ; has to be a whole number
            n: 0..5 ; 01~ ; 1:1: n is "01", and has to be a whole number
            n: 0..5, m: 0..5 ; 1  1~ ; 1:3: m is " ", and has to be a whole number
            x: 0.00..9.99 ; 1.234~ ; 1:1: x is 1.234, and has to be from 0.00 to 9.99 in steps of 0.01
            s: [ab]{3} ; abc~ ; 1:3: s has "c", and has to be of [ab]
            s: [ab]{1..3} ; abab~ ; 1:1: s has the length 4, which has to be from 1 to 3
            k: yes|no ; maybe~ ; 1:1: k is "maybe", and has to be "yes" or "no"
            a[3]: 1..3~require distinct(a) ; 2 1 2~ ; 1:5: distinct(a) does not hold: 2 has come before (input.spec:2:9)
            a[3]: 1..3~require sorted(a) ; 1 3 2~ ; 1:5: sorted(a) does not hold: 2 comes after 3
            a[3]: 1..9~require sum(a) <= 9 ; 4 4 4~ ; sum(a) <= 9 does not hold: it comes to 12 <= 9
            a[2]: 1..9~require a % 2 == 0 ; 4 3~ ; 1:3: a % 2 == 0 does not hold
            repeat 3:~ u: 1..4, v: 1..4~require tree(4, u, v) ; 1 2~2 3~3 1~ ; 3:1: tree(u, v) does not hold: the edge 3 1 closes a cycle
            repeat 2:~ u: 1..4, v: 1..4~require simple(4, u, v) ; 1 2~2 1~ ; 2:1: simple(u, v) does not hold: the edge 2 1 has come before
            repeat 3:~ u: 1..4, v: 1..4~require connected(4, u, v) ; 1 2~2 1~3 4~ ; the graph has 2 parts
            repeat 3:~ u: 1..4, v: 1..4~require acyclic(4, u, v) ; 4 1~1 2~2 1~ ; 2:1: acyclic(u, v) does not hold
            let n: 1..9~repeat n:~ r: [.#]{n} ; ..~.#~..~ ; 3:1:
            either:~ "a", x: 1..3~ "b", y: 4..6 ; b 7~ ; 1:3: y is 7, and has to be from 4 to 6
            """)
    void anInputThatBreaksTheSpecGetsItsPlaceItsValueAndTheBound(String text, String input, String objection)
            throws IOException {
        assertThat(objection(spec(text), input)).get().asString().contains(objection);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            n: 1..5~a[n]: 1..9 ; '2 ~1 2  ~~'
            x: 0.00..9.99, y: 0.0..1.0 ; 1.5 1~
            repeat 1..9:~ a: 0..9~b: 0..9~c: 0..9 ; 1~2~3~
            n: 0..5~a[n]: 1..9 ; 0~
            n: 1..5~a[2]: -1 | n, c: y|n ; 2~2 -1 n~
            let m: 1..9~a[2*m]: 1..m ; 1 2 2 1~
            repeat 3:~ u: 1..3, v: 1..3~require acyclic(3, u, v) ; 1 2~2 3~1 3~
            """)
    void whatFitsIsAccepted(String text, String input) throws IOException {
        assertThat(objection(spec(text), input)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            n: 5..1 ; input.spec:1:4: no number is from 5 to 1
            n: 1..5~a[m]: 1..9 ; input.spec:2:3: m is not known here
            n 1..5 ; input.spec:1:3: "1..5" is not expected here
            n: 1.. ; input.spec:1:7: the line ends too early
            n: \u22125..5 ; the character U+2212, minus sign,
            repeat 3:~n: 1..5 ; no line is indented below this
            repeat 3:~    n: 1..5~  m: 1..5 ; input.spec:3:3: this line is indented like none before it
            a[3]: 1..5~k: 1..a ; input.spec:2:7: a has many values here
            n: 1..5~require distinct(n) ; this takes an array
            s: [z-a]{2} ; z-a holds no letter
            s: [a-z]{2}~require s < 3 ; compares a text with a number
            n: 1..10^10^10 ; digits
            n: [1..100] ; brackets hold the letters of a string
            n: 1-100 ; write a range with two dots
            a: 0..1~require a == 1 and a == 1 or a == 0 ; mixes
            t: 1..10^4~repeat t:~ n: 1..10^5, q: 1..10^5~ a[n]: 1..9~ b[q]: 1..9~require sum(n) <= 10^5 ; over 256 MiB
            repeat 10^5:~ either:~  s: [a-z]{1..10^5}~  "none" ; over 256 MiB
            n: 1..1/0 ; cannot be worked out
            n: 1..10^12~a[n]: 1..9 ; input.spec:2:3: this can make an input of over 256 MiB
            t: 1..10^5~repeat t:~ n: 1..10^5~ s: [ab]{n} ; input.spec:2:8: this can make an input of over 256 MiB
            repeat 10^18:~ let x: 1..2 ; over 256 MiB
            """)
    void aFaultOfTheSpecIsRefusedWhenItIsRead(String text, String message) {
        assertThatThrownBy(() -> spec(text)).isInstanceOf(JudgeException.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            n: 1..5~k: 10..n ; input.spec:2:1: no input was found that meets this: no n from 1 to 5 meets the bounds of k
            a[5]: 1..3~require distinct(a) ; every number from 1 to 3 has come before
            a[5]: 3..9~require sum(a) <= 10 ; no a from 3 to 9 meets sum(a) <= 10
            """)
    void aBoundThatCannotBeMetIsNamed(String text, String message) {
        assertThatThrownBy(() -> generated(spec(text), new Recipe(1, 5, null)))
                .isInstanceOf(JudgeException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSpecMayBeSavedAsWindowsDoes() throws IOException {
        Path file = Files.write(
                folder.resolve("input.spec"), "\uFEFFrepeat 2:\r\n\tn: 7..7 \r\n".getBytes(StandardCharsets.UTF_16LE));

        assertThat(generated(InputSpec.read(file).orElseThrow(), new Recipe(1, 5, null)))
                .isEqualTo("7\n7\n");
        assertThat(InputSpec.read(Files.writeString(file, "# nothing yet\n"))).isEmpty();
    }
}
