package io.gridjudge.solver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import io.gridjudge.solver.Board;
import io.gridjudge.solver.Dice;
import io.gridjudge.solver.JavaProcess;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.VectorJdk;
import java.io.BufferedReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class StartScriptIT {
    private static final Path SCRIPT = Path.of("target/solver").toAbsolutePath();
    private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));
    private static final Solver SCALAR = Strategy.named("Frontier").prepare(Lexicon.bundled(), Rules.standard());

    /** Enough for the command line to choose vectors, and for the JIT to compile them. */
    private static String manyBoards;

    private static String theirScores;

    @TempDir
    Path folder;

    @BeforeAll
    static void rollBoardsAndVariations() {
        Dice dice = Dice.of(Lexicon.bundled());
        Random random = new Random(25);
        List<Board> boards = new ArrayList<>();
        for (long cells = 0; cells < 1.1 * StrategyChoice.CELLS_FOR_VECTORS; ) {
            int side = 4 + random.nextInt(2);
            Board base = dice.roll(side, side, random);
            int changedOfTen = random.nextBoolean() ? 1 : 10;
            for (int i = 0; i < 1000; i++, cells += base.cells()) {
                Board other = dice.roll(side, side, random);
                boards.add(Board.ofTiles(
                        side,
                        IntStream.range(0, base.cells())
                                .mapToObj(cell -> (random.nextInt(10) < changedOfTen ? other : base).tile(cell))
                                .toList()));
            }
        }
        manyBoards = boards.stream().map(board -> board + "\n").collect(joining());
        theirScores = IntStream.of(SCALAR.scores(boards))
                .mapToObj(score -> score + "\n")
                .collect(joining());
    }

    private ProcessBuilder command(Path javaHome, String javaOptions, String... words) {
        ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
        command.environment().remove("JAVA_TOOL_OPTIONS");
        command.environment().put("JAVA_HOME", javaHome.toString());
        command.environment().put("JAVA_OPTS", javaOptions);
        return command;
    }

    @Test
    void itWorksThroughLinksFromAnyFolderAndPassesItsArgumentsOnAsTheyAre() throws Exception {
        Path bin = Files.createDirectories(folder.resolve("my bin"));
        Files.createSymbolicLink(bin.resolve("first"), SCRIPT);
        Files.createSymbolicLink(bin.resolve("second"), Path.of("first"));
        Files.writeString(folder.resolve("* $HOME 'words'"), "cat\n");
        ProcessBuilder command =
                command(THIS_JDK, "-XX:+UseG1GC", bin + "/second", "solve", "--dictionary", "* $HOME 'words'");
        assertThat(JavaProcess.run(folder, "cat/", command))
                .isEqualTo(new JavaProcess(0, "CAT 1\nTotal: 1 word, 1 point\n", "Board: 1x3\n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"a.dic | 1\\nca/T", "a.csv | \"cat\",1\\ndog,2", "a.json | [\"cat\"]"})
    void theJarHasWhatEachFormatNeeds(String file, String list) throws Exception {
        Files.writeString(folder.resolve(file), list.translateEscapes());
        Files.writeString(folder.resolve("a.aff"), "SFX T Y 1\nSFX T 0 t .\n");

        assertThat(JavaProcess.run(
                        folder, "cat/", command(THIS_JDK, "", SCRIPT.toString(), "score", "--dictionary", file)))
                .isEqualTo(new JavaProcess(0, "1\n", ""));
    }

    @Test
    void theJarDownloadsADictionaryAndItsAffixes() throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        Map.of("/a.dic", "1\nca/T\n", "/a.aff", "SFX T Y 1\nSFX T 0 t .\n")
                .forEach((path, text) -> server.createContext(path, exchange -> {
                    exchange.sendResponseHeaders(200, text.length());
                    exchange.getResponseBody().write(text.getBytes(UTF_8));
                    exchange.close();
                }));
        server.start();
        try {
            ProcessBuilder command = command(
                    THIS_JDK,
                    "",
                    SCRIPT.toString(),
                    "score",
                    "--dictionary",
                    "http://127.0.0.1:" + server.getAddress().getPort() + "/a.dic");
            command.environment().putAll(Map.of("XDG_CACHE_HOME", folder.toString(), "no_proxy", "127.0.0.1"));

            assertThat(JavaProcess.run(folder, "cat/", command).out()).isEqualTo("1\n");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aWrongJavaHomeIsExplained() throws Exception {
        JavaProcess run = JavaProcess.run(folder, "", command(folder, "", SCRIPT.toString(), "--help"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("JAVA_HOME is " + folder + ", which has no bin/java");
    }

    @ParameterizedTest
    @ValueSource(ints = {256, 512})
    void aLongFileIsScoredOnVectorsAsInScalarCode(int bits) throws Exception {
        assumeTrue(VectorJdk.bits() >= bits, "the processor has such vectors");
        String options = bits == VectorJdk.bits() ? "" : "-XX:MaxVectorSize=" + bits / Byte.SIZE;
        JavaProcess run = JavaProcess.run(
                folder, manyBoards, command(VectorJdk.home(), options, SCRIPT.toString(), "score", "-v"));
        assertThat(run.err()).isEqualTo("Strategy: Lanes, in " + bits + "-bit vectors\n");
        assertThat(run.out().equals(theirScores)).as("the scores are the same").isTrue();
    }

    @Test
    void aPipeChangesToVectorsOnceItIsLong() throws Exception {
        assumeTrue(VectorJdk.bits() >= 256, "the processor has vectors");
        JavaProcess run = JavaProcess.run(
                folder,
                manyBoards,
                command(VectorJdk.home(), "", "sh", "-c", "cat | \"$0\" score -v", SCRIPT.toString()));
        assertThat(run.err()).containsSubsequence("Strategy: Frontier", "Strategy: Lanes, in", "-bit vectors");
        assertThat(run.out().equals(theirScores)).as("the scores are the same").isTrue();
    }

    @ParameterizedTest
    @CsvSource({"-XX:MaxVectorSize=16, a processor with vectors", "-XX:TieredStopAtLevel=1, optimising compiler"})
    void whereVectorsWouldBeSlowLanesSaysThatItIsScalar(String option, String reason) throws Exception {
        JavaProcess run = JavaProcess.run(
                folder, "cat/", command(VectorJdk.home(), option, SCRIPT.toString(), "score", "--strategy", "Lanes"));
        assertThat(run.err()).contains("Lanes, in scalar code", reason);
        assertThat(run.out()).isEqualTo("1\n");
    }

    @Test
    void theJarWorksAlone() throws Exception {
        String java = VectorJdk.home().resolve("bin/java").toString();
        JavaProcess run = JavaProcess.run(
                folder, "cat/", command(THIS_JDK, "", java, "-jar", SCRIPT + "-cli.jar", "score", "--strategy=Lanes"));
        assertThat(run.err()).contains("Lanes, in scalar code", "--add-modules");
        assertThat(run.out()).isEqualTo("1\n");
    }

    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void bestShowsProgressAndPrintsItsBestSoFarWhenItIsStopped() throws Exception {
        Process search = command(THIS_JDK, "", SCRIPT.toString(), "best", "--seconds=100")
                .start();
        try (BufferedReader progress = search.errorReader(UTF_8)) {
            assertThat(progress.readLine()).matches("[\\d.]+ s: \\d+ points, \\S+");
            // A build that runs in the background passes on an ignored SIGINT. The JVM treats SIGTERM alike.
            search.toHandle().destroy();
            String[] last = new String(search.getInputStream().readAllBytes(), UTF_8).split(" ");
            assertThat(last[1]).isEqualTo(SCALAR.solve(Board.parse(last[0])).score() + "\n");
        } finally {
            search.destroyForcibly();
        }
    }
}
