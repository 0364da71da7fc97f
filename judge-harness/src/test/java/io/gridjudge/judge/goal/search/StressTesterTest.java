package io.gridjudge.judge.goal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.StressResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressTesterTest {
    private static final String LARGEST = "read n; tr ' ' '\\n' | sort -%s | tail -1";

    private final Lines console = new Lines();
    private Workspace work;

    @BeforeEach
    void startWithASolutionThatSortsNumbersAsText(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}")
                .withCase("data/sample/1", "1\n5", "5")
                .write("p/a.sh", LARGEST.formatted("n"))
                .write("p/b.sh", LARGEST.formatted("d"))
                .write("p/input_validators/v.sh", "read n; read all; set -- $all; [ $n -gt 0 -a $n = $# ] && exit 42")
                .write(
                        "p/generators/g.sh",
                        "echo $(($2 + 4)); echo $(for i in $(seq $(($2 + 4))); do echo $(($1 / i % 1500)); done)");
    }

    private Optional<String> stress(String reference, boolean save, int threads, int maxInputs) throws IOException {
        StressRequest request = new StressRequest(work.root())
                .timeBudget(Duration.ofHours(1))
                .maxInputs(maxInputs)
                .seed(7)
                .save(save);
        Optional.ofNullable(reference).ifPresent(request::reference);
        StressResult result = Workspace.call(
                work.config().threads(threads), judge -> judge.stress(new Selection(), request, console));
        new Reports(work.root(), FrontEnd.LIBRARY).write(result);
        return Workspace.texts(result.failures()).stream().findFirst();
    }

    private Optional<String> stress(String reference, boolean save) throws IOException {
        return stress(reference, save, 2, 1000);
    }

    @Test
    void aWrongAnswerIsShrunkAndSaved() throws IOException {
        assertThat(stress("a.sh", true)).get().asString().startsWith("b.sh gets WA");
        assertThat(Files.readString(work.root().resolve("counterexample.in"))).isIn("2\n2 10\n", "2\n10 2\n");
        assertThat(work.file("p/data/secret/counterexample.ans")).hasContent("10");
        assertThat(console.text())
                .contains("StressRequest.seed=7", "a.sh (the reference) says:\nE   10", "b.sh says:\nE   2");
    }

    @Test
    void oneSeedFindsOneInputWithAnyNumberOfThreads() throws IOException {
        stress(null, false, 1, 1000);
        stress(null, false, 3, 1000);
        assertThat(console.lines().stream().filter(line -> line.contains("shrinking it")))
                .hasSize(2)
                .satisfies(found -> assertThat(found.get(0)).isEqualTo(found.get(1)));
    }

    @Test
    void aDisputeThatNobodySettlesIsNotSaved() throws IOException {
        stress(null, true);
        assertThat(console.text()).contains("either may be right");
        assertThat(work.file("p/data/secret")).doesNotExist();
    }

    @Test
    void aCrashIsNotShrunkIntoAnotherFailure() throws IOException {
        work.write("p/b.sh", "read n; [ $n -ge 3 ] && exit 3; [ $n = 2 ] && exit 2; echo wrong");
        assertThat(stress("a.sh", false)).get().asString().startsWith("b.sh gets RTE");
        assertThat(work.root().resolve("counterexample.in")).hasContent("3\n0 0 0\n");
    }

    @Test
    void withoutAValidatorTheGeneratorsOwnInputIsSaved() throws IOException {
        Files.delete(work.file("p/input_validators/v.sh"));
        stress("a.sh", true);
        assertThat(work.root().resolve("counterexample.in")).content().startsWith("2\n");
        assertThat(work.file("p/data/secret/counterexample.in")).content().matches("(?s)([5-9]|\\d\\d+)\n.*");
    }

    @Test
    void solutionsThatAgreePass() throws IOException {
        work.write("p/b.sh", LARGEST.formatted("g"));

        assertThat(stress(null, false, 3, 10)).isEmpty();
        assertThat(console.text()).contains("No failure on 10 inputs");
        assertThat(work.root().resolve("stress.json"))
                .content()
                .containsIgnoringWhitespaces("\"inputsTried\": 10, \"counterexample\": null");

        work.write("p/generators/g.sh", "echo 1; echo 5");
        assertThatThrownBy(() -> stress(null, false, 3, 10)).hasMessageContaining("the same input every time");
    }

    @ParameterizedTest
    @CsvSource({"echo 2; echo 1, printed an invalid input", "exit 5, exit status 5"})
    void aFaultyGeneratorIsBlamedAndNotTheSolution(String generator, String message) {
        work.write("p/generators/g.sh", generator);
        assertThatThrownBy(() -> stress(null, false))
                .hasMessageContaining(message)
                .hasMessageContaining("g.sh");
    }

    @Test
    void whatWasFoundIsStoredAsData() throws IOException {
        stress("a.sh", false);
        JsonNode found =
                new ObjectMapper().readTree(work.root().resolve("stress.json").toFile());

        assertThat(found.fieldNames())
                .toIterable()
                .startsWith("formatVersion", "seed", "inputsTried", "counterexample");
        assertThat(found.get("seed").asInt()).isEqualTo(7);
        assertThat(found.get("counterexample")).hasToString("""
        {"solution":"b.sh","verdict":"WA","input":"counterexample.in","answer":"counterexample.ans"}""");
    }
}
