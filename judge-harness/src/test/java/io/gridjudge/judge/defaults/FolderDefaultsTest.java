package io.gridjudge.judge.defaults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.result.Results;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plain folder is compared as on most sites, and a package as its format says. */
class FolderDefaultsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}")
                .withCase("data/secret/1", "", "YES\n1 2")
                .write("p/submissions/accepted/case.sh", "echo yes; echo 1 2")
                .write("p/submissions/accepted/lines.sh", "echo YES 1 2")
                .write("p/submissions/accepted/trailing.sh", "printf 'YES \\r\\n1 2\\n\\n'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            notes.txt            | ''                                        | WA WA AC | 256
            problem.yaml         | name: Plain                               | WA WA AC | 256
            judge.yaml           | validator_flags: tokens                   | AC AC AC | 256
            problem.yaml         | validator_flags: case_sensitive           | WA AC AC | 256
            data/test_group.yaml | 'output_validator_args: [float_tolerance, 1e-6]' | AC AC AC | 256
            problem.yaml         | problem_format_version: 2025-09           | AC AC AC | 2048
            problem.yaml         | license: cc0                              | AC AC AC | 2048
            .timelimit           | 20                                        | AC AC AC | 2048
            """)
    void theDefaultsFollowWhatTheFolderShows(String file, String text, String verdicts, long memoryMiB) {
        Results results = work.write("p/" + file, text).judge();

        assertThat(results.solutions().map(solution -> "" + solution.verdict())).containsExactly(verdicts.split(" "));
        assertThat(results.problems().get(0).limits().memoryKiB()).isEqualTo(memoryMiB * 1024);
    }

    @Test
    void aNearMissNamesTheOldComparison() {
        assertThat(work.judge().failures())
                .hasSize(2)
                .allMatch(failure -> failure.toString().contains("validator_flags: tokens"));
    }

    @Test
    @NeedsBubblewrap
    void whatWasImportedAsAPackageStaysOne() {
        work.call(judge -> judge.newProblem("q", work.file("p"), JudgeListener.NONE));

        assertThat(Workspace.assertAsExpected(work.judge(new Selection().problems("q"))))
                .hasSize(3);
    }

    @Test
    void aPagePastedAsPlainTextIsRefused() {
        work.write("../page.txt", "Sample Input 1\nCopy\n1\nSample Output 1\nCopy\n2\n");

        assertThatThrownBy(() ->
                        work.call(judge -> judge.newProblem("q", work.root().resolve("page.txt"), JudgeListener.NONE)))
                .hasMessageContainingAll("plain text", ".md");
        assertThat(work.file("q")).doesNotExist();
    }
}
