package io.gridjudge.judge.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemFoldersTest {
    private Workspace work;

    static class Launchable {
        public static void main(String[] args) {}
    }

    static class Heir extends Launchable {}

    @BeforeEach
    void startWithTheSmallestProblem(@TempDir Path folder) {
        work = new Workspace(folder).write("p/1.in", "").write("p/1.out", "").write("p/Main.java", "");
    }

    private Problem read() {
        return work.folders().read("p");
    }

    @Test
    void theSmallestProblemHasTheDefaults() {
        Problem problem = read();
        assertThat(problem.limits()).isEqualTo(new Limits(Duration.ofSeconds(2), 256 * 1024, 8 << 20, null));
        assertThat(problem.cases()).extracting(TestCase::name).containsExactly("1");
        assertThat(problem.solutions()).extracting(Solution::name).containsExactly("Main.java");
        assertThat(problem.warnings()).isEmpty();
    }

    @Test
    void problemsLieAtAnyDepthAndTheOutermostFolderWins() {
        work.write("boj/gold 5/data/secret/1.in", "").write("judge.yaml", "").write(".hidden/1.in", "");
        assertThat(work.folders().names()).containsExactly("boj/gold 5", "p");
    }

    @Test
    void limitsComeFromTheNearestFileHoweverItWasSaved() {
        work.write("judge.yaml", "limits: {time_limit: 5, memory: 64}\nallowance: boj\n")
                .write("p/problem.yaml", "limits:\r\n\u00A0 time_limit:\u00A0'0.5'\r\n".getBytes(UTF_16))
                .write("p/a.c", "");
        Problem problem = read();
        assertThat(problem.solutions().stream().map(solution -> problem.withAllowance(problem.limits(), solution)))
                .containsExactly(
                        new Limits(Duration.ofSeconds(2), 144 * 1024, 8 << 20, null),
                        new Limits(Duration.ofMillis(500), 64 * 1024, 8 << 20, null));
    }

    @Test
    void validatorFlagsAreHandedDownAndOverridden() {
        work.write("p/problem.yaml", "validator_flags: case_sensitive")
                .write("p/data/testdata.yaml", "output_validator_flags: float_tolerance 1e-3")
                .write("p/data/g/b.yaml", "output_validator_args: [space_change_sensitive]\nargs: [x]");
        List.of("a.in", "a.ans", "b.in", "b.ans").forEach(name -> work.write("p/data/g/" + name, ""));
        List<TestCase> cases = read().cases();
        assertThat(cases)
                .extracting(test -> String.join(" ", test.settings().forOutputValidator()))
                .containsExactly(
                        "case_sensitive",
                        "case_sensitive float_tolerance 1e-3",
                        "case_sensitive space_change_sensitive");
        assertThat(cases.get(2).settings().forSolution()).containsExactly("x");
    }

    @Test
    void onlyTheLegacyFormatLetsASlowSolutionBeWrongToo() {
        work.write("p/submissions/time_limit_exceeded/Slow.java", "");
        assertThat(read().solutions().get(1).expectation().permitted()).contains(Verdict.WA);
        work.write("p/problem.yaml", "problem_format_version: 2025-09");
        assertThat(read().solutions().get(1).expectation().permitted()).doesNotContain(Verdict.WA);
    }

    @Test
    void eachRegisteredStrategyIsASolution() {
        work.write("p/judge.yaml", """
                solutions:
                  - main: io.gridjudge.judge.format.ProblemFoldersTest$Heir
                    strategies: example.Strategy
                    args: ["${strategy}", "${problem}/x"]
                    expect: {Heir: wrong_answer}
                  - source: Main.java
                    args: [y]
                """);
        List<Solution> solutions = read().solutions();
        assertThat(solutions).extracting(Solution::name).containsExactly("Launchable", "Heir", "Main.java");
        assertThat(solutions)
                .extracting(s -> s.expectation().name())
                .containsExactly("accepted", "wrong_answer", "accepted");
        assertThat(solutions.get(1).arguments()).containsExactly(Heir.class.getName(), work.root() + "/problems/p/x");
        assertThat(solutions.get(2).arguments()).containsExactly("y");
    }

    @Test
    void nothingThatLooksLikeACaseOrASolutionIsPassedOverInSilence() {
        List.of(
                        "p/tests/input2.txt",
                        "p/3.in.txt",
                        "p/a.kt",
                        "p/src/B.java",
                        "p/submissions/acepted/C.java",
                        "q/D.java")
                .forEach(name -> work.write(name, ""));
        work.write("p/problem.yaml", "nmae: x");
        assertThat(read().warnings().toString()).contains("tests/input2.txt", "3.in.txt", "did you mean \"name\"");
        assertThat(read().notJudged().toString()).contains("a.kt", "src/B.java", "did you mean \"accepted\"");
        assertThat(work.folders().warnings()).singleElement().asString().startsWith("q/D.java");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2.in         | ''                                  | 2.in: has no answer; add 2.ans
            2.ans        | ''                                  | 2.ans: has no input; add 2.in
            problem.yml  | ''                                  | problem.yml: would not be read
            problem.yaml | name: a\\n\\tlimits: b              | problem.yaml:2: not valid YAML
            problem.yaml | limits:\\n  memory: -1              | problem.yaml:2: memory is -1; give a number of MiB
            problem.yaml | limits:\\n  time_limit: 0           | problem.yaml:2: time_limit is 0
            problem.yaml | limits:\\n  time_limit: 2s          | problem.yaml:2: time_limit is "2s"; give a plain number
            problem.yaml | limits:\\n  memory: 1\\n  memory: 2 | problem.yaml:3: memory is given twice
            problem.yaml | limits:\\n  memory:64               | problem.yaml:1: limits must hold "key: value" lines
            problem.yaml | validator_flags: float_tolerance    | problem.yaml:1: float_tolerance needs a number
            problem.yaml | type: interactive                   | problem.yaml:1: this needs an output validator
            judge.yaml   | solution: []                        | judge.yaml:1: unknown key "solution"; did you mean "solutions"?
            judge.yaml   | solutions:\\n- main: a.B            | judge.yaml:2: class a.B is not on the project's class path
            judge.yaml   | solutions:\\n- main: io.gridjudge.judge.Workspace | has no main method
            judge.yaml   | solutions:\\n- source: X.java       | judge.yaml:2: there is no file
            judge.yaml   | solutions:\\n- {source: Main.java, expect: wrong} | judge.yaml:2: unknown expectation
            judge.yaml   | solutions:\\n- {source: Main.java, expect: {X: accepted}} | judge.yaml:2: unknown key "X"
            judge.yaml   | solutions:\\n- {source: Main.java, args: ["${x}"]} | judge.yaml:2: unknown variable ${x}
            judge.yaml   | solutions:\\n- {source: Main.java, strategies: a.B} | judge.yaml:2: every strategy would run the same
            judge.yaml   | solutions:\\n- {source: Main.java, strategies: a.B, args: ["${strategy}"]} | judge.yaml:2: no provider is registered
            judge.yaml   | solutions:\\n- source: Main.java\\n- source: Main.java | judge.yaml:3: two solutions are named
            judge.yaml   | allowance: {jav: {extra_time: 1}}   | judge.yaml:1: unknown key "jav"; did you mean "java"?
            judge.yaml   | languages: {ruby: {run: [ruby]}}    | judge.yaml:1: ruby needs extensions and run
            """)
    void aFaultIsNamedWithItsPlaceAndRemedy(String file, String content, String message) {
        work.write("p/" + file, content.translateEscapes());
        assertThatThrownBy(this::read).isInstanceOf(JudgeException.class).hasMessageContaining(message);
    }

    @Test
    void aLinkThatLeadsNowhereIsAnError() throws IOException {
        Files.createSymbolicLink(
                work.root().resolve("problems/p/data"), work.root().resolve("private"));
        assertThatThrownBy(this::read).hasMessageContaining("data: this link leads nowhere");
    }

    @Test
    void aSourceLeftOverFromAnEarlierBuildIsAnError() throws IOException {
        Path made =
                Files.writeString(Files.createDirectories(work.buildDirectory()).resolve("Made.java"), "");
        work.write("p/judge.yaml", "solutions: [{source: '${build}/Made.java'}]");
        assertThat(read().warnings()).isEmpty();
        Files.setLastModifiedTime(made, FileTime.fromMillis(0));
        assertThatThrownBy(this::read).hasMessageContaining("Made.java was not made in this run");
    }

    @Test
    void aFaultAmongTheGeneratorsDoesNotBreakTheProblem() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectory(work.file("p/generators")).resolve("lib"),
                work.root().resolve("gone"));
        assertThat(read().generators().unrunnable()).singleElement().asString().contains("leads nowhere");
    }

    @Test
    void aLinkInACircleIsAnError() throws IOException {
        Path problem = work.root().resolve("problems/p");
        Files.createSymbolicLink(problem.resolve("data"), problem);
        assertThatThrownBy(this::read).hasMessageContaining("leads in a circle");
    }
}
