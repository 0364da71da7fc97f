package io.gridjudge.judge.defaults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.ForkedJudge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What could not be checked does not pass, and no answer rests on a draft alone. */
class IncompleteChecksTest {
    private static final String DOUBLES = "read n; echo $((2 * n))";
    private static final String SQUARES = "read n; echo $((n * n))";

    private final Lines console = new Lines();
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}")
                .withCase("1", "2", "4")
                .write("../new.txt", "3\n");
    }

    private AuthoringResult stress(Selection selection, Duration budget) {
        StressRequest request =
                new StressRequest(work.root().resolve("out")).seed(1).timeBudget(budget);
        return work.call(judge -> judge.stress(selection, request, console));
    }

    private AuthoringResult add(AddRequest request) {
        return work.call(
                judge -> judge.add(new Selection(), request.input(work.root().resolve("new.txt")), console));
    }

    private Audit audit(Duration budget) {
        return work.call(judge ->
                judge.audit(new Selection(), new AuditRequest(work.root().resolve("out")).timeBudget(budget), console));
    }

    @Test
    void aStressTestOfAHandfulOfInputsIsAnError() {
        work.write("p/a.sh", DOUBLES).write("p/b.sh", DOUBLES).write("p/generators/g.sh", "echo $1");

        assertThatThrownBy(() -> stress(new Selection(), Duration.ZERO))
                .hasMessageContainingAll("only 2 inputs", "timeBudget");
    }

    @Test
    void validatorsAndGeneratorsAreCompiledBeforeTheSearchBegins() {
        work.write("p/a.sh", DOUBLES).write("p/b.sh", DOUBLES);
        for (String broken : List.of("generators/z.py", "input_validators/v.py")) {
            work.write("p/generators/g.sh", "echo $1")
                    .write("p/generators/z.py", "")
                    .write("p/" + broken, "(");

            assertThatThrownBy(() -> stress(new Selection(), Duration.ZERO)).hasMessageContaining("cannot be built");
            assertThat(console.text()).doesNotContain("Testing");
        }
    }

    @Test
    void anAcceptedSolutionOutranksADraftAsTheReference() {
        work.write("p/a.sh", SQUARES)
                .write("p/b.sh", SQUARES)
                .write("p/submissions/accepted/z.sh", DOUBLES)
                .write("p/generators/g.sh", "echo 3");

        assertThat(stress(new Selection().solutions("a.sh"), Duration.ZERO).failures())
                .singleElement()
                .asString()
                .contains("a.sh gets WA");
        assertThat(console.text()).contains("against accepted/z.sh");
    }

    @Test
    void addTakesNoAnswerFromOneDraftAlone() {
        work.write("p/a.sh", SQUARES).write("p/submissions/wrong_answer/b.sh", SQUARES);

        assertThat(add(new AddRequest()).failures())
                .singleElement()
                .asString()
                .contains("only the draft a.sh", "AddRequest.answer", "reference");
        assertThat(work.file("p/data")).doesNotExist();

        assertThat(add(new AddRequest().reference("a.sh")).files()).hasSize(1);
    }

    @Test
    void aBruteForceCanOverruleDraftsThatAgree() {
        work.write("p/a.sh", SQUARES).write("p/b.sh", SQUARES).write("p/submissions/brute_force/c.sh", DOUBLES);

        assertThat(add(new AddRequest()).failures()).singleElement().asString().contains("brute_force/c.sh disagrees");
    }

    @Test
    void anAuditThatTriedNothingIsAnError() {
        work.write("p/a.sh", DOUBLES);
        assertThat(audit(Duration.ofMinutes(5)).errors())
                .singleElement()
                .asString()
                .contains("only Java");

        work.write("p/Main.java", Workspace.java("System.out.println(2 * new Scanner(System.in).nextInt());"));
        assertThat(audit(Duration.ZERO).errors()).singleElement().asString().contains("timeBudget");
    }

    @ParameterizedTest
    @CsvSource({"a.sh, cannot be run at HEAD", "other.sh, no solution is right at HEAD"})
    void aGateWithoutABaselineIsAnError(String oldName, String message) throws Exception {
        work.write("p/" + oldName, DOUBLES).write("p/judge.yaml", "languages: {shell: {compile: [no-such-compiler]}}");
        new ForkedJudge(work)
                .run(
                        "cd \"$ROOT\"; git init -q; git add problems; git -c user.name=t -c user.email=t@example.org commit -qm old");
        Files.delete(work.file("p/" + oldName));
        work.write("p/a.sh", DOUBLES).write("p/judge.yaml", "");
        JudgeConfig config = work.config().project(Project.of(List.of(), work.buildDirectory()));

        Comparison comparison = Workspace.call(
                config,
                judge -> judge.compare(
                        new Selection(),
                        new CompareRequest().rounds(2).baseline("HEAD").maxSlowdown(100),
                        console));

        assertThat(comparison.errors()).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-5", "data/secret/-5", "data/-negative/5", "tests/5"})
    void everyCaseIsJudged(String name) {
        work.write("p/a.sh", SQUARES).withCase(name, "-5", "-10");

        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aCaseThatWouldBeWorthNothingIsNeitherAddedNorJudged() throws IOException {
        FileTrees.removeQuietly(work.file("p"));
        work.write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring")
                .write("p/data/secret/all/test_group.yaml", "max_score: 100")
                .withCase("data/secret/all/1", "2", "4")
                .write("p/submissions/accepted/a.sh", DOUBLES)
                .write("p/submissions/wrong_answer/b.sh", SQUARES);

        assertThatThrownBy(() -> add(new AddRequest())).hasMessageContaining("caseName=secret/all/");
        add(new AddRequest().caseName("secret/all/"));
        assertThat(Workspace.byName(work.judge()).get("wrong_answer/b.sh").score())
                .isZero();

        work.withCase("data/secret/loose", "1", "2");
        assertThat(work.judge().errors()).singleElement().asString().contains("secret/loose would be worth nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problem.yaml | time_limit: 1         | under limits
            problem.yaml | validator_flag: x     | validator_flags
            problem.yaml | memory_limit: 64      | "memory" was probably meant
            problem.yaml | float_tolerance: 1e-9 | validator_flags: float_tolerance
            test_group.yml | args: [x]           | rename it
            """)
    void aSettingThatWouldBeLostIsAnError(String file, String text, String remedy) {
        work.write("p/a.sh", DOUBLES).write("p/" + file, text);

        assertThat(work.judge().errors()).singleElement().asString().contains(remedy);
    }
}
