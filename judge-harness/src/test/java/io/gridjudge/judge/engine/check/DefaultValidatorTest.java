package io.gridjudge.judge.engine.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.engine.check.DefaultValidator.Difference;
import io.gridjudge.judge.problem.ValidatorFlags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultValidatorTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a b\\n  | \\s A\\t\\r\\nb\\f\\13 |                          | true
            a b     | ab            |                                   | false
            a       | a a           |                                   | false
            1       | 1.0           |                                   | false
            Yes     | yes           | case_sensitive                    | false
            \\311   | \\351         |                                   | false
            a b\\n  | A b\\n        | space_change_sensitive            | true
            a b\\n  | a b           | space_change_sensitive            | false
            a b     | a\\tb         | space_change_sensitive            | false
            a       | \\sa          | space_change_sensitive            | false
            1       | 1.1           | float_absolute_tolerance 0.1      | true
            1       | 1.1000001     | float_absolute_tolerance 0.1      | false
            -200    | -2.02e2       | float_relative_tolerance 0.01     | true
            0       | 1e-9          | float_relative_tolerance 0.01     | false
            0       | 1e-9          | float_tolerance 1e-6              | true
            .5 5.   | +0.50 5       | float_tolerance 0                 | true
            16      | 0x10          | float_tolerance 1                 | false
            1       | 1d            | float_tolerance 1                 | false
            1       | nan           | float_tolerance 1                 | false
            inf     | INF           | float_tolerance 1                 | true
            1e400   | 2e400         | float_tolerance 1e-6              | false
            1       | 1e99999999    | float_tolerance 1e-6              | false
            1       | 1e99999999999 | float_tolerance 1e-6              | false
            """)
    void theFlagsDecideWhatMatches(String answer, String output, String flags, boolean accepted) throws IOException {
        assertThat(compare(answer.translateEscapes(), output.translateEscapes(), flags)
                        .isEmpty())
                .isEqualTo(accepted);
    }

    @Test
    void aDifferenceShowsBothLinesWithInvisibleBytes() throws IOException {
        assertThat(compare("1\n2 3\n", "1\n2 3\0\33[m\377\r\n", null))
                .contains("line 2: the output differs\nexpected: \"2 3\"\n     got: \"2 3\\x00\\x1B[m\\xFF\\r\"");
        assertThat(compare("1\n2\n", "1\n", null))
                .contains("line 2: the output ends early\nexpected: \"2\"\n     got: nothing more");
    }

    @Test
    void aLongLineIsCutAroundTheDifference() throws IOException {
        String half = "7".repeat(100_000);
        assertThat(compare(half + "1" + half, half + "2" + half, "float_tolerance 0")
                        .orElseThrow())
                .contains("77717777", "77727777")
                .hasSizeLessThan(300);
    }

    @Test
    void hugeNumbersAreStillNumbers() throws IOException {
        String zeros = "0".repeat(1_000_000);
        assertThat(compare(
                        "1 1 0 0 5",
                        "1." + zeros + "1 1" + zeros + "e-1000000 1e-999999999 -1e-" + "9".repeat(400) + " " + zeros
                                + "5",
                        "float_tolerance 1e-9"))
                .isEmpty();
        assertThat(compare("1" + zeros, "1" + zeros + "0", "float_tolerance 0.5"))
                .isPresent();
    }

    @Test
    void numbersAreReadAcrossBuffers() throws IOException {
        assertThat(compare("0.333333 ".repeat(5000), "0.3333334\n".repeat(5000), "float_tolerance 1e-6"))
                .isEmpty();
    }

    private Optional<String> compare(String answer, String output, String flags) throws IOException {
        return DefaultValidator.firstDifference(
                        Files.writeString(folder.resolve("answer"), answer, ISO_8859_1),
                        Files.writeString(folder.resolve("output"), output, ISO_8859_1),
                        ValidatorFlags.parse(flags == null ? List.of() : List.of(flags.split(" "))))
                .map(Difference::message);
    }
}
