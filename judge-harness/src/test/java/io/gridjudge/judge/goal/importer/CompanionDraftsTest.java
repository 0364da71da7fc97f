package io.gridjudge.judge.goal.importer;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.Problem.IoFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompanionDraftsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private void sent(int number, String title, String group, String url, String more) {
        work.write("../sent/" + number + ".json", """
                {"name": "%s", "group": "%s", "url": "%s", "timeLimit": 4000, "tests": [{"input": "1", "output": "1"}]%s}
                """.formatted(title, group, url, more));
    }

    private List<String> imported() {
        work.call(judge -> judge.newProblem(null, work.root().resolve("sent"), JudgeListener.NONE));
        return work.folders().names();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B2. Sum   | Codeforces - Round 1 | https://codeforces.com/contest/1900/problem/B2      | codeforces-1900/B2 | codeforces | 4
            B. Sum    | Codeforces - Round 1 | https://m1.codeforces.com/problemset/problem/1900/B | codeforces-1900/B  | codeforces | 4
            C - Sum   | AtCoder - ABC        | https://atcoder.jp/contests/abc042/tasks/arc058_a   | atcoder-abc042/C   | atcoder    | 4
            Sum       | CSES - Problem Set   | https://cses.fi/problemset/task/1068                | sum                | cses       | 4
            Problem 1 | USACO - Bronze       | http://www.usaco.org/index.php?page=viewproblem     | problem-1          | usaco      | 2
            Sum       | Kattis               | https://open.kattis.com/problems/sum                | sum                | kattis     | 4
            A. Sum    | Other - Spring Cup   | https://example.test/codeforces.com/contest/1/      | other-spring-cup/A | ''         | 4
            """)
    void theAddressGivesTheSiteAndTheContest(
            String title, String group, String url, String name, String site, int seconds) {
        sent(1, title, group, url, "");
        assertThat(imported()).containsExactly(name);
        assertThat(Yaml.read(work.file(name + "/judge.yaml"))
                        .get("site")
                        .map(Yaml::text)
                        .orElse(""))
                .isEqualTo(site);
        assertThat(work.folders().read(name).limits().cpuTime()).hasSeconds(seconds);
    }

    @Test
    void problemsOfOneTitleAreNumberedUnlessTheyAreOnePage() {
        sent(1, "Sum", "", "https://example.test/room#one/A", "");
        sent(2, "Sum", "", "https://example.test/room#two/A", "");
        sent(3, "Sum", "", "http://www.example.test/room#two/A", "");
        sent(4, "Sum", "", "", "");
        assertThat(imported()).containsExactly("sum", "sum-2", "sum-3");
        assertThat(imported()).hasSize(3);
    }

    @Test
    void anInputThatAPatternNamesComesOnTheStreams() {
        sent(
                1,
                "Sum",
                "",
                "",
                ", \"input\": {\"type\": \"regex\", \"pattern\": \"a.*\"}, \"output\": {\"type\": \"file\", \"fileName\": \"a.txt\"}");
        String name = imported().get(0);
        assertThat(work.folders().read(name).ioFiles()).isEqualTo(IoFiles.STANDARD);
    }
}
