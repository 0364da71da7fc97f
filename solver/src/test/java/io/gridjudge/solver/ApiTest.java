package io.gridjudge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiTest {
    @Test
    void theBundledListHasItsStatedSize() {
        assertThat(Lexicon.bundled().size()).isEqualTo(40_080);
        assertThat(Lexicon.bundled().skipped()).isZero();
    }

    @Test
    void wordsBecomeComposedCapitalsAndOddEntriesAreCounted() {
        List<String> entries = List.of("\uFEFFcat", " Dog\t", "don't", "", "nin\u0303o", "straße", "r2d2", "x");
        byte[] lines = String.join("\r\n", entries).getBytes(UTF_8);
        for (Lexicon lexicon : List.of(Lexicon.of(entries), Lexicon.ofUtf8Lines(lines, 0, lines.length))) {
            assertThat(IntStream.range(0, lexicon.size()).mapToObj(lexicon::word))
                    .containsExactly("CAT", "DOG", "NIÑO", "STRAßE", "X");
            assertThat(lexicon.skipped()).isEqualTo(2);
        }
    }

    @Test
    void theTurkishLettersIStayApart() {
        Solver solver = Strategy.named("Frontier").prepare(Lexicon.of(List.of("sır", "sir")), Rules.standard());
        assertThat(solver.solve(Board.of("sır")).words()).containsExactly("SıR");
    }

    @Test
    void pointsGrowWithLengthUpToEightLetters() {
        assertThat(IntStream.rangeClosed(1, 10).map(Rules.standard()::points))
                .containsExactly(0, 0, 1, 1, 2, 3, 5, 11, 11, 11);
    }

    @Test
    void aResultCountsEachWordOnceAndBreaksTiesByAlphabet() {
        assertThat(Result.of(List.of("stare", "STARE"), Rules.standard()).words())
                .containsExactly("STARE", "stare");
        assertThat(Result.of(List.of(""), Rules.standard()).count()).isEqualTo(1);
        Result result = Result.of(List.of("STARE", "AT", "RATES", "STARE"), Rules.standard());
        assertThat(result.words()).containsExactly("AT", "RATES", "STARE");
        assertThat(result.score()).isEqualTo(4);
        assertThat(result.longest()).contains("RATES");
    }

    @Test
    void aResultOfIndexesIsThatOfTheirWords() {
        Lexicon lexicon = Lexicon.of(List.of("STARE", "TEARS", "AT", "STARS", "STARD", "RATE"));
        int[] indexes = {2, 0, 4, 3, 5};
        Result result = Result.ofDistinct(lexicon, indexes, Rules.standard());
        indexes[0] = 1;
        assertThat(result).isEqualTo(Result.of(List.of("AT", "STARE", "STARD", "STARS", "RATE"), Rules.standard()));
        assertThat(result.longest()).contains("STARD");
        assertThat(result.count()).isEqualTo(5);
        assertThat(Result.ofDistinct(lexicon, new int[0], Rules.standard()).longest())
                .isEmpty();
    }

    @Test
    void linesOfBytesGiveTheWordsThatStringsGive() {
        Random random = new Random(9202);
        List<String> parts = List.of("a", "Z", "b", "\n", "\n", "\r", "\r\n", " ", "'", "ñ", "@", "{");
        for (int i = 0; i < 2000; i++) {
            String text = random.ints(random.nextInt(60), 0, 4 + random.nextInt(parts.size() - 3))
                    .mapToObj(parts::get)
                    .collect(joining());
            byte[] bytes = ("x" + text + "y").getBytes(UTF_8);
            Lexicon read = Lexicon.ofUtf8Lines(bytes, 1, bytes.length - 1);
            Lexicon listed = Lexicon.of(text.lines().toList());
            assertThat(IntStream.range(0, read.size()).mapToObj(read::word))
                    .containsExactlyElementsOf(IntStream.range(0, listed.size())
                            .mapToObj(listed::word)
                            .toList());
            assertThat(read.skipped()).isEqualTo(listed.skipped());
        }
    }

    @Test
    void aBoardIsAFullRectangleOfLetters() {
        assertThat(Board.ofTiles(2, List.of("a", "Qu", "", "ñ"))).hasToString("A[QU]/.Ñ");
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of("ab", "c"));
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of("a1"));
        assertThatIllegalArgumentException().isThrownBy(Board::of);
    }

    @Test
    void aStrategyIsFoundByAnyOfItsNames() {
        for (String name : List.of("Sieve", "sieve", "io.gridjudge.solver.strategy.Sieve")) {
            assertThat(Strategy.named(name).getClass().getSimpleName()).isEqualTo("Sieve");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Strategy.named("Tracer"))
                .withMessageContaining("WordByWord, TrieDfs, Frontier, Sieve");
    }

    @Test
    void theManualsExampleRuns(@TempDir Path folder) throws Exception {
        String source = "import io.gridjudge.solver.*; import java.time.*; import java.util.*;\n"
                + "class Example { public static void main(String[] args) throws Exception {"
                + Manual.blocks("java").collect(joining()) + "}}";
        Path file = Files.writeString(folder.resolve("Example.java"), source);

        JavaProcess run = JavaProcess.run(folder, "", List.of("-cp", "target/classes", file.toString()));

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains(" points for [", "PIANO");
    }
}
