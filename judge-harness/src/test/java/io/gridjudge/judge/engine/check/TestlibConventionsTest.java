package io.gridjudge.judge.engine.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts stand in for programs that use testlib, whose header is not ours to keep. */
class TestlibConventionsTest {
    private static final String LIMITS = "limits: {time_limit: 20}\n";
    private final Lines console = new Lines();
    private Workspace work;

    @BeforeEach
    void startWithAChecker(@TempDir Path folder) {
        work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/judge.yaml", "checker: check.sh")
                .write("p/a.sh", "echo out");
    }

    private SolutionResult checkedBy(String checker) {
        return Workspace.only(work.write("p/check.sh", checker).judge());
    }

    @Test
    void aCheckerGetsInputOutputAndAnswerAndIsNoSolution() {
        assertThat(checkedBy("echo $# $(cat \"$@\") >&2; exit 1").message()).isEqualTo("WA on 1: 3 in out ok");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        exit 0                           | AC | ''
        exit 1                           | WA | check.sh rejects the output
        echo wrong format >&2; exit 2    | WA | wrong format
        echo printed; exit 4             | WA | printed
        exit 8                           | WA | rejects
        echo FAIL no answer >&2; exit 3  | JE | FAIL no answer
        exit 42                          | JE | status 42, which means nothing
        exit 5                           | JE | status 5, which means nothing
        kill -SEGV $$                    | JE | SIGSEGV
        python3 -c 1/0                   | JE | ZeroDivisionError
        echo points 2 >&2; exit 7        | JE | the problem has no scores
        echo points 0 >&2; exit 7        | WA | points 0
        exit 7                           | JE | gave no number
        """)
    void theExitStatusIsTheVerdict(String checker, Verdict verdict, String message) {
        SolutionResult result = checkedBy(checker);

        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.message()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        absolute | echo points 12.5 well done >&2; exit 7     | 12.5
        percent  | echo points 25 >&2; exit 7                 | 10
        fraction | echo points 0.5 >&2; exit 7                | 20
        percent  | echo 'partially correct (1) x' >&2; exit 1 | 0.4
        percent  | exit 0                                     | 40
        """)
    void pointsAreInTheUnitThatTheProblemNames(String unit, String checker, double score) {
        work.write("p/problem.yaml", LIMITS + "type: scoring")
                .write("p/data/test_group.yaml", "max_score: 40")
                .write("p/judge.yaml", "checker: check.sh\nchecker_points: " + unit);

        assertThat(checkedBy(checker).score()).isCloseTo(score, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        read q; echo ok     | AC | ''
        read q; echo other  | WA | the checker saw other
        read q; echo rude   | WA | the interactor is offended
        read q; echo broken | JE | a fault of its own
        """)
    void anInteractorWritesWhatTheCheckerReads(String solution, Verdict verdict, String message) {
        work.write("p/judge.yaml", "checker: check.sh\ninteractor: talk.sh")
                .write("p/a.sh", solution)
                .write("p/talk.sh", """
                    cat "$1"; read said; echo $said >"$2"
                    case $said in rude) echo the interactor is offended >&2; exit 1;; broken) exit 3;; esac
                    """);

        SolutionResult result =
                checkedBy("cmp -s \"$2\" \"$3\" && exit 0; echo the checker saw $(cat \"$2\") >&2; exit 1");

        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.message()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"partially correct (1)", "partially correct (100)", "Traceback (most recent call last):"})
    void anOutputThatTheCheckerQuotesCannotSwayTheVerdict(String output) {
        work.write("p/a.sh", "echo '" + output + "'");

        assertThat(checkedBy("echo got >&2; cat \"$2\" >&2; exit 1").verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aValidatorAcceptsWithZero() {
        work.write("p/judge.yaml", "checker: check.sh\nvalidator: {source: val.sh, args: in}")
                .write("p/check.sh", "")
                .write("p/val.sh", "grep -qx $1 || { echo FAIL odd >&2; exit 3; }");
        Workspace.assertAsExpected(work.judge());

        assertThat(work.withCase("2", "odd", "ok").judge().errors())
                .singleElement()
                .asString()
                .contains("val.sh did not exit with 0", "FAIL odd");
    }

    @Test
    void theCheckerAndAGeneratorsOwnArgumentsServeAddAndStress() {
        work.write("p/judge.yaml", "checker: check.sh\ngenerators: [{source: gen.sh, args: '-n=7 -seed=${seed}'}]")
                .write("p/gen.sh", "[ $# = 2 ] && echo $1")
                .write("p/check.sh", "grep -q out \"$2\" || { echo no way out >&2; exit 1; }")
                .write("p/b.sh", "grep -q 7 && echo lost || echo another way out")
                .write("../new.txt", "1\n");

        AuthoringResult added = work.call(judge ->
                judge.add(new Selection(), new AddRequest().input(work.root().resolve("new.txt")), console));
        AuthoringResult stressed = work.call(
                judge -> judge.stress(new Selection(), new StressRequest(work.root()).reference("a.sh"), console));

        assertThat(added.failures()).isEmpty();
        assertThat(stressed.failures()).singleElement().asString().contains("b.sh gets WA");
        assertThat(console.text()).contains("no way out");
    }

    @Test
    void aCheckerThatIsNotNamedIsPointedOut() {
        String checker = "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())";
        work.write("p/judge.yaml", "").write("p/checker.py", checker);
        assertThat(work.judge().problems().get(0).notJudged())
                .singleElement()
                .asString()
                .contains("\"checker: checker.py\"");

        work.write("p/output_validator/v.sh", "exit 0");
        assertThat(Workspace.only(work.judge()).message()).contains("\"checker: output_validator\"");

        work.write("p/judge.yaml", "checker: output_validator");
        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"testlib.h\"", "<testlib.h>"})
    void theHeaderComesFromTheProblem(String header) {
        work.write("p/judge.yaml", "checker: tools/check.cpp")
                .write("p/tools/check.cpp", "#include " + header + "\nint main() { return STATUS; }");
        assertThat(work.judge().toString()).contains("put testlib.h beside it, or in the problem's folder");

        work.write("p/testlib.h", "#define STATUS 0");
        assertThat(Workspace.assertAsExpected(work.judge())).containsOnlyKeys("a.sh");
    }
}
