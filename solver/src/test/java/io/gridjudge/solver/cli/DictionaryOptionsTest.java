package io.gridjudge.solver.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.solver.JavaProcess;
import io.gridjudge.solver.task.WordPuzzle;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.cli.CommandLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DictionaryOptionsTest {
    private static final String PUZZLE = "CAFEX\nOSLOX\nXXXXX\nXXXXX\nXXXXX\n";

    @TempDir
    Path folder;

    /** No other library is on it, since a plain list may need none. */
    private static String classPath() throws Exception {
        return "target/classes" + File.pathSeparator
                + Path.of(CommandLine.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
    }

    private JavaProcess run(String input, Class<?> main, String... command) throws Exception {
        Path list = Files.writeString(folder.resolve("list"), "café\nOslo\n", ISO_8859_1);
        List<String> args = new ArrayList<>(List.of(command));
        args.addAll(List.of("--dictionary", list.toString(), "--fold-accents", "--no-names", "--encoding", "latin1"));
        return JavaProcess.runMain(folder, input, classPath(), main, args.toArray(String[]::new));
    }

    @Test
    void everyReaderOfADictionaryTakesTheOptions() throws Exception {
        String note = folder.resolve("list") + ": skipped 1 entry with a capital letter (--no-names)\n";
        assertThat(run("cafe/oslo", SolverCli.class, "solve"))
                .isEqualTo(new JavaProcess(0, "CAFE 1\nTotal: 1 word, 1 point\n", note + "Board: 2x4\n"));
        assertThat(run("cafe/oslo", SolverCli.class, "score")).isEqualTo(new JavaProcess(0, "1\n", note));
        assertThat(run(PUZZLE, SolverCli.class, "word-puzzle")).isEqualTo(new JavaProcess(0, "1\n", note));
        assertThat(run(PUZZLE, WordPuzzle.class)).isEqualTo(new JavaProcess(0, "1\n", note));
        String main = folder.resolve("Main.java").toString();
        assertThat(run("", SolverCli.class, "pack", "word-puzzle", "-o", main).err())
                .startsWith(note + "Wrote ");
    }

    @Test
    void aLanguageSpellsListAndBoardAlikeAndADeadTileIsNamed() throws Exception {
        String list =
                Files.writeString(folder.resolve("list"), "kır\nkir\nBär\n").toString();

        assertThat(JavaProcess.runMain(
                        folder,
                        "kirx\nkırx\nbärx\n",
                        classPath(),
                        SolverCli.class,
                        "score",
                        "--dictionary",
                        list,
                        "--language=tr"))
                .isEqualTo(new JavaProcess(0, "1\n1\n1\n", ""));
        assertThat(JavaProcess.runMain(
                                folder,
                                "bä/ir",
                                classPath(),
                                SolverCli.class,
                                "solve",
                                "--dictionary",
                                list,
                                "--language=de")
                        .out())
                .startsWith("BAER 1\n");
        assertThat(JavaProcess.runMain(folder, "Kİ/RS", classPath(), SolverCli.class, "solve", "--dictionary", list)
                        .err())
                .contains("no word of the list has the board's", "--language");
    }

    @Test
    void aTaskWithNoOtherJarSaysWhatATableNeeds() throws Exception {
        String list =
                Files.writeString(folder.resolve("list"), "owl,1\nelk,2\n").toString();

        assertThat(JavaProcess.runMain(folder, PUZZLE, "target/classes", WordPuzzle.class, "--dictionary", list)
                        .err())
                .contains("solver-cli.jar")
                .hasLineCount(1);
    }

    @Test
    void anUnknownEncodingIsBadUsage() throws Exception {
        for (JavaProcess run : List.of(
                JavaProcess.runMain(folder, PUZZLE, classPath(), WordPuzzle.class, "--dictionary=x", "--encoding=y"),
                JavaProcess.runMain(
                        folder, PUZZLE, classPath(), SolverCli.class, "solve", "--dictionary=x", "--encoding=y"))) {
            assertThat(run.err()).startsWith("unknown encoding y; name one such as");
            assertThat(run.status()).isEqualTo(2);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theListAndTheBoardMayBothComeFromPipes() throws Exception {
        ProcessBuilder java = JavaProcess.java(List.of("-cp", classPath(), SolverCli.class.getName(), "word-puzzle"));
        // More than a pipe holds at once.
        String script = "\"$@\" --dictionary <(yes owl | head -50000; echo cafe) <(printf %s \"$0\")";
        java.command().addAll(0, List.of("bash", "-c", script, PUZZLE));
        Process process = java.start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEqualTo("1\n");
        assertThat(process.waitFor()).isZero();
    }
}
