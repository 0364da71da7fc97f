package io.gridjudge.judge.goal.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.report.MarkdownRenderer;
import io.gridjudge.judge.report.ResultsDocument;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.StressResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The goals, on a problem that has a spec and no other generator or validator. */
@Timeout(600)
class SpecSearchTest {

    private final Lines console = new Lines();
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}")
                .withCase("data/sample/1", "1\n5", "5")
                .write("p/input.spec", "n: 1..400\na[n]: 1..99\n")
                .write("p/a.sh", "read n; tr ' ' '\\n' | sort -n | tail -1");
    }

    private StressResult stress(int maxInputs, UnaryOperator<StressRequest> more) {
        StressRequest request = more.apply(new StressRequest(work.root())
                .timeBudget(Duration.ofHours(1))
                .maxInputs(maxInputs)
                .seed(1));
        return work.call(judge -> judge.stress(new Selection(), request, console));
    }

    @ParameterizedTest
    @EnumSource
    void aPlantedFaultIsFoundAndShrunk(PlantedFault fault, @TempDir Path folder) throws IOException {
        work = fault.writeTo(folder);

        StressResult result = stress(3000, request -> request);

        assertThat(result.counterexample()).as(console.text()).isNotNull();
        assertThat(result.counterexample().verdict() + " "
                        + StringUtils.abbreviate(
                                Files.readString(folder.resolve("counterexample.in"))
                                        .replace('\n', '~'),
                                100))
                .matches(fault.expected);
    }

    @Test
    void aCaseThatBreaksTheSpecBreaksItsProblem() {
        work.withCase("data/secret/big", "2\n7 100", "100");

        assertThat(work.judge().errors())
                .singleElement()
                .asString()
                .contains("big.in:2:3: a is 100, and has to be from 1 to 99 (input.spec:2:1)");
    }

    @Test
    void aSolutionThatHasPassedOnlySamplesSaysSo() {
        Function<Results, String> table =
                results -> MarkdownRenderer.render(new ResultsDocument(results, FrontEnd.LIBRARY).document());

        assertThat(table.apply(work.judge())).contains("on samples only");
        assertThat(table.apply(work.withCase("data/secret/1", "1\n6", "6").judge()))
                .doesNotContain("on samples only");
    }

    @Test
    void addSavesTheExtremesAndTypicalInputs() throws IOException {
        AuthoringResult added =
                work.call(judge -> judge.add(new Selection(), new AddRequest().reference("a.sh"), console));

        assertThat(added.failures()).isEmpty();
        assertThat(added.files()).hasSizeBetween(10, 15);
        assertThat(work.file("p/data/secret/smallest.in")).hasContent("1\n1");
        assertThat(work.file("p/data/secret/largest-high-values.in"))
                .hasContent("400\n" + "99 ".repeat(400).strip());
        assertThat(work.judge().passed()).isTrue();
    }

    @Test
    void withoutAReferenceTheLargestInputsAreRunAndThePassSaysSo() {
        assertThat(stress(30, request -> request).summary())
                .matches("No failure on 30 inputs of up to 1,204 bytes; their answers were not checked");
        assertThat(console.text()).contains("W The answers were not checked");

        work.write("p/a.sh", "read n; [ $n -lt 390 ]");

        assertThat(stress(20, request -> request).counterexample())
                .isEqualTo(new StressResult.Counterexample("a.sh", Verdict.RTE, "counterexample.in", null));
        assertThat(work.root().resolve("counterexample.in")).content().matches("390\n[1 ]+\n");
    }

    @Test
    void aReferenceNeedNotCopeWithTheLargestInputs() {
        work.write("p/simple.sh", "read n; [ $n -lt 300 ] || exit 1; tr ' ' '\\n' | sort -n | tail -1");

        StressResult result = stress(40, request -> request.reference("simple.sh"));

        assertThat(result.passed()).isTrue();
        assertThat(result.extent().inputsUnchecked()).isPositive();
        assertThat(result.extent().largestCheckedBytes())
                .isLessThan(result.extent().largestBytes());
    }

    @Test
    void anInputThatIsLargeInAnotherFieldStillGoesToTheReference() {
        work.write("p/input.spec", "n: 1..10^9, k: 1..10^9\n")
                .withCase("data/sample/1", "1 1", "1")
                .write("p/submissions/brute_force/simple.sh", "read n k; [ $n -le 1000 ] && echo $((n * k))")
                .write("p/a.sh", "read n k; echo $((n * k % 2147483648))");

        assertThat(stress(2000, request -> request).counterexample().verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aValidatorBesideTheSpecFiltersItsInputs() {
        work.write("p/b.sh", "read n; [ $((n % 2)) = 1 ] && tr ' ' '\\n' | sort -d | tail -1")
                .write("p/input_validators/v.sh", "read n; [ $((n % 2)) = 1 ] && exit 42");

        assertThat(stress(500, request -> request.reference("a.sh"))
                        .counterexample()
                        .verdict())
                .isEqualTo(Verdict.WA);
        assertThat(work.root().resolve("counterexample.in")).content().startsWith("3\n");
    }

    @Test
    void aSpecWithFewInputsIsTriedWholeAndThenTheSearchEnds() {
        work.write("p/input.spec", "n: 1..1\na: 4..6\n").write("p/b.sh", "tail -1");

        assertThat(stress(1000, request -> request).summary()).endsWith("after which the spec gave no other");
    }

    @Test
    void whatOnlyAWarmJvmGetsWrongIsNotReported() {
        String largest =
                "Scanner in = new Scanner(System.in); in.nextInt(); System.out.println(in.tokens().mapToInt(Integer::parseInt).max().getAsInt()%s);";
        // A thread's number grows in a JVM that has run before.
        work.write("p/submissions/accepted/Main.java", Workspace.java(largest.formatted("")))
                .write(
                        "p/Main.java",
                        Workspace.java(largest.formatted(" + new Thread().getName().length() / 9 * 100")));
        FileUtils.deleteQuietly(work.file("p/a.sh").toFile());

        assertThat(Workspace.call(
                                work.config().threads(1),
                                judge -> judge.stress(
                                        new Selection(),
                                        new StressRequest(work.root())
                                                .timeBudget(Duration.ofHours(1))
                                                .maxInputs(16),
                                        console))
                        .passed())
                .isTrue();
    }

    @Test
    void anAuditFindsGapsWithASpecAlone() {
        work.write("p/input.spec", "n: 1..10^6\n")
                .withCase("data/sample/1", "3", "9")
                .write(
                        "p/Main.java",
                        Workspace.java(
                                "long side = new Scanner(System.in).nextInt(); System.out.println(side * side);"));
        FileUtils.deleteQuietly(work.file("p/a.sh").toFile());

        Audit audit = work.call(judge -> judge.audit(
                new Selection(),
                new AuditRequest(work.root()).timeBudget(Duration.ofHours(1)).maxInputs(60),
                console));

        assertThat(audit.problems().get(0).gaps())
                .singleElement()
                .extracting(AuditedProblem.Gap::inputStart)
                .isEqualTo("46341\n");
    }
}
