package io.gridjudge.judge.goal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagesTest {
    private Workspace work;

    @BeforeEach
    void startWithOneCase(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    @Test
    void programsOfSeveralFilesGetIncludedFilesAndConstants() throws IOException {
        Results results = work.write(
                        "p/problem.yaml",
                        "problem_format_version: legacy\nlimits: {time_limit: 20}\nconstants: {word: {value: ok, loud: OK}}")
                .write("p/include/default/data.txt", "{{word.loud}}")
                .write("p/include/python3/shared.py", "WORD = '{{word}}'")
                .write("p/submissions/accepted/reads.sh", "cat data.txt")
                .write("p/submissions/accepted/imports.py", "import shared; print(shared.WORD)")
                .write("p/submissions/accepted/py/start.py", "import other")
                .write("p/submissions/accepted/py/other.py", "print('ok' if __name__ != '__main__' else 'no')")
                .write("p/submissions/submissions.yaml", "accepted/py: {entrypoint: start.py}")
                .write(
                        "p/submissions/accepted/c/a.c",
                        "#include \"a.h\"\nint main(void) { int x[1][1] = {{0}}; say(); return x[0][0]; }")
                .write("p/submissions/accepted/c/a.h", "void say(void);")
                .write("p/submissions/accepted/c/b.c", "#include <stdio.h>\nvoid say(void) { puts(\"{{word}}\"); }")
                .write("p/submissions/accepted/java/src/start.java", Workspace.java("System.out.println(a.Word.OK);"))
                .write(
                        "p/submissions/accepted/java/src/a/Word.java",
                        "package a; public class Word { public static String OK = \"ok\"; }")
                .judge();
        assertThat(results.solutions())
                .hasSize(5)
                .allSatisfy(result ->
                        assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC));
    }

    @Test
    void aCasesFilesAreInTheWorkingDirectory() throws IOException {
        work.write("p/1.files/deep/word", "ok").write("p/a.sh", "cat deep/word");
        assertThat(work.judge().solutions())
                .singleElement()
                .extracting(SolutionResult::verdict)
                .isEqualTo(Verdict.AC);
    }

    @Test
    void aFoldersBareNameReplacesItsDefaultsAndMakesANewFolderKnown() throws IOException {
        work.write("p/submissions/wrong_answer/a.sh", "exit 1")
                .write("p/submissions/odd/b.sh", "echo no")
                .write(
                        "p/submissions/submissions.yaml",
                        "wrong_answer: {permitted: [RTE], required: [RTE]}\nodd: {required: [WA]}");
        assertThat(work.judge().solutions()).hasSize(2).allMatch(SolutionResult::ok);
    }

    @Test
    void whatCannotBeRunIsNamed() throws IOException {
        ProblemResult result = work.write("p/a.sh", "echo ok")
                .write("p/submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 'ok'")
                .write("p/input_validators/v.ctd", "EOF")
                .write("p/data/invalid_input/x.in", "")
                .write("p/statement/figure.py", "")
                .judge()
                .problems()
                .get(0);
        assertThat(result.notJudged()).singleElement().asString().contains("old.py: it is in python2");
        assertThat(Workspace.texts(result.warnings()))
                .hasSize(2)
                .anyMatch(line -> line.contains("v.ctd is not run"))
                .anyMatch(line -> line.contains("invalid_input/x is not run"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            testdata.yaml                | grading: custom                    | a custom grader is not supported
            test_group.yaml              | static_validation_score: 5         | static validation is not supported
            problem.yaml                 | type: submit-answer                | submit-answer is not supported
            problem.yaml                 | type: interactve                   | did you mean "interactive"
            domjudge-problem.ini         | special_compare = boolfind         | not in the package
            .timelimit                   | fast                               | .timelimit:1: the time limit is "fast"
            output_validator/v.kt        | ''                                 | cannot be run: no language
            1.yaml                       | output_validator_args: float_tolerance 1 float_absolute_tolerance 1 | given twice
            submissions/submissions.yaml | accepted/*: {permited: [AC]}       | did you mean "permitted"
            submissions/submissions.yaml | accepted/*: {permitted: [WA]}      | no verdict is permitted
            submissions/submissions.yaml | accepted/*: {score: 5}             | only a scoring problem
            """)
    void whatWouldDecideAVerdictWronglyBreaksTheProblem(String file, String content, String message)
            throws IOException {
        work.write("p/submissions/accepted/a.sh", "echo ok").write("p/" + file, content);
        assertThat(work.judge().errors()).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .timelimit           | \uFEFF3.5\\r\\n                | 3500 | false
            domjudge-problem.ini | name=x\\nTimeLimit = '7'       | 7000 | false
            problem.yaml         | name: no package               | 2000 | false
            problem_statement/a  | ''                             | 1000 | true
            problem.yaml         | {problem_format_version: 2025-09, limits: {time_resolution: 4}} | 4000 | true
            """)
    void theTimeLimitComesFromWhereThePackageKeepsIt(String file, String content, long millis, boolean derived)
            throws IOException {
        ProblemResult result = work.write("p/problem.yaml", "")
                .write("p/a.sh", "echo ok")
                .write("p/" + file, content.translateEscapes())
                .judge()
                .problems()
                .get(0);
        assertThat(result.limits().cpuMillis()).isEqualTo(millis);
        assertThat(result.timeLimitDerived()).isEqualTo(derived);
    }

    @ParameterizedTest
    @CsvSource({"legacy, 4000", "2025-09, 2000"})
    void aDerivedLimitFollowsTheVersionAndIgnoresFilters(String version, long millis) throws IOException {
        work.write("p/problem.yaml", "problem_format_version: " + version)
                .write("p/a.sh", "echo ok")
                .write(
                        "p/slow.c",
                        "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC * 0.65); puts(\"ok\"); }");
        assertThat(work.judge(new Selection().solutions("a.sh"))
                        .problems()
                        .get(0)
                        .limits()
                        .cpuMillis())
                .isEqualTo(millis);
    }

    @Test
    void aLimitWithTooLittleMarginIsReportedWithOneThatWouldDo() {
        Problem problem = work.write("p/submissions/accepted/a.sh", "")
                .write("p/submissions/time_limit_exceeded/b.sh", "")
                .folders()
                .read("p");
        BiFunction<Double, Double, List<Diagnostic>> warnings = (fast, slow) -> TimeLimitMargins.warnings(
                problem,
                problem.limits(),
                List.of(timed(problem, 0, Verdict.AC, fast), timed(problem, 1, Verdict.TLE, slow)));
        assertThat(warnings.apply(9_000.0, 31_000.0)).isEmpty();
        assertThat(warnings.apply(12_300.0, 60_000.0))
                .singleElement()
                .asString()
                .contains("a.sh took 12.300 s", "25 s would do");
        assertThat(warnings.apply(2_000.0, 21_000.0))
                .singleElement()
                .asString()
                .contains("b.sh took 21.000 s", "4 s would do");
        assertThat(warnings.apply(9_000.0, 21_000.0))
                .singleElement()
                .asString()
                .contains("no multiple of 1 s would do");
    }

    private static SolutionResult timed(Problem problem, int index, Verdict verdict, double millis) {
        CaseResult run = new CaseResult("1", verdict, millis, millis, 1L, "", false, false, null, List.of(), null);
        return SolutionVerdict.ofRuns(problem, problem.solutions().get(index), problem.limits(), List.of(run));
    }
}
