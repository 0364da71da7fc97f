package io.gridjudge.judge.goal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The finer rules of the package format: which program gets which arguments, files and limits, and which values are legal. */
class FormatRulesTest {
    private static final String CURRENT = "problem_format_version: 2025-09\n";
    private Workspace work;

    @BeforeEach
    void startWithOneCase(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20").write("p/a.sh", "echo ok");
    }

    private List<String> warningsOfASoundProblem() {
        Results results = work.judge();
        Workspace.assertAsExpected(results);
        return Workspace.texts(results.problems().get(0).warnings());
    }

    @Test
    void aCasesArgumentsAreTheSolutionsAlone() {
        work.write("p/1.yaml", "args: [ok]\noutput_validator_args: [strict]")
                .write("p/a.sh", "echo $1")
                .write("p/output_validator/v.sh", "[ \"$4,$#\" = strict,4 ] && grep -qx ok && exit 42; exit 43");

        assertThat(warningsOfASoundProblem()).isEmpty();
    }

    @Test
    void aPythonPackageRunsAsAModule() {
        work.write("p/output_validator/__init__.py", "ACCEPT = 42")
                .write("p/output_validator/words.py", "GOOD = 'ok'")
                .write(
                        "p/output_validator/__main__.py",
                        "from . import ACCEPT\nfrom .words import GOOD\nexit(ACCEPT if input() == GOOD else 43)")
                .write("p/submissions/wrong_answer/b.sh", "echo no");

        assertThat(warningsOfASoundProblem()).isEmpty();
    }

    @Test
    void aPythonPackageMayHaveTheNameOfOneOfPythonsModules() {
        work.write("p/submissions/accepted/bisect/__init__.py", "")
                .write("p/submissions/accepted/bisect/__main__.py", "from bisect import insort\nprint('ok')");

        assertThat(warningsOfASoundProblem()).isEmpty();
    }

    @Test
    void aStrayCopyOfHalfACaseOnlyGetsAWarning() {
        work.write("p/1 (copy).in", "").write("p/1 (old).ans", "");

        assertThat(warningsOfASoundProblem()).hasSize(2).allMatch(warning -> warning.contains("is not judged"));
    }

    @Test
    void aValidatorMayHaveFilesInCBesideCpp() {
        work.write("p/output_validator/status.c", "int status(int new) { return new == 'o' ? 42 : 43; }")
                .write(
                        "p/output_validator/v.cpp",
                        "#include <cstdio>\nextern \"C\" int status(int);\nint main() { return status(std::getchar()); }")
                .write("p/submissions/wrong_answer/b.sh", "echo no");

        assertThat(warningsOfASoundProblem()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2025-09, AC", "legacy, WA"})
    void theSubmittedFilesAreInTheWorkingDirectorySince2025(String version, Verdict verdict) {
        work.write("p/problem.yaml", "problem_format_version: " + version + "\nlimits: {time_limit: 20}")
                .write("p/a.sh", "[ -f a.sh ] && echo ok || echo none");

        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(verdict);
    }

    @Test
    void anOutputValidatorCanReadTheSubmission() {
        work.write("p/output_validator/v.sh", "grep -q 'echo ok' a.sh && exit 42; exit 43");

        assertThat(warningsOfASoundProblem()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, OLE", "yes, OLE", "false, AC"})
    void theFilesThatASolutionMayWriteCountTogether(String allowed, Verdict verdict) {
        work.write("p/problem.yaml", CURRENT + "limits: {time_limit: 20, output: 1}\nallow_file_writing: " + allowed)
                .write("p/a.sh", "mkdir d; for f in a b d/c; do head -c 500000 /dev/zero >$f; done; echo ok");

        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(verdict);
    }

    @Test
    void theLimitsOfOutputValidatorsDoNotBindInputValidators() {
        work.write("p/problem.yaml", CURRENT + "limits: {time_limit: 20, validation_time: 0.01}")
                .write("p/input_validators/v.sh", "sleep 1.5; exit 42");

        assertThat(warningsOfASoundProblem()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"printf ok, AC", "echo ok, AC", "printf 'ok ', WA"})
    void anAnswersOwnBytesAreAccepted(String solution, Verdict verdict) {
        work.write("p/1.ans", "ok")
                .write("p/1.yaml", "output_validator_args: [space_change_sensitive]")
                .write("p/a.sh", solution);

        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(verdict);
    }

    @Test
    void anExampleOutputThatFailsGetsAWarning() {
        work.withCase("data/sample/good", "", "ok")
                .write("p/data/sample/good.out", " OK\n")
                .withCase("data/sample/bad", "", "ok")
                .write("p/data/sample/bad.out", "no\n");

        assertThat(warningsOfASoundProblem()).singleElement().asString().contains("bad.out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        WRONG-ANSWER, RUN-ERROR | exit(1)     | true
        WRONG-ANSWER, RUN-ERROR | print("no") | true
        WRONG-ANSWER, RUN-ERROR | print("ok") | false
        correct, timelimit      | print("ok") | true
        correct, timelimit      | print("no") | false
        """)
    void aSourceMayAnnounceItsOwnResults(String results, String solution, boolean isMet) {
        work.write("p/submissions/mixed/b.py", "# @EXPECTED_RESULTS@: " + results + "\n" + solution);

        Results judged = work.judge();

        assertThat(Workspace.byName(judged)).containsKey("mixed/b.py");
        assertThat(judged.failures().isEmpty()).isEqualTo(isMet);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        grader_flags: no_errors       | ''
        grader_flags: no_eror         | unknown word "no_eror"
        range: -inf +Infinity         | ''
        """)
    void theLegacyGradersValuesAreNeverRefused(String setting, String warning) {
        work.write("p/problem.yaml", "type: scoring\nlimits: {time_limit: 20}").write("p/data/testdata.yaml", setting);

        assertThat(String.join("\n", warningsOfASoundProblem()))
                .contains(warning)
                .matches(text -> text.isEmpty() == warning.isEmpty());
    }

    @Test
    void aPatternThatMatchesNoCaseGetsAWarning() {
        work.write("p/submissions/accepted/b.sh", "echo ok")
                .write("p/submissions/submissions.yaml", "accepted/b.sh: {secret/none: {permitted: [AC]}}");

        assertThat(warningsOfASoundProblem()).singleElement().asString().contains("\"secret/none\" matches no case");
    }
}
