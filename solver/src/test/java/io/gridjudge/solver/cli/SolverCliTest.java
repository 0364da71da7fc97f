package io.gridjudge.solver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.solver.JavaProcess;
import io.gridjudge.solver.Manual;
import java.io.BufferedReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverCliTest {
    private static final String PUZZLE = "C A T X X\nX X S X X\nX X X X X\nX X X X X\nX X X X X\n";

    private static final String SCRIPT = "solver/target/solver ";

    @TempDir
    Path folder;

    @Test
    void wordPuzzleReadsAFileOrStandardInput() throws Exception {
        String board = Files.writeString(folder.resolve("board.txt"), PUZZLE).toString();
        String words =
                Files.writeString(folder.resolve("words.txt"), "cat\ndog\n").toString();
        assertThat(cli("", "word-puzzle", board, "--dictionary", words).out()).isEqualTo("1\n");
        // CAST, CAT, CATS, SAC, SAT, TAX and XXX are in the bundled list.
        assertThat(cli(PUZZLE, "word-puzzle", "-", "--strategy", "Frontier").out())
                .isEqualTo("7\n");
    }

    @Test
    void boggleScoresEachBoard() throws Exception {
        assertThat(cli("1\nCAT\n\n1\nCATX\nXXXX\nXXXX\nXXXX\n", "boggle"))
                .isEqualTo(new JavaProcess(0, "1 CAT 1\n", ""));
    }

    @Test
    void solveListsWordsPointsAndPaths() throws Exception {
        String words = Files.writeString(folder.resolve("words.txt"), "quiet\nquit\nit\nqi\n")
                .toString();
        assertThat(cli("qi\nte\n", "solve", "--qu", "--dictionary", words).out())
                .isEqualTo("QUIET 2\nQUIT 1\nTotal: 2 words, 3 points\n");
        assertThat(cli("Qui/te", "solve", "--paths", "--min-length", "5", "--dictionary", words)
                        .out())
                .isEqualTo("QUIET 2\n  1QU   2I\n   4T   3E\n\nTotal: 1 word, 2 points\n");
        assertThat(cli("qi/t.", "solve", "--json", "--paths", "--min-length=2", "--dictionary", words)
                        .out())
                .isEqualTo(
                        "{\"score\": 0, \"count\": 2, \"words\": [\"IT\", \"QI\"], \"paths\": {\"IT\": [1, 2], \"QI\": [0, 1]}}\n");
    }

    @Test
    void scoreKeepsTheOrderOnSeveralThreadsAndStopsAtABadLine() throws Exception {
        String words =
                Files.writeString(folder.resolve("words.txt"), "cat\nact\n").toString();
        JavaProcess run =
                cli("cat.\ncat/\ndog.\n".repeat(30_000) + "cat\n", "score", "--threads", "3", "--dictionary", words);
        assertThat(run.out()).isEqualTo("2\n1\n0\n".repeat(30_000));
        assertThat(run.err()).startsWith("standard input:90001: ").hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    // It ends at a bad line, which the reader finds, and at the work limit, which a worker meets.
    @CsvSource({"1, cat, square", "4, aaaaaaaaaaaaaaaaaaaaaaaaa, work limit"})
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void scoreAnswersEachLineOfAPipeThatStaysOpen(String threads, String last, String cause) throws Exception {
        String words = Files.writeString(folder.resolve("words.txt"), "cat\nact\n" + "a".repeat(23) + "b\n")
                .toString();
        Process process = JavaProcess.java(List.of(
                        "-cp",
                        System.getProperty("java.class.path"),
                        SolverCli.class.getName(),
                        "score",
                        "--threads",
                        threads,
                        "--dictionary",
                        words))
                .start();
        try (PrintStream boards = new PrintStream(process.getOutputStream(), true, UTF_8);
                BufferedReader scores = process.inputReader(UTF_8)) {
            for (int i = 0; i < 100; i++) {
                boards.println(i % 2 == 0 ? "cat." : "cat/");
                assertThat(scores.readLine()).isEqualTo(i % 2 == 0 ? "2" : "1");
            }
            boards.println("\n" + last + "\ndog.");
            assertThat(process.waitFor()).isEqualTo(1);
            assertThat(scores.readLine()).isNull();
            assertThat(process.errorReader(UTF_8).lines())
                    .singleElement()
                    .asString()
                    .startsWith("standard input:102: ")
                    .contains(cause);
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void runningOutOfMemoryLosesNoBoardQuietly() throws Exception {
        String words = Files.writeString(folder.resolve("words.txt"), "cat\n").toString();
        String boards = "cat.\n".repeat(2000) + "ab".repeat(8_000_000) + "\ndog.\n";
        JavaProcess run = JavaProcess.run(
                folder,
                boards,
                List.of(
                        "-Xmx32m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SolverCli.class.getName(),
                        "score",
                        "--threads=2",
                        "--dictionary",
                        words));
        assertThat("1\n".repeat(2000)).startsWith(run.out());
        assertThat(run.err()).contains("out of memory", "-Xmx").hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void packReplacesOnlyWhatItHasWritten() throws Exception {
        Path words = Files.writeString(folder.resolve("own-words.txt"), "tear\n");
        Path handwritten = Files.writeString(folder.resolve("Own.java"), "public class Main {}");
        String packed = folder.resolve("Packed.java").toString();

        assertThat(cli("", "pack", "boggle", "-o", handwritten.toString()).err())
                .contains("Own.java", "would be lost");
        assertThat(cli("", "pack", "word-puzzle", "--dictionary", words.toString(), "-o", words.toString())
                        .status())
                .isNotZero();
        assertThat(handwritten).hasContent("public class Main {}");
        assertThat(words).hasContent("tear");

        assertThat(cli("", "pack", "word-puzzle", "--dictionary", words.toString(), "-o", packed)
                        .status())
                .isZero();
        assertThat(cli("", "pack", "boggle", "-o", packed).status()).isZero();
    }

    @Test
    void packWritesNothingAboveItsLimit() throws Exception {
        String words = Files.writeString(folder.resolve("words.txt"), "cat\n").toString();
        Path main = folder.resolve("new/Main.java");
        assertThat(cli("", "pack", "word-puzzle", "--dictionary", words, "-o", main.toString())
                        .status())
                .isZero();
        String packed = Files.readString(main);
        JavaProcess refused = cli("", "pack", "boggle", "--limit", "1000", "-o", main.toString());
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).containsPattern("would have \\d+ bytes, and the limit is 1000");
        assertThat(main).hasContent(packed);
        assertThat(cli("", "pack").status()).isEqualTo(2);
    }

    @Test
    void badInputGetsOneLineAndStatusOne() throws Exception {
        assertThat(cli("", "boggle", "nowhere.txt"))
                .isEqualTo(new JavaProcess(1, "", "nowhere.txt: does not exist; name a readable file\n"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnError() throws Exception {
        Files.createSymbolicLink(folder.resolve("stdout"), Path.of("/dev/full"));
        for (String command : List.of("solve", "word-puzzle")) {
            JavaProcess run = cli(PUZZLE, command);
            assertThat(run.err()).contains("standard output: cannot be written");
            assertThat(run.status()).isEqualTo(1);
        }
    }

    @Test
    void aBoardMayBeTheArgumentButAMistypedFileIsNoBoard() throws Exception {
        String words = Files.writeString(folder.resolve("words.txt"), "cat\n").toString();
        for (String board : List.of("cat/x.x", "cat dog", "catxxxxxxxxxxxxx")) {
            assertThat(cli("", "score", board, "--dictionary", words)).isEqualTo(new JavaProcess(0, "1\n", ""));
        }
        for (String file : List.of("board.txt", "data/a.in", "grid", "src/xyz")) {
            assertThat(cli("", "solve", file).err()).startsWith(file + ": does not exist");
        }
        assertThat(cli("", "solve", "abcd/efg/hij").err()).contains("the first row, \"abcd\", is longer");
    }

    @Test
    void bestPrintsABoardThatScoreReadsAndItsFigure() throws Exception {
        String words = Files.writeString(folder.resolve("words.txt"), "quit\nquite\ntie\nit\n")
                .toString();
        JavaProcess best = cli("", "best", "--size=1x4", "--until=3", "--seconds=60", "--dictionary", words);
        assertThat(best.out()).isIn("[QU]ITE/ 3\n", "ETI[QU]/ 3\n");
        assertThat(cli(best.out().split(" ")[0], "score", "--dictionary", words).out())
                .isEqualTo("3\n");
        JavaProcess most =
                cli("", "best", "--size=2", "--maximize=words", "--until=4", "--min-length=2", "--dictionary", words);
        assertThat(most.out()).endsWith(" 4\n");
        JavaProcess crowded = cli("", "best", "--size=2x2", "--include=tea,dog", "--dictionary", words);
        assertThat(crowded.status()).isEqualTo(1);
        assertThat(crowded.err()).contains("found no board of 2x2 with TEA, DOG");
        assertThat(cli("", "best", "--qu", "--include=qat").err()).startsWith("With --qu, no board has a Q without");
        assertThat(cli("", "best", "--size=0x4").status()).isEqualTo(2);
    }

    @Test
    void rollMakesBoardsWithTheLeastScoreOrSaysThatItCannot() throws Exception {
        JavaProcess rolled = cli("", "roll", "--count=5", "--seed=3", "--min-score=150");
        assertThat(cli(rolled.out(), "score").out().lines().map(Integer::valueOf))
                .hasSize(5)
                .allMatch(score -> score >= 150);
        JavaProcess hopeless = cli("", "roll", "--size=2x2", "--min-score=100");
        assertThat(hopeless.status()).isEqualTo(1);
        assertThat(hopeless.out()).isEmpty();
        assertThat(hopeless.err()).contains("out of reach").hasLineCount(1);
    }

    @Test
    void badUsageGetsStatusTwo() throws Exception {
        assertThat(cli("").status()).isEqualTo(2);
        JavaProcess unknown = cli("", "boggle", "--strategy", "Guess");
        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err()).contains("choose one of WordByWord");
    }

    @Test
    void theManualsCommandsRun() throws Exception {
        Files.writeString(folder.resolve("words.txt"), "tear\nsino\n");
        List<String> commands = Manual.blocks("sh")
                .flatMap(String::lines)
                .filter(line -> line.startsWith(SCRIPT))
                .map(line -> line.substring(SCRIPT.length()).replaceFirst(" +#.*", ""))
                .distinct()
                .toList();
        assertThat(commands).isNotEmpty().allSatisfy(command -> {
            String[] words =
                    command.replaceAll("\\S+\\.(txt|java)", folder + "/$0").split(" ");
            JavaProcess run = cli("", words);
            assertThat(run.status()).as(run.err()).isZero();
        });
    }

    private JavaProcess cli(String input, String... args) throws Exception {
        return JavaProcess.runMain(folder, input, System.getProperty("java.class.path"), SolverCli.class, args);
    }
}
