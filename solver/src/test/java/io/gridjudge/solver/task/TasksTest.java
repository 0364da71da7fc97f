package io.gridjudge.solver.task;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.solver.JavaProcess;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.Spelling;
import io.gridjudge.solver.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TasksTest {
    private static final String PUZZLE = "C A T X X\nX X S X X\nX X X X X\nX X X Q I\nX X X X X\n";
    private static final String BOGGLE =
            "4\nRATES\nAT\nSTARE\nAT\n\n2\nSTXX\nEAXX\nRXXX\nXXXX\n\nXXXX\nXXXX\nXXXX\nXXXX\n";

    @TempDir
    Path folder;

    static Stream<byte[]> savedForms(String clean) {
        return Stream.of(
                clean.getBytes(UTF_8),
                clean.toLowerCase(Locale.ROOT).getBytes(UTF_8),
                clean.strip().getBytes(UTF_8),
                clean.replace("\n", "\r").getBytes(UTF_8),
                clean.replace("\n", " \t\n\n").getBytes(UTF_8),
                clean.replace(" ", "").getBytes(UTF_8),
                clean.replace(" ", ",").getBytes(UTF_8),
                ("\uFEFF" + clean.replace("\n", "\r\n")).getBytes(UTF_8),
                ("\uFEFF" + clean).getBytes(UTF_16LE),
                clean.getBytes(UTF_16LE),
                clean.getBytes(UTF_16));
    }

    static Stream<byte[]> puzzles() {
        return Stream.concat(savedForms(PUZZLE), savedForms("5 5\n" + PUZZLE).skip(7));
    }

    static Stream<byte[]> boggles() {
        return savedForms(BOGGLE);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void aPuzzleCountsEachListedWordOnceHoweverItWasSaved(byte[] saved) throws BadInputException {
        Lexicon lexicon = Lexicon.of(List.of("cat", "cats", "cat", "act", "qi", "qui", "tat"));
        assertThat(WordPuzzle.answer(text(saved), lexicon, Spelling.AS_WRITTEN, Strategy.named("Sieve")))
                .isEqualTo("3\n");
    }

    @ParameterizedTest
    @MethodSource("boggles")
    void boggleGivesScoreLongestWordAndCountHoweverItWasSaved(byte[] saved) throws BadInputException {
        assertThat(ScoredBoggle.answer(text(saved), Strategy.named("Sieve"))).isEqualTo("4 RATES 3\n0 - 0\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                | in:1: expected the number of words, found nothing
            CAT/                              | in:1: expected the number of words, found "CAT"
            2000000000/A//1/AAAA/AAAA/AAAA/AAAA | in:1: the count says 2000000000 words, but 1 follow
            1/A//AAAA/AAAA/AAAA/AAAA          | in:1: no count of boards follows the words
            1/A//2/AAAA/AAAA/AAAA/AAAA        | in:4: the count says 2 boards, but 1 follow
            1/A//1/AAAA/AAA/AAAA/AAAA         | in:6: the row "AAA" has 3 letters; each row needs 4
            1/A//1/AAAA/AA7A/AAAA/AAAA        | in:6: '7' in "AA7A" is not a letter
            1/A//1/AAAA/1234/AAAA/AAAA        | in:6: '1' in "1234" is not a letter
            1/A//1/AAAA/AAAA                  | in:6: the board ends after 2 of its 4 rows
            2/A/NIÑO//1/AAAA/AAAA/AAAA/AAAA   | in:3: this line is not UTF-8
            """)
    void badBoggleInputIsBlamedOnItsLine(String input, String message) {
        byte[] bytes = input.replace('/', '\n').getBytes(ISO_8859_1);
        assertThatThrownBy(() -> ScoredBoggle.answer(text(bytes), Strategy.named("Sieve")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void theMainClassesRunWithNoOtherJar() throws Exception {
        Path dictionary = Files.writeString(folder.resolve("words.txt"), "cat\ncat's\n");
        assertThat(run(PUZZLE, WordPuzzle.class, "--dictionary", dictionary.toString(), "--strategy=TrieDfs"))
                .isEqualTo(new JavaProcess(0, "1\n", dictionary + ": skipped 1 entry that no board can hold\n"));
        assertThat(run(BOGGLE, ScoredBoggle.class)).isEqualTo(new JavaProcess(0, "4 RATES 3\n0 - 0\n", ""));
    }

    @Test
    void badInputExitsWithOneAndBadUsageWithTwo() throws Exception {
        assertThat(run(PUZZLE + "X\n", WordPuzzle.class))
                .isEqualTo(new JavaProcess(
                        1, "", "standard input:6: more follows the board's 5 rows; give one board only\n"));
        assertThat(run(BOGGLE, ScoredBoggle.class, "--strategy").status()).isEqualTo(2);
        assertThat(run(BOGGLE, ScoredBoggle.class, "--dictionary", "x").status())
                .isEqualTo(2);
    }

    private JavaProcess run(String input, Class<?> main, String... args) throws Exception {
        return JavaProcess.runMain(folder, input, "target/classes", main, args);
    }

    private static Text text(byte[] bytes) throws BadInputException {
        return Text.of("in", bytes);
    }
}
