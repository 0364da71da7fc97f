package io.gridjudge.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(300)
class MainTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private void write(String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            FileUtils.write(folder.resolve(namesAndTexts[i]).toFile(), namesAndTexts[i + 1], UTF_8);
        }
    }

    private int run(String line, boolean isTerminal, boolean wantsColour) {
        out.reset();
        err.reset();
        var screen = new Screen(
                new ByteArrayInputStream("7\n".getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                isTerminal,
                wantsColour);
        return Main.run(List.of(StringUtils.split(line)), folder, screen);
    }

    private String printed(String line, int status) {
        assertThat(run(line, false, true)).as("%s%s", out, err).isEqualTo(status);
        return out.toString(UTF_8) + err.toString(UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                               | Usage: gridjudge COMMAND
            verfy                            | did you mean verify?
            verify --failfast                | did you mean --fail-fast?
            verify --module app              | did you mean --class-path?
            verify -Djudge.problem=x         | did you mean --problem?
            verify --time-budget 3           | gridjudge verify has no option --time-budget
            verify --threads                 | --threads has no value
            verify --threads many            | --threads is "many"
            verify --threads 1 --threads 2   | --threads is given twice
            verify --incremental=yes         | --incremental is "yes"
            verify a b                       | there are 2 paths
            verify absent                    | there is no absent
            verify --class-path absent       | --class-path: there is no
            verify                           | holds no problem
            completion csh                   | name bash, zsh or fish
            """)
    void aMistakeIsAnErrorWithItsRemedy(String line, String message) {
        assertThat(printed(line, Main.ERROR)).contains(message).doesNotContain("Exception");
        assertThat(out.size()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void everyGoalHasHelpWithAllItsOptionsAndExamplesThatParse(Goal goal) {
        String help = printed(Spelling.word(goal) + " --help", Main.PASSED);
        goal.options().forEach(option -> assertThat(help).contains(Spelling.PLAIN.flag(option)));
        assertThat(help.lines().filter(line -> line.startsWith("  gridjudge ")))
                .isNotEmpty()
                .allSatisfy(example -> {
                    List<String> words = List.of(StringUtils.split(example.replaceFirst("[#<].*", "")));
                    assertThat(CommandLine.parse(words.subList(1, words.size()), folder)
                                    .goal())
                            .isEqualTo(goal);
                });
    }

    @ParameterizedTest
    @CsvSource({"--listen 4000, 4000, ''", "--listen 1000, true, 1000", "--fail-fast --listen=5 p, 5, p"})
    void anOptionWithoutAValueLeavesThePathAlone(String words, String port, String path) throws IOException {
        write("1000/1.in", "");
        CommandLine line = CommandLine.parse(List.of(("watch " + words).split(" ")), folder);
        assertThat(line.options()).containsEntry(Option.LISTEN, port);
        assertThat(line.path()).isEqualTo(path);
    }

    @Test
    void aPathIsAFolderOfProblemsAProblemOrASolution() throws IOException {
        write(
                "cup/judge.yaml",
                "limits: {time_limit: 17}",
                "cup/a/1.in",
                "7",
                "cup/a/1.ans",
                "7",
                "cup/a/good.py",
                "print(input())",
                "cup/a/bad.py",
                "print(0)",
                "cup/b/test/1.in",
                "",
                "cup/b/test/1.out",
                "2",
                "cup/b/b.py",
                "print(2)",
                "cup/b/notes.rb",
                "");
        assertThat(printed("verify cup", Main.FAILED))
                .contains("3 solutions judged", "Rerun: gridjudge verify cup --problem=a --solution=bad.py --case=1")
                .doesNotContain("mvn", "\u001B");
        assertThat(printed("verify cup/b", Main.PASSED)).contains("1 solution judged", "17 s");
        assertThat(printed("verify cup/a/good.py", Main.PASSED))
                .contains("1 solution judged", "17 s")
                .doesNotContain("bad.py");
        assertThat(printed("verify cup/b/notes.rb", Main.ERROR)).contains("no language is set up for it");
        assertThat(folder.resolve("cup/target/judge-reports")).exists();
        printed("run cup/a/good.py", Main.PASSED);
        assertThat(out).hasToString("7\n");
    }

    @Test
    void settingsSayWhereSourcesLieAndClassesComeByTheClassPath() throws IOException {
        write(
                "problems/judge.yaml",
                "sources: ['**/BOJ_{problem}.java']\nsourcepath: [my lib]",
                "problems/7/1.in",
                "",
                "problems/7/1.ans",
                "ok",
                "problems/7/judge.yaml",
                "solutions: [{main: Own}]",
                "my lib/util/Word.java",
                "package util; public class Word { public static String OK = \"ok\"; }",
                "week/BOJ_7.java",
                "class Main { public static void main(String[] a) { System.out.println(util.Word.OK); } }",
                "Own.java",
                "public class Own { public static void main(String[] a) { System.out.println(\"no\"); } }");
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-proc:none",
                        "-d",
                        "" + folder.resolve("classes"),
                        "" + folder.resolve("Own.java"));
        assertThat(printed("verify --class-path classes", Main.FAILED))
                .contains("2 solutions judged, 1 as expected", "--class-path=classes --problem=7");
        assertThat(printed("verify week/BOJ_7.java --class-path classes", Main.PASSED))
                .contains("1 solution judged");
        assertThat(printed("verify", Main.ERROR)).contains("say where it is with --class-path");
    }

    @ParameterizedTest
    @CsvSource({
        "new sum, sum, '. --problem=sum'",
        "new --problem sum, problems/sum, --problem=sum",
        "new problems/boj/sum, problems/boj/sum, --problem=boj/sum",
        "new cup/sum, cup/sum, --problem=cup/sum"
    })
    void aNewProblemIsMadeWhereItsPathSays(String line, String made, String next) {
        assertThat(printed(line, Main.PASSED)).contains("gridjudge add " + next.replace(". ", ""));
        assertThat(folder.resolve(made).resolve("Main.java")).exists();
    }

    @Test
    void aNewProblemJoinsTheOthers() throws IOException {
        write("cup/a/1.in", "");
        printed("new --problem b", Main.PASSED);
        assertThat(folder.resolve("b/Main.java")).exists();
        assertThat(printed("new b", Main.ERROR)).contains("already exists");
    }

    @Test
    void aProblemHasItsDefaultsHoweverItIsNamed() throws IOException {
        write(
                "cup/judge.yaml",
                "limits: {time_limit: 17}",
                "cup/day/a/judge.yaml",
                "",
                "cup/day/a/1.in",
                "",
                "cup/day/a/1.ans",
                "1",
                "cup/day/a/a.py",
                "print(1)");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("cup/day/a"));
        for (String path : List.of("cup/day", "link/a.py")) {
            assertThat(printed("verify " + path, Main.PASSED)).contains("day/a (17 s");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "test/sample-1.in, test/sample-1.out",
        "data/sample/1.in, data/sample/1.ans",
        "input/input00.txt, output/output00.txt"
    })
    void aFolderOfCasesStandsForItsProblem(String input, String answer) throws IOException {
        write("a/" + input, "7", "a/" + answer, "7", "a/main.py", "print(input())");
        String cases = "a/" + StringUtils.substringBeforeLast(input, "/");
        assertThat(printed("verify " + cases, Main.PASSED)).contains("main.py");
        assertThat(folder.resolve(cases + "/target")).doesNotExist();
    }

    @Test
    void anUnsolvedProblemStandsForItself() throws IOException {
        write("e/data/notes.csv", "", "e/other.py", "", "e/sum/1.in", "1", "e/sum/1.ans", "1", "new.txt", "2");
        printed("add e/sum --input new.txt --answer new.txt", Main.PASSED);
        assertThat(folder.resolve("e/sum/data/secret/new.in")).exists();
    }

    @Test
    void aLinkBesideCasesIsTheirSolution() throws IOException {
        write("p/1.in", "7", "p/1.ans", "7", "lib/shared.py", "print(input())");
        Files.createSymbolicLink(folder.resolve("p/a.py"), Path.of("../lib/shared.py"));
        assertThat(printed("verify p/a.py", Main.PASSED)).contains("a.py");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        test.py      | import subprocess; subprocess.run(["./a"], stdin=open("00.in")) | 1 solution judged
        run_tests.py | print("all cases are there")                                    | 1 solution judged
        test.py      | import os; os.system(""); print(input()) # not for pytest       | 2 solutions judged
        """)
    void aScriptThatRunsTestsIsNoSolution(String name, String text, String summary) throws IOException {
        write("00.in", "7", "00.out", "7", "a.py", "print(input())", name, text);
        assertThat(printed("verify", Main.PASSED)).contains(summary, name);
    }

    @Test
    void aTerminalGetsOneLineOfProgressAndColourUnlessThatIsUnwanted() throws IOException {
        write("1.in", "", "1.ans", "1", "a.py", "print(1)");
        run("verify", true, true);
        assertThat(out.toString(UTF_8)).contains("\u001B[32m").containsPattern("Judging 1 run[^\n]*\r\u001B\\[K");
        run("verify", true, false);
        assertThat(out.toString(UTF_8)).contains("1 as expected").doesNotContainPattern("\u001B\\[\\d*m");
    }
}
