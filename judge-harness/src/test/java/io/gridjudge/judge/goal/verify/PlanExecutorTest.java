package io.gridjudge.judge.goal.verify;

import static io.gridjudge.judge.Workspace.byName;
import static io.gridjudge.judge.result.Verdict.AC;
import static io.gridjudge.judge.result.Verdict.RTE;
import static io.gridjudge.judge.result.Verdict.WA;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanExecutorTest {
    private static final String WRONG = "submissions/wrong_answer/a.sh";

    private Workspace work;

    @BeforeEach
    void startWithThreeCases(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
        List.of("1", "2", "3")
                .forEach(n -> work.write("p/" + n + ".in", n + "\n").write("p/" + n + ".ans", n + "\n"));
    }

    @Test
    void aLaterCaseCanBreakAnExpectedFailure() throws IOException {
        work.write("p/" + WRONG, "read n; [ $n != 3 ]");
        SolutionResult result = byName(work.judge()).get("wrong_answer/a.sh");
        assertThat(result.cases()).extracting(CaseResult::verdict).containsExactly(WA, WA, RTE);
        assertThat(result.verdict()).isEqualTo(RTE);
        assertThat(result.ok()).isFalse();
    }

    @Test
    void aRequiredVerdictIsMissedOnlyWhenEveryCaseHasRun() throws IOException {
        work.write("p/" + WRONG, "cat");
        assertThat(work.judge(new Selection().cases("1,2")).failures()).isEmpty();
        assertThat(work.judge().failures()).singleElement().asString().contains("never got WA");
    }

    @Test
    void theSourceLimitIsExactAndBindsFilesOnly() throws IOException {
        work.write("p/problem.yaml", "limits: {code: 1, time_limit: 20}")
                .write(
                        "p/judge.yaml",
                        "solutions: [{main: 'io.gridjudge.judge.format.ProblemFoldersTest$Heir', expect: wrong_answer}]")
                .write("p/fits.sh", "cat" + "\n".repeat(1021))
                .write("p/submissions/source_limit_exceeded/long.sh", "cat" + "\n".repeat(1022));
        Results results = work.judge();
        assertThat(results.failures()).isEmpty();
        assertThat(byName(results).get("source_limit_exceeded/long.sh").message())
                .isEqualTo("source limit exceeded: it has 1,025 bytes; the limit is 1,024 bytes");
    }

    @Test
    void failFastLeavesTheRestUnrun() throws IOException {
        work.write("p/a.sh", "echo 1");
        Results results =
                Workspace.call(work.config().threads(1), judge -> judge.verify(new Selection().failFast(true)));
        assertThat(byName(results).get("a.sh").cases())
                .extracting(CaseResult::verdict)
                .containsExactly(AC, WA, null);
    }

    @Test
    void judgingNothingIsAnError() {
        assertThatThrownBy(work::judge).hasMessageContaining("nothing to judge");
        work.write("p/a.sh", "cat");
        assertThatThrownBy(() -> work.judge(new Selection().solutions("a.sh,b*")))
                .hasMessageContaining("\"b*\" matches nothing");
        assertThatThrownBy(() -> work.judge(new Selection().cases("4"))).hasMessageContaining("choose from 1, 2, 3");
        assertThatThrownBy(() -> Workspace.call(work.config().languages(List.of("jav")), Judge::verify))
                .hasMessageContaining("\"jav\" is unknown");
    }

    @Test
    void aMissingCompilerIsNamedAndItsLanguageCanBeLeftOut() throws IOException {
        work.write("p/judge.yaml", "languages: {c: {compile: [no-such-cc, '${source}']}}")
                .write("p/submissions/compile_error/a.c", "")
                .write("p/b.sh", "cat");
        assertThat(work.judge().errors()).singleElement().asString().contains("no-such-cc was not found");
        Results narrowed = Workspace.call(work.config().languages(List.of("shell")), Judge::verify);
        assertThat(narrowed.errors()).isEmpty();
        assertThat(Workspace.texts(narrowed.problems().get(0).notJudged()))
                .containsExactly("compile_error/a.c: JudgeConfig.languages leaves out c");
    }

    @Test
    void casesAsPeopleSaveThemJudgeAsCleanOnes() throws IOException {
        List<byte[]> forms = List.of(
                "é\r\n7\r\n".getBytes(UTF_8),
                "é\r7\r".getBytes(UTF_8),
                "\uFEFFé\n7\n".getBytes(UTF_8),
                "é\n7".getBytes(UTF_8),
                "é\r\n7".getBytes(UTF_16),
                "\uFEFFé\n7\n".getBytes(UTF_16LE));
        for (int i = 0; i < forms.size(); i++) {
            work.write("p/in" + i + ".in", forms.get(i)).write("p/in" + i + ".ans", "é\n7\n");
            work.write("p/ans" + i + ".in", "é\n7\n").write("p/ans" + i + ".ans", forms.get(i));
        }
        work.write("p/testdata.yaml", "output_validator_flags: space_change_sensitive")
                .write("p/a.sh", "cat");
        Results results = work.judge();
        assertThat(results.failures()).isEmpty();
        assertThat(results.problems().get(0).warnings())
                .hasSameSizeAs(forms)
                .first()
                .asString()
                .startsWith("in0.in has CRLF");
    }

    @Test
    void eachCaseGetsAFreshFolderAndNoneOfTheJudgesVariables() throws IOException {
        assertThat(System.getenv("CI_SECRET")).as("set by the POM").isNotNull();
        work.write("p/a.sh", "ls -A | grep -vx a.sh; touch left; env | grep CI_SECRET; cat");
        assertThat(work.judge().failures()).isEmpty();
        assertThat(work.buildDirectory()).isEmptyDirectory();
    }

    @Test
    void shardsRunEachCaseOnceAndMergeIntoAWholeRun() throws IOException {
        work.write("p/" + WRONG, "cat").write("p/b.sh", "echo 2").write("p/submissions/compile_error/c.java", "x");
        List<Results> shards = new ArrayList<>();
        for (int number = 1; number <= 4; number++) {
            shards.add(work.judge(new Selection().shard(number + "/4")));
        }
        assertThat(shards.stream()
                        .flatMap(shard -> byName(shard).values().stream())
                        .flatMap(s -> s.cases().stream()))
                .filteredOn(run -> run.verdict() != null)
                .hasSize(6);
        assertThat(ShardMerger.merge(shards))
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*cases\\.(cpuMillis|wallMillis|peakKiB)")
                .isEqualTo(work.judge());
        assertThatThrownBy(() -> ShardMerger.merge(shards.subList(1, 4))).hasMessageContaining("shard 1/4 are missing");
        for (String changed : List.of("p/b.sh", "p/" + WRONG)) {
            work.write(changed, "echo 3");
            shards.set(0, work.judge(new Selection().shard("1/4")));
            assertThatThrownBy(() -> ShardMerger.merge(shards)).hasMessageContaining("cases of p differ");
            work.write("p/b.sh", "echo 2");
        }
        shards.set(0, work.judge(new Selection().solutions("b.sh").shard("1/4")));
        assertThatThrownBy(() -> ShardMerger.merge(shards)).hasMessageContaining("judged different");
    }
}
