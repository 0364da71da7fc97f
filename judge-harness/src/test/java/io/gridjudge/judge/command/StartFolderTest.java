package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartFolderTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(textBlock = """
            repo,                               repo,  repo/problems,  ''
            repo/problems,                      repo,  repo/problems,  ''
            repo/problems/boj,                  repo,  repo/problems,  boj
            repo/problems/boj/a*,               repo,  repo/problems,  boj/a\\*
            repo/problems/boj/a*/data/secret,   repo,  repo/problems,  boj/a\\*
            lone,                               lone,  lone,           ''
            empty,                              empty, empty/problems, ''
            """)
    void aFolderStandsForTheProblemsThatItLiesInOrHolds(String start, String top, String directory, String filter)
            throws IOException {
        for (String file : List.of(
                "repo/problems/judge.yaml", "repo/problems/boj/a*/data/secret/1.in", "lone/1.in", "empty/notes")) {
            FileUtils.touch(root.resolve(file).toFile());
        }

        assertThat(StartFolder.of(root.resolve(start)))
                .isEqualTo(new StartFolder(root.resolve(top), root.resolve(directory), filter));
    }
}
