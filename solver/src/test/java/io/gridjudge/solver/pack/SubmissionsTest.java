package io.gridjudge.solver.pack;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.JavaProcess;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Reference;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.pack.submission.WordDecoder;
import io.gridjudge.solver.task.ScoredBoggle;
import io.gridjudge.solver.text.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.ToolProvider;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionsTest {
    private final Random random = new Random(1165);

    @TempDir
    Path folder;

    @Provide
    Arbitrary<Set<String>> wordLists() {
        return Arbitraries.of('A', 'C', 'Z')
                .flatMap(last -> Arbitraries.strings()
                        .withCharRange('A', last)
                        .ofMinLength(1)
                        .ofMaxLength(25)
                        .set()
                        .ofMaxSize(last == 'A' ? 20 : 150));
    }

    @Property(tries = 200, seed = "13502")
    void anyWordListSurvivesTheRoundTrip(@ForAll("wordLists") Set<String> words) {
        String digits = WordEncoder.encode(words);
        assertThat(digits).matches("[!#-~&&[^\\\\]]+");
        assertThat(WordDecoder.decode(digits)).containsExactlyElementsOf(new TreeSet<>(words));
    }

    @Test
    void theOrderAndRepeatsOfAListDoNotMatterAndUnfitWordsAreLeftOut() {
        assertThat(Submissions.puzzleWords(Lexicon.of(List.of("dog", "niño", "Cat", "a".repeat(26), "dog"))))
                .containsExactly("CAT", "DOG");
    }

    @Test
    void theBundledListFitsWithRoomToSpare() {
        assertThat(Submissions.wordPuzzle(Submissions.puzzleWords(Lexicon.bundled())))
                .hasSizeLessThan(40_000);
    }

    @Test
    void aListTooLargeForOneConstantStillRuns() throws Exception {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < 18_000; i++) {
            words.add(i % 20 == 0 ? letters(1 + random.nextInt(6), 5) : letters(9, 26));
        }
        String source = Submissions.wordPuzzle(Submissions.puzzleWords(Lexicon.of(words)));
        assertThat(source).hasSizeGreaterThan(70_000);
        String[] rows = {letters(5, 5), letters(5, 5), letters(5, 5), letters(5, 5), letters(5, 5)};
        int expected = Reference.wordsOn(Board.of(rows), words, 1).size();
        assertThat(expected).isPositive();
        assertThat(submit(source, String.join("\r\n", rows).replace("", " ")).strip())
                .isEqualTo(Integer.toString(expected));
    }

    @Test
    void theBoggleFileAgreesWithTheSolver() throws Exception {
        StringBuilder input = new StringBuilder("3000\n");
        for (int i = 0; i < 3000; i++) {
            input.append(letters(1 + random.nextInt(8), 6)).append("\r\n");
        }
        input.append("\n71\nZZZZ\nZZZZ\nZZZZ\nZZZZ");
        for (int row = 0; row < 70 * 4; row++) {
            input.append(row % 4 == 0 ? "\n\n" : "\n").append(letters(4, 7));
        }
        Text text = Text.of("in", input.toString().getBytes(StandardCharsets.UTF_8));
        assertThat(submit(Submissions.boggle(), input.toString()))
                .isEqualTo(ScoredBoggle.answer(text, Strategy.named("TrieDfs")));
    }

    private String letters(int length, int alphabet) {
        return new String(random.ints(length, 'A', 'A' + alphabet).toArray(), 0, length);
    }

    /** Pastes the source as a web form would, compiles it for Java 8, and runs it. */
    private String submit(String source, String input) throws Exception {
        assertThat(source).matches("[ -~\n]+");
        Path file = Files.writeString(folder.resolve("Main.java"), source.replaceAll(" *\n", "\r\n"));
        String[] arguments = {"--release", "8", "-Xlint:-options", "-cp", folder.toString(), file.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        JavaProcess run = JavaProcess.run(folder, input, List.of("-cp", folder.toString(), "Main"));
        assertThat(run.err()).isEmpty();
        return run.out();
    }
}
