package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.report.json.ResultsFile;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Whole jobs, from the options to the files that are left. */
@Timeout(300)
class CommandTest {

    private Workspace work;
    private Shell shell;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder);
        shell = new Shell(work);
    }

    private Path report(String name) {
        return work.buildDirectory().resolve("judge-reports").resolve(name);
    }

    @Test
    void aProblemGrowsUpToACounterexample() throws Exception {
        work.write("../fresh.json", """
                {"name": "Fresh", "timeLimit": 3000, "memoryLimit": 64, "tests": [{"input": "1\\n", "output": "1\\n"}]}""")
                .write("judge.yaml", Workspace.SHELL)
                .write("../inputs/agreed.txt", "3\n")
                .write("../inputs/disputed.txt", "-3\n")
                .write("../inputs/invalid.txt", "x\n")
                .write("p/problem.yaml", "limits: {time_limit: 20}")
                .write("p/good.sh", "cat")
                .write("p/bad.sh", "tr -d -")
                .write("p/generators/g.sh", "echo -$(($1 % 90 + 1))")
                .write("p/input_validators/v.sh", "grep -qxE -- '-?[1-9][0-9]*' && exit 42");

        String printed = shell.run("""
                mvn judge:new -Djudge.problem=fresh -Djudge.from=fresh.json
                mvn judge:new -Djudge.problem=p # is refused
                mvn judge:add -Djudge.problem=p -Djudge.input=inputs # fails
                mvn judge:add -Djudge.problem=p -Djudge.seeds=1..2 -Djudge.size=3 -Djudge.reference=good.sh
                mvn judge:stress -Djudge.problem=fresh # is refused
                mvn judge:stress -Djudge.problem=p -Djudge.solution=bad.sh -Djudge.reference=good.sh -Djudge.stressSeed=1 -Djudge.save # fails
                """);

        assertThat(work.file("fresh/problem.yaml")).content().contains("time_limit: 3 ");
        assertThat(work.file("fresh/Main.java")).isRegularFile();
        assertThat(printed)
                .contains(
                        "p already exists",
                        "disputed.txt: the solutions disagree",
                        "invalid.txt is not a valid input",
                        "-Djudge.stressSeed=1");
        assertThat(work.file("p/data/secret").toFile().list((parent, name) -> name.endsWith(".in")))
                .containsExactlyInAnyOrder("agreed.in", "counterexample.in", "seed-1.in", "seed-2.in");
        assertThat(report("counterexample.in")).hasContent("-1");
        assertThat(work.file("p/data/secret/counterexample.ans")).hasContent("-1");
    }

    @Test
    void anAuditMutatesAClassOfTheProject() throws Exception {
        work.withCase("1", "3", "9")
                .write("p/judge.yaml", "solutions: [{main: Main}]")
                .write("judge.yaml", Workspace.SHELL)
                .write("p/generators/g.sh", "echo $((10000 * $2))")
                .write(
                        "../Main.java",
                        Workspace.java(
                                "long side = new Scanner(System.in).nextInt(); System.out.println(side * side);"));
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-g",
                        "-proc:none",
                        "-d",
                        "" + work.root().resolve("classes"),
                        "" + work.root().resolve("Main.java"));

        String printed = shell.run("mvn judge:audit -Djudge.maxInputs=4 -Djudge.save # fails");

        assertThat(printed).contains("p: its cases pass 1 wrong solution; ");
        assertThat(report("audit/p/1.in")).hasSameTextualContentAs(work.file("p/data/secret/audit-1.in"));
        assertThat(report("index.html")).content().contains("is worked out in int, not long");
    }

    @Test
    void shardsMergeOnlyWhenAllAreThere() throws Exception {
        work.withLimits("time_limit: 20").withCase("2", "", "no").write("p/submissions/wrong_answer/a.sh", "echo ok");

        String printed = shell.run("""
                mvn judge:verify -Djudge.shard=1/2 -Djudge.reportsDirectory=shards/1
                mvn judge:report -Djudge.from=shards # is refused
                mvn judge:verify -Djudge.shard=2/2 -Djudge.meter=portable
                mvn judge:report -Djudge.from=.
                """);

        assertThat(printed).contains("the results of shard 2/2 are missing", "sampled by the portable meter");
        Results merged = ResultsFile.read(report("results.json"));
        assertThat(merged.shard()).isNull();
        assertThat(Workspace.only(merged).cases())
                .extracting(CaseResult::verdict)
                .containsExactly(Verdict.AC, Verdict.WA);
        assertThat(report("results-2-of-2.json")).isRegularFile();
    }

    @Test
    @NeedsBubblewrap
    void everyStudentGetsARow() throws Exception {
        work.write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 20}")
                .withCase("data/secret/2", "2", "4")
                .withCase("data/secret/3", "3", "6")
                .write("p/submissions/ungraded/adds.py", "print(2 + int(input()))")
                .write("p/submissions/ungraded/broken.c", "oops")
                .write("p/submissions/ungraded/essay/answer.txt", "I would double it.")
                .write("p/submissions/ungraded/학생/main.py", "import twice")
                .write("p/submissions/ungraded/학생/twice.py", "print(2 * int(input()))");

        shell.run("mvn judge:verify -Djudge.failFast");

        assertThat(Files.readAllLines(report("results.csv")).stream()
                        .map(row -> String.join(" ", List.of(row.split(",", -1)).subList(1, 6))
                                .strip()))
                .containsExactly(
                        "solution verdict passed cases score",
                        "ungraded/adds.py WA 1 2 50",
                        "ungraded/broken.c CE 0 2",
                        "ungraded/학생 AC 2 2 100",
                        "ungraded/essay");
    }

    @Test
    void aRepositoryIsJudgedWhereItLiesAndItsFilesAreSelectedByName() throws Exception {
        work.write("judge.yaml", "allowance: boj")
                .write("../statement.md", "### 예제 입력 1\n```\n2 3\n```\n### 예제 출력 1\n```\n5\n```\n")
                .write("../silver/BOJ_01000.py", "print(5)")
                .write("../silver/BOJ_2000.py", "print()")
                .write("../gold/1000. A+B/wrong.py", "print(6)");

        String printed =
                shell.run("""
                mvn judge:new SOURCES -Djudge.problem=1000 -Djudge.from=statement.md
                mvn judge:verify SOURCES -Djudge.incremental # fails
                mvn judge:verify SOURCES -Djudge.incremental -Djudge.solution=silver
                mvn judge:verify SOURCES -Djudge.solution=wrong.py # fails
                """.replace("SOURCES", "'-Djudge.sources=**/BOJ_{problem}.py, **/{problem}.*/*.py'"));

        assertThat(work.file("1000/Main.java")).doesNotExist();
        assertThat(printed)
                .contains(
                        "with the allowance for python3",
                        "2 solutions judged, 1 as expected, 1 not; 1 compiled, not judged\n",
                        "1 solution judged, 1 as expected, 0 not; 1 compiled, not judged; 1 run reused",
                        "1 solution judged, 0 as expected, 1 not");
    }

    @Test
    void aPageBecomesABundle() throws Exception {
        work.write("judge.yaml", "site: boj")
                .write(
                        "../lib/util/Stars.java",
                        "package util; public class Stars { public static String of(int n) { return \"*\".repeat(n); } }")
                .write(
                        ".templates/Solution.java",
                        "package practice; import util.Stars; public class Solution { public static void main(String[] args) { System.out.println(Stars.of(2)); } }");
        FutureTask<String> watch =
                new FutureTask<>(() -> shell.run("mvn judge:watch -Djudge.listen=0 -Djudge.sourcepath=lib"));
        Thread thread = new Thread(watch);
        thread.start();
        try {
            String port = StringUtils.substringBetween(await("Watching for changes"), "127.0.0.1:", "\n")
                    .replaceFirst("\\D.*", "");
            HttpRequest page = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port))
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString("""
                            {"name": "Stars", "url": "https://judge.example/problem/2439", "timeLimit": 1000, "memoryLimit": 128,
                             "tests": [{"input": "2\\n", "output": " **\\n"}]}"""))
                    .build();
            HttpClient.newHttpClient().send(page, HttpResponse.BodyHandlers.discarding());
            await("still the file to start from");
            work.write("2439/Solution.java", Files.readString(work.file("2439/Solution.java")) + "\n// First try");
            await("only the spacing differs");
            work.write(
                    "2439/Solution.java",
                    Files.readString(work.file("2439/Solution.java")).replace("println(", "println(' ' + "));
            await("Judging passed");
        } finally {
            thread.interrupt();
            thread.join();
        }

        assertThat(shell.run("""
                cd problems/2439
                mvn judge:bundle -Djudge.sourcepath=../../lib
                java ../../target/judge-bundles/2439/Main.java
                """)).contains("The bundle gets AC on 1 case").endsWith(" **\n");
    }

    private String await(String text) throws InterruptedException {
        for (int tries = 0; tries < 4000 && !shell.printed().contains(text); tries++) {
            Thread.sleep(50);
        }
        assertThat(shell.printed()).contains(text);
        return shell.printed();
    }
}
