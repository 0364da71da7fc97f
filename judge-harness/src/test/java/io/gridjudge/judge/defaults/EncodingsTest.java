package io.gridjudge.judge.defaults;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Verdict;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No encoding is guessed. */
class EncodingsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).write("judge.yaml", "limits: {time_limit: 20}");
    }

    private void writeSolutions(String comment, String printed, String encoding) {
        Charset charset = Charset.forName(encoding);
        work.withCase("1", "", printed)
                .write(
                        "p/a.c",
                        "#include <stdio.h> // %s\nint main() { puts(\"%s\"); }"
                                .formatted(comment, printed)
                                .getBytes(charset))
                .write("p/b.py", "# %s\nprint('%s')".formatted(comment, printed).getBytes(charset))
                .write(
                        "p/c.java",
                        Workspace.java("System.out.println(\"%s\"); /* %s */".formatted(printed, comment))
                                .getBytes(charset));
    }

    @ParameterizedTest
    @CsvSource({"Größe, windows-1252, cp1252", "정답, x-windows-949, cp949", "Ответ, windows-1251, cp1251"})
    void aSourceInAnotherEncodingIsAnErrorUntilThatIsNamed(String word, String encoding, String setting) {
        writeSolutions("", word, encoding);

        assertThat(work.judge().solutions()).hasSize(3).allSatisfy(solution -> {
            assertThat(solution.verdict()).isEqualTo(Verdict.CE);
            assertThat(solution.message()).contains(solution.name() + ":2:", "encoding:");
        });

        Workspace.assertAsExpected(
                work.write("p/judge.yaml", "encoding: " + setting).judge());
    }

    @Test
    void aCommentThatCannotBeDecodedDoesNoHarmEvenIfItEndsInABackslashsByte() {
        writeSolutions("表", "ok", "Shift_JIS");

        assertThat(Workspace.assertAsExpected(work.judge())).hasSize(3);
    }

    @Test
    void aByteOrderMarkComesBeforeTheSetting() {
        writeSolutions("", "Größe", "UTF-16");

        assertThat(Workspace.assertAsExpected(
                        work.write("p/judge.yaml", "encoding: cp949").judge()))
                .hasSize(3);
    }
}
