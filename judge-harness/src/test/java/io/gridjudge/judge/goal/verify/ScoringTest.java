package io.gridjudge.judge.goal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    private static final String CURRENT = "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 20}";
    private static final String PARTIAL = "partially_accepted/a.sh";

    private Workspace work;

    /** The solution is wrong on the first case of group b only. */
    @BeforeEach
    void startWithTwoGroups(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL)
                .write("p/problem.yaml", CURRENT)
                .write("p/submissions/" + PARTIAL, "sed s/3/0/");
        List.of("sample/0", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4")
                .forEach(name -> work.withCase("data/" + name, name.replaceAll("\\D", ""), name.replaceAll("\\D", "")));
    }

    private SolutionResult judged() throws IOException {
        Results results = work.judge();
        assertThat(results.problems().get(0).error()).isNull();
        return Workspace.byName(results).get(PARTIAL);
    }

    private void groups(String file, String a, String b) {
        work.write("p/data/secret/a/" + file, a).write("p/data/secret/b/" + file, b);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {max_score: 30}                      | {max_score: 70}                           | 30
            {max_score: 30}                      | {max_score: 70, score_aggregation: sum}   | 65
            {max_score: 30}                      | {max_score: 70, score_aggregation: min}   | 30
            {max_score: 20}                      | {score_aggregation: sum}                  | 60
            {scoring: {score: 10, aggregation: min}} | {scoring: {score: 90, aggregation: sum}} | 55
            {accept_score: 5}                    | {accept_score: 7}                         | 11
            {accept_score: 5, grader_flags: min} | {accept_score: 7, on_reject: continue}    | 13
            {grader_flags: avg}                  | {on_reject: continue, reject_score: -3}   | 0
            """)
    void groupsAddUpAsTheirKeysSay(String a, String b, double score) throws IOException {
        groups("testdata.yaml", a, b);
        assertThat(judged().score()).isEqualTo(score);
    }

    @Test
    void aGroupScoresNothingUnlessThoseItRequiresPass() throws IOException {
        groups("test_group.yaml", "max_score: 30", "max_score: 70\nrequire_pass: secret/a");
        work.write("p/submissions/" + PARTIAL, "sed s/1/0/");
        assertThat(judged().score()).isZero();
    }

    @Test
    void groupsCountInTheOrderOfTheirNames() throws IOException {
        work.write("p/problem.yaml", "type: scoring").withCase("data/secret/a-hard/3", "3", "3");
        assertThat(judged().score()).isEqualTo(3);
    }

    @Test
    void aGroupMayNotBeWorthMoreThanAll() throws IOException {
        groups("test_group.yaml", "max_score: 100", "max_score: 150");
        assertThat(work.judge().errors()).singleElement().asString().contains("more than the 100 points");
        assertThat(work.write("p/data/secret/test_group.yaml", "score_aggregation: min")
                        .judge()
                        .errors())
                .isEmpty();
    }

    @Test
    void aPartialResultIsNeitherNothingNorEverything() throws IOException {
        groups("test_group.yaml", "max_score: 30", "max_score: 70");
        assertThat(judged().ok()).isTrue();
        work.write("p/submissions/" + PARTIAL, "cat");
        assertThat(judged().message()).contains("has the best score, 100");
        work.write("p/submissions/" + PARTIAL, "echo 0");
        assertThat(judged().message()).contains("is rejected as a whole");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo 0.5 >"$3"score_multiplier.txt; exit 42 | 50
            echo 10 >"$3"score.txt; exit 42             | 40
            echo 26 >"$3"score.txt; exit 42             |
            echo nan >"$3"score_multiplier.txt; exit 42 |
            echo 0 >"$3"score.txt; exit 43              |
            """)
    void aValidatorGivesScoresWithinTheRules(String validator, Double score) throws IOException {
        SolutionResult result = Workspace.byName(
                        work.write("p/output_validator/v.sh", validator).judge())
                .get(PARTIAL);
        assertThat(result.score()).isEqualTo(score);
        assertThat(result.verdict()).isEqualTo(score == null ? Verdict.JE : Verdict.AC);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {score: [20, 30], secret/a: {permitted: [AC], score: 30}, 'secret/b/{3,4}': {required: [WA]}} | WA on secret/b/3
            {score: 31}                   | it scores 30, and submissions.yaml expects 31
            {secret/b: {score: [1, 70]}}  | it scores 0 on secret/b
            {secret/a: {required: [TLE]}} | never got TLE on secret/a
            {message: Hello}              | never said "Hello"
            {sample: {permitted: [WA]}}   | it got AC on sample/0
            """)
    void theRulesOfSubmissionsYamlHoldAcrossShards(String rules, String message) throws IOException {
        groups("test_group.yaml", "max_score: 30", "max_score: 70");
        work.write("p/submissions/submissions.yaml", "'*/a.sh': " + rules);
        Results merged = ShardMerger.merge(
                List.of(work.judge(new Selection().shard("1/2")), work.judge(new Selection().shard("2/2"))));
        SolutionResult result = Workspace.byName(merged).get(PARTIAL);
        assertThat(result.message()).contains(message);
        assertThat(result.ok()).isEqualTo(message.startsWith("WA"));
    }
}
