package io.gridjudge.judge.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineByLineTest {
    private static Optional<String> difference(Path folder, String answer, String output, String flags)
            throws IOException {
        return DefaultValidator.firstDifference(
                        Files.writeString(folder.resolve("answer"), answer),
                        Files.writeString(folder.resolve("output"), output),
                        ValidatorFlags.parse(List.of(flags.split(" "))))
                .map(DefaultValidator.Difference::message);
    }

    private static List<String> lines(String text) {
        return text.stripTrailing().lines().map(String::stripTrailing).toList();
    }

    @Test
    void itAgreesWithAComparisonOfWholeLines(@TempDir Path folder) throws IOException {
        Random random = new Random(2439);
        int accepted = 0;
        for (int i = 0; i < 3000; i++) {
            String answer = random.ints(random.nextInt(8), 0, 7)
                    .mapToObj(n -> "" + "aA  \t\n\n".charAt(n))
                    .collect(Collectors.joining());
            StringBuilder output = new StringBuilder(answer);
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(output.length() + 1);
                output.replace(
                        at,
                        Math.min(at + random.nextInt(2), output.length()),
                        List.of("", " ", "\n", "a").get(random.nextInt(4)));
            }
            boolean isSame = lines(answer).equals(lines(output.toString()));
            accepted += isSame ? 1 : 0;
            assertThat(difference(folder, answer, output.toString(), "line_by_line")
                            .isEmpty())
                    .as("[%s] against [%s]", output, answer)
                    .isEqualTo(isSame);
        }
        assertThat(accepted).isBetween(1000, 2500);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '1.0 2\\n' | '1.0000001 2 \\r\\n\\r\\n' |
            '1.0 2\\n' | '1.0000001\\n2\\n' | line 1: the line ends early
            '1\\n2\\n' | '1 2\\n' | line 1: the line is too long
            'x\\n 1\\n' | 'x \\n1.0\\n' | line 2: the white space differs
            '1\\n2\\n' | '1 ' | line 2: the output ends early
            """)
    void itWorksWithAToleranceAndSaysWhatDiffers(String answer, String output, String message, @TempDir Path folder)
            throws IOException {
        assertThat(difference(
                                folder,
                                answer.translateEscapes(),
                                output.translateEscapes(),
                                "line_by_line float_tolerance 1e-6")
                        .map(ProgramOutput::firstLine))
                .isEqualTo(Optional.ofNullable(message));
    }

    @Test
    void theDiffShowsLeadingSpacesAndEmptyLines(@TempDir Path folder) {
        Workspace work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "validator_flags: line_by_line")
                .withCase("1", "", " *\n**\nend")
                .write("p/a.sh", "printf '*\\n** \\n\\nend\\n\\n'");

        assertThat(Workspace.only(work.judge()).cases().get(0).explain())
                .contains("- 1 |  *", "+ 1 | *", "  2 | ** ", "+ 3 | ")
                .doesNotContain("+ 5");
    }
}
