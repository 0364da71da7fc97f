package io.gridjudge.judge.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFileHintsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20, output: 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7\u00A09  | 9       | UTF-8         | the input of 1 has an invisible character in line 1: U+00A0, no-break space
            7 9       | \u200B9 | UTF-8         | the answer of 1 has an invisible character in line 1: U+200B
            7 9       | 아홉    | x-windows-949 | the answer of 1 is not UTF-8
            """)
    void aFailureNamesWhatCannotBeSeenInTheCase(String input, String answer, String charset, String hint)
            throws IOException {
        work.write("p/1.in", input + "\n")
                .write("p/1.ans", (answer + "\n").getBytes(charset))
                .write("p/a.sh", "read a b; echo $b");

        assertThat(Workspace.only(work.judge()).message()).contains(hint);
    }

    @Test
    void anAnswerAboveTheOutputLimitIsNamedEvenWhereNoFailureIsShown() {
        work.write("p/1.ans", "ok\n".repeat(500_000)).write("p/submissions/ungraded/a.sh", "yes ok | head -500000");

        assertThat(work.judge().problems().get(0).warnings())
                .singleElement()
                .asString()
                .contains("1,500,000 bytes", "raise limits.output in problem.yaml to at least 2");
    }
}
