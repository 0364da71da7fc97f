package io.gridjudge.judge.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds every language to one table. A language's program does what its input asks for, so that it is compiled only once. */
class LanguagesTest {
    private static final Map<String, Verdict> TABLE = Map.of(
            "right", Verdict.AC,
            "wrong", Verdict.WA,
            "crash", Verdict.RTE,
            "spin", Verdict.TLE,
            "flood", Verdict.OLE,
            // Keeps 100 MiB, and makes 1,000 MiB of garbage.
            "garbage", Verdict.AC,
            "hoard", Verdict.MLE,
            // Deeper than the language's usual stack allows.
            "deep", Verdict.AC,
            "endless", Verdict.MLE);

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "java, java, javac",
        "cpp, cpp, g++",
        "python3, py, python3",
        "kotlin, kt, kotlinc",
        "rust, rs, rustc",
        "go, go, go",
        "javascript, js, node",
        "csharp, cs, mcs",
        "pypy3, py, pypy3"
    })
    void programsWithKnownVerdictsGetThem(String language, String extension, String compiler, @TempDir Path folder)
            throws Exception {
        Assumptions.assumeTrue(
                Executables.named(compiler).isPresent(),
                compiler + " is not installed, so " + language + " is not tested");
        Workspace work = new Workspace(folder)
                .write("judge.yaml", "languages: {" + language + ": builtin}")
                .write("p/problem.yaml", "limits: {time_limit: 20, output: 1}")
                .write("slow/problem.yaml", "limits: {time_limit: 0.5}")
                // What a project around the work directory may hold.
                .write("../package.json", "{\"type\": \"module\"}")
                .write("../go.mod", "module other\ngo 9.99\n");
        String program =
                IOUtils.toString(getClass().getResource("/known-verdicts/program." + extension + ".txt"), UTF_8);
        work.write("p/1000 번." + extension, program)
                .write("p/submissions/compile_error/broken." + extension, program + "\n) (");
        work.write("slow/judge.yaml", "solutions: [{source: '../p/1000 번." + extension + "'}]");
        TABLE.forEach((name, verdict) -> {
            String stem = (verdict == Verdict.TLE ? "slow/" : "p/") + name;
            work.write(stem + ".in", name + "\n").write(stem + ".ans", "ok 한\n");
        });

        // The sandbox only takes away, and the other tests run each language without it.
        Sandbox sandbox = NeedsBubblewrap.Check.works() ? Sandbox.ON : Sandbox.OFF;
        Results results = Workspace.call(work.config().sandbox(sandbox), Judge::verify);

        assertThat(results.errors()).isEmpty();
        assertThat(results.solutions()).allMatch(solution -> solution.language().equals(language));
        assertThat(Workspace.byName(results).get("compile_error/broken." + extension))
                .satisfies(broken -> {
                    assertThat(broken.verdict()).isEqualTo(Verdict.CE);
                    assertThat(broken.message()).contains("broken." + extension).doesNotContain(folder.toString());
                });
        List<CaseResult> runs = results.solutions()
                .flatMap(solution -> solution.casesRun().stream())
                .toList();
        assertThat(runs.stream().collect(Collectors.toMap(CaseResult::name, CaseResult::verdict)))
                .as(
                        "%s",
                        results.solutions().map(SolutionResult::message).toList()
                                + runs.stream()
                                        .map(run -> "\n" + run.describe())
                                        .toList()
                                        .toString())
                .isEqualTo(TABLE);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            kotlinc | kt | fun main() = println(word()) | fun word() = "ok" | fun unused() {}
            rustc | rs | mod helper; fn main() { println!("{}", helper::word()); } | pub fn word() -> &'static str { "ok" } | fn unused() {}
            go | go | package main; import "fmt"; func main() { fmt.Println(word()) } | package main;~func word() string { return "ok" } | package other
            node | js | console.log(require("./helper").word) | exports.word = "ok" |
            mcs | cs | class A { static void Main() { System.Console.WriteLine(1.Ok()); } } | static class Words { public static string Ok(this int n) { return "ok"; } } | class Unused {}
            """)
    void aHelperIsUsedAndSeenToChangeAndAFileWithoutMainIsNoProgram(
            String compiler, String extension, String main, String helper, String withoutMain, @TempDir Path folder) {
        Assumptions.assumeTrue(Executables.named(compiler).isPresent(), compiler + " is not installed");
        Workspace work = new Workspace(folder)
                .write("judge.yaml", "site: boj")
                .withCase("1", "", "ok")
                .write("p/a." + extension, main)
                .write("p/helper." + extension, helper.replace('~', '\n'));
        if (withoutMain != null) {
            work.write("p/submissions/compile_error/b." + extension, withoutMain);
        }
        try (Judge judge = Workspace.open(work.config())) {
            Selection incremental = new Selection().incremental(true);
            assertThat(Workspace.assertAsExpected(judge.verify(incremental))).hasSize(withoutMain == null ? 1 : 2);

            incremental.solutions("a.*");
            assertThat(Workspace.only(judge.verify(incremental)).cases()).allMatch(CaseResult::reused);

            work.write("p/helper." + extension, helper.replace('~', '\n').replace("\"ok\"", "\"no\""));
            assertThat(Workspace.only(judge.verify(incremental)).verdict()).isEqualTo(Verdict.WA);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            node | a.js | console.log("x".repeat(5e6)); process.exit();
            go | _[1]_test.go | package main; import ("fmt"; "strings"); func main() { fmt.Println(strings.Repeat("x", 5e6)) }
            """)
    void neitherAnEarlyExitNorAFilesNameChangesTheVerdict(
            String compiler, String file, String source, @TempDir Path folder) {
        Assumptions.assumeTrue(Executables.named(compiler).isPresent(), compiler + " is not installed");

        Results results = new Workspace(folder)
                .write("judge.yaml", "site: boj")
                .withCase("1", "", "x".repeat(5_000_000))
                .write("p/" + file, source)
                .judge();

        assertThat(Workspace.assertAsExpected(results)).hasSize(1);
    }

    @Test
    void aLanguageThatWasNotAskedForNeedsNoCompiler(@TempDir Path folder) {
        Results results = new Workspace(folder)
                .withLimits("time_limit: 5")
                .write("p/a.sh", "echo ok")
                .write("p/b.rs", "not Rust")
                .judge();

        assertThat(results.passed()).isTrue();
        assertThat(results.problems().get(0).notJudged())
                .singleElement()
                .asString()
                .contains("b.rs", "add \"rust: builtin\" under languages");
    }

    @Test
    void aKotlinDriverIsStartedBesideASubmissionsOwnMain(@TempDir Path folder) {
        assumeTrue(Executables.named("kotlinc").isPresent());
        Workspace work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/judge.yaml", "languages: {kotlin: builtin}")
                .write("p/include/kotlin/Main.kt", "fun main() = println(word())")
                .write("p/own.kt", "fun word() = \"ok\"\nfun main() = println(\"mine\")");
        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.AC);
    }
}
