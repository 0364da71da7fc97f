package io.gridjudge.judge.goal.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RankingTest {
    private static final List<TestCase> CASES = Stream.of("small", "large")
            .map(name -> new TestData(List.of(), List.of(), Map.of(), null).newCase(name, Path.of(name), Path.of(name)))
            .toList();

    /** Takes the times on the two cases, and gives each round a little noise of its own. */
    private static Samples contender(String name, double... millis) {
        Samples contender = new Samples(
                new Solution(
                        name,
                        new Code.MainClass(name, List.of(), Language.JAVA, UTF_8),
                        List.of(),
                        Solution.ACCEPTED,
                        List.of()),
                false);
        Random random = new Random(name.hashCode());
        for (int round = 0; round < 10; round++) {
            contender.startRound();
            for (double time : millis) {
                double noisy = time * random.nextDouble(0.97, 1.03);
                contender.add(
                        new CaseResult("", Verdict.AC, noisy, time, 1L, "", false, false, null, List.of(), null),
                        noisy);
            }
        }
        return contender;
    }

    @Test
    void thoseThatCannotBeToldApartShareARankAndAnotherWinnerIsNamed() {
        Ranking ranking = new Ranking(
                CASES, List.of(contender("slow", 10, 900), contender("a", 50, 100), contender("b", 50, 101)), null);
        assertThat(ranking.solutions()).extracting(ComparedSolution::rank).containsExactly(1, 1, 3);
        assertThat(ranking.solutions().get(2).heaviestCaseRatio()).isBetween(8.5, 9.5);
        assertThat(ranking.heaviestCase()).isEqualTo("large");
        assertThat(ranking.otherWinners()).singleElement().asString().endsWith("slow is fastest on small");
    }

    @Test
    void theGateFailsOnlyWhenTheWholeIntervalIsAboveIt() {
        Ranking ranking = new Ranking(
                CASES,
                List.of(contender("edge", 55, 55), contender("over", 65, 65), contender("young", 99, 99)),
                Map.of("edge", contender("x", 50, 50), "over", contender("y", 50, 50)));
        Comparison comparison = new Comparison(
                "kernel",
                "main",
                1.1,
                List.of(new ComparedProblem("p", null, 10, null, Map.of(), List.of(), ranking.solutions())),
                false);
        assertThat(comparison.failures()).singleElement().asString().startsWith("p, over: takes 1.");
        assertThat(ranking.solutions().get(2).baseline().status()).isEqualTo("new");
    }

    @Test
    void aLowScoreIsAFailureAndAProblemThatIsLeftOutIsNamed(@TempDir Path folder) throws IOException {
        Workspace work = new Workspace(folder)
                .withLimits("")
                .write("p/problem.yaml", "{problem_format_version: 2025-09, type: scoring, limits: {time_limit: 20}}")
                .write("p/output_validator/v.sh", "cat >\"$3\"score_multiplier.txt; exit 42")
                .write("p/submissions/submissions.yaml", "accepted: {score: 100}")
                .write("p/submissions/accepted/cheap.sh", "echo 0")
                .write("q/1.in", "")
                .write("q/1.ans", "")
                .write("q/a.kt", "");
        Comparison comparison =
                work.call(judge -> judge.compare(new Selection(), new CompareRequest().rounds(1), JudgeListener.NONE));
        assertThat(comparison.failures()).singleElement().asString().contains("it scores 0");
        assertThat(comparison.problems().get(1).notes()).anyMatch(note -> note.startsWith("Not run: a.kt"));
    }

    @Test
    void everyAnswerIsCheckedAndASolutionThatFailsIsNotRanked(@TempDir Path folder) throws IOException {
        Path runs = folder.resolve("runs");
        Workspace work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/flaky.sh", "echo >>'" + runs + "'; [ $(wc -l <'" + runs + "') -lt 3 ] && echo ok || echo no")
                .write("p/good.sh", "echo ok")
                .write("p/submissions/wrong_answer/bad.sh", "");
        Comparison comparison =
                work.call(judge -> judge.compare(new Selection(), new CompareRequest().rounds(4), JudgeListener.NONE));
        ComparedProblem problem = comparison.problems().get(0);
        assertThat(problem.rounds()).isEqualTo(4);
        assertThat(problem.solutions())
                .extracting(ComparedSolution::name, ComparedSolution::rank)
                .containsExactly(tuple("good.sh", 1), tuple("flaky.sh", null));
        assertThat(problem.emptyProgramMillis()).containsOnlyKeys("shell");
        assertThat(comparison.failures()).singleElement().asString().contains("flaky.sh: WA on 1");
    }
}
