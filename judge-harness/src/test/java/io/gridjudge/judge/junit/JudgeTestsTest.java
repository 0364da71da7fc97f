package io.gridjudge.judge.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Workspace;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;
import org.junit.platform.testkit.engine.EventType;
import org.opentest4j.AssertionFailedError;

class JudgeTestsTest {
    @TempDir
    Path root;

    private Workspace workspace;

    /** Run only by the tests below. */
    static class Problems {
        static JudgeConfig config;

        @TestFactory
        Stream<DynamicNode> problems() {
            return JudgeTests.in(config);
        }
    }

    public static final class Echo {
        public static void main(String[] args) {
            System.out.println("ok");
        }
    }

    @BeforeEach
    void startWithTwoCases() {
        workspace = new Workspace(root).withLimits("time_limit: 10").withCase("2", "other", "ok");
    }

    /** Runs the factory in JUnit's own engine, and returns each test's result by its path. */
    private Map<String, TestExecutionResult> run() {
        Problems.config = new JudgeConfig(workspace.file(""));
        Map<String, TestExecutionResult> results = new LinkedHashMap<>();
        Deque<String> path = new ArrayDeque<>();
        EngineExecutionResults execution = EngineTestKit.engine("junit-jupiter")
                .selectors(DiscoverySelectors.selectClass(Problems.class))
                .execute();
        for (Event event : execution.allEvents().list()) {
            if (event.getType() == EventType.STARTED) {
                path.addLast(event.getTestDescriptor().getDisplayName());
            } else if (event.getType() == EventType.FINISHED) {
                TestExecutionResult result = event.getRequiredPayload(TestExecutionResult.class);
                if (event.getTestDescriptor().isTest() || result.getThrowable().isPresent()) {
                    results.put(path.stream().skip(3).collect(Collectors.joining(" > ")), result);
                }
                path.removeLast();
            }
        }
        return results;
    }

    private static Throwable thrown(TestExecutionResult result) {
        return result.getThrowable().orElse(null);
    }

    @Test
    void eachCaseIsATestAndAWrongAnswerCarriesBothTexts() {
        workspace.write("p/a.sh", "read word; [ $word = in ] && echo ok || echo no");
        long processes = ProcessHandle.current().descendants().count();
        Map<String, TestExecutionResult> results = run();

        assertThat(results.keySet()).containsExactly("p > a.sh > 1", "p > a.sh > 2");
        assertThat(thrown(results.get("p > a.sh > 1"))).isNull();
        assertThat(thrown(results.get("p > a.sh > 2"))).isInstanceOfSatisfying(AssertionFailedError.class, failure -> {
            assertThat(failure).hasMessageStartingWith("p, a.sh: WA on 2");
            assertThat(failure.getExpected().getStringRepresentation()).isEqualToIgnoringNewLines("ok");
            assertThat(failure.getActual().getStringRepresentation()).isEqualToIgnoringNewLines("no");
        });
        assertThat(ProcessHandle.current().descendants().count()).isLessThanOrEqualTo(processes);
    }

    @Test
    void aSolutionThatShouldFailIsOneTestOfThat() {
        workspace
                .write("p/submissions/wrong_answer/a.sh", "echo no")
                .write("p/submissions/wrong_answer/b.sh", "echo ok");
        Map<String, TestExecutionResult> results = run();

        assertThat(results).hasSize(2);
        assertThat(thrown(results.get("p > wrong_answer/a.sh > expected wrong_answer")))
                .isNull();
        assertThat(thrown(results.get("p > wrong_answer/b.sh > expected wrong_answer")))
                .isInstanceOf(AssertionFailedError.class);
    }

    @Test
    void aCompileErrorFailsEveryCase() {
        workspace.write("p/Main.java", Workspace.java("int x"));
        assertThat(run().values())
                .hasSize(2)
                .allSatisfy(result -> assertThat(thrown(result))
                        .isInstanceOf(AssertionFailedError.class)
                        .hasMessageContaining("';' expected"));
    }

    @Test
    void aFaultOfTheProblemIsAnErrorAndNoFailure() {
        workspace
                .write("p/a.sh", "echo ok")
                .write("p/output_validator/v.sh", "exit 7")
                .write("q/problem.yaml", "limits: [");
        Map<String, TestExecutionResult> results = run();

        assertThat(results.keySet()).containsExactly("p > a.sh > 1", "p > a.sh > 2", "q > problem");
        assertThat(results.values())
                .allSatisfy(result -> assertThat(thrown(result)).isInstanceOf(JudgeException.class));
    }

    @Test
    void aFolderWithNothingToJudgeNeverPasses() {
        assertThat(run().values())
                .singleElement()
                .satisfies(result -> assertThat(thrown(result)).hasMessageContaining("nothing to judge"));
    }

    @Test
    void classesComeFromTheTestsClassPathAndNamesAreNoGlobs() {
        workspace
                .write("p/judge.yaml", "solutions: [{name: 'a,*', main: '%s'}]".formatted(Echo.class.getName()))
                .write("p/a.sh", "echo no")
                .write("p/b.kt", "");
        Map<String, TestExecutionResult> results = run();

        assertThat(thrown(results.get("p > a,* > 1"))).isNull();
        assertThat(thrown(results.get("p > a.sh > 1"))).isInstanceOf(AssertionFailedError.class);
        assertThat(results.get("p > b.kt").getStatus()).isEqualTo(TestExecutionResult.Status.ABORTED);
    }

    @Test
    void whatNoSingleCaseShowsIsTestedToo() {
        workspace
                .write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 10}")
                .write("p/submissions/partially_accepted/a.sh", "echo ok")
                .write("p/submissions/submissions.yaml", "partially_accepted: {permitted: [AC]}")
                .write("unsolved/1.in", "1\n")
                .write("unsolved/1.ans", "1\n");
        Map<String, TestExecutionResult> results = run();

        assertThat(thrown(results.get("p > partially_accepted/a.sh > expected partially_accepted")))
                .hasMessageContaining("has the best score");
        assertThat(results.get("unsolved > problem").getStatus()).isEqualTo(TestExecutionResult.Status.ABORTED);
    }
}
