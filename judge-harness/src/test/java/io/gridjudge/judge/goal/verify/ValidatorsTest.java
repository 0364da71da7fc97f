package io.gridjudge.judge.goal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorsTest {
    private static final String VALIDATOR = "p/output_validator/check.sh";
    private static final String LIMITS = "limits: {time_limit: 20}\n";

    private Workspace work;

    @BeforeEach
    void startWithOneCase(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    private SolutionResult judged(String script) throws IOException {
        return Workspace.byName(work.write("p/a.sh", script).judge()).get("a.sh");
    }

    @Test
    void aCustomValidatorGetsTheFormatsArgumentsAndItsMessageIsShown() throws IOException {
        work.write("p/1.yaml", "output_validator_args: [flag]\nargs: [arg]")
                .write(
                        VALIDATOR,
                        "read said; echo $(cat \"$1\" \"$2\") $4 $5 $said >\"${3}judgemessage.txt\"; [ $said = any ] && exit 42; exit 43");
        assertThat(judged("echo any").verdict()).isEqualTo(Verdict.AC);
        assertThat(judged("echo other").message()).isEqualTo("WA on 1: in ok flag other");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exit 0                          | has to exit with 42 or 43: exit status 0
            kill -SEGV $$                   | SIGSEGV
            sleep 30                        | did not end within 1 s
            touch "$3"nextpass.in; exit 42  | asks for pass 2 of 1
            """)
    void aValidatorThatMisbehavesIsAJudgeError(String validator, String message) throws IOException {
        work.write("p/problem.yaml", "limits: {time_limit: 20, validation_time: 1}")
                .write(VALIDATOR, validator);
        SolutionResult result = judged("echo ok");
        assertThat(result.verdict()).isEqualTo(Verdict.JE);
        assertThat(result.message()).contains(message);
    }

    @Test
    void legacyValidatorsRunOnlyWhenSwitchedOnAndAllMustAccept() throws IOException {
        work.write("p/problem.yaml", LIMITS)
                .write("p/output_validators/a.sh", "exit 42")
                .write("p/output_validators/b/b.sh", "exit 43");
        assertThat(judged("echo ok").verdict()).isEqualTo(Verdict.AC);
        assertThat(work.judge().problems().get(0).warnings())
                .singleElement()
                .asString()
                .contains("validation: custom");
        work.write("p/problem.yaml", LIMITS + "validation: custom");
        assertThat(judged("echo ok").message()).contains("the validator b rejects");
    }

    @Test
    void aFolderIsBuiltAndRunByItsOwnScriptsHoweverTheyWereSaved() throws IOException {
        work.write("p/output_validator/build", "#!/bin/sh\r\nprintf '#!/bin/sh\\nexit $(cat status)' >run\r\n")
                .write("p/output_validator/status", "43");
        assertThat(judged("echo ok").verdict()).isEqualTo(Verdict.WA);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read n; echo $((n + 1)); read bye; [ $bye = bye ] | AC  | ''
            read n; echo 0; read more && exit 0; exit 1       | WA  | validator: 7\\n solution: 0
            read n; echo 0; exit 1                            | WA  | solution: 0
            read n; echo 0; sleep 60                          | WA  | solution: 0
            read n; exit 1                                    | RTE | validator: 7
            read n; echo 8; read bye; exit 1                  | RTE | validator: bye
            read n                                            | WA  | validator: 7
            read n; echo 8; yes                               | OLE | solution: y
            """)
    void whoEndsFirstDecidesAnInteractiveRun(String solution, Verdict verdict, String exchange) throws IOException {
        work.write("p/problem.yaml", "type: interactive\nlimits: {time_limit: 20, output: 1}")
                .write(VALIDATOR, "echo 7; read n; [ \"$n\" = 8 ] || exit 43; echo bye; exit 42");
        SolutionResult result = judged(solution);
        assertThat(result.verdict()).as(result.message()).isEqualTo(verdict);
        assertThat(result.message()).contains(exchange.translateEscapes());
    }

    @ParameterizedTest
    @EnumSource(Meter.class)
    void twoSidesThatWaitForEachOtherAreATimeOut(Meter meter) throws IOException {
        work.write("p/problem.yaml", "validation: custom interactive\nlimits: {time_limit: 0.2}")
                .write(VALIDATOR, "read n; exit 43")
                .write("p/a.sh", "read n");
        assertThat(Workspace.call(work.config().meter(meter).threads(1), judge -> judge.verify(new Selection()))
                        .solutions())
                .singleElement()
                .satisfies(result -> {
                    assertThat(result.verdict()).isEqualTo(Verdict.TLE);
                    assertThat(result.message()).contains("is the output flushed?");
                });
    }

    @Test
    void aValidatorMayOpenItsInputLateAndRejectSlowly() throws IOException {
        work.write("p/problem.yaml", LIMITS + "type: interactive")
                .write(VALIDATOR, "sleep 0.5; read n </dev/stdin; [ $n = 1 ] && exit 42; exit 43");
        assertThat(judged("echo 1").verdict()).isEqualTo(Verdict.AC);
        assertThat(judged("echo 0; exit 1").verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aRequiredMessageIsLookedForInTheWholeJudgeMessageAndNowhereElse() throws IOException {
        work.write("p/submissions/wrong_answer/w.sh", "")
                .write("p/submissions/submissions.yaml", "wrong_answer/*: {message: rejects}");
        assertThat(work.write(VALIDATOR, "{ seq 99; echo rejects; } >\"$3\"judgemessage.txt; exit 43")
                        .judge()
                        .failures())
                .isEmpty();
        assertThat(work.write(VALIDATOR, "echo rejects >&2; exit 43").judge().failures())
                .singleElement()
                .asString()
                .contains("never said");
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "{name: easy, flags: x}"})
    void aLegacyGroupMayNameItsValidator(String flags) throws IOException {
        work.write("p/problem.yaml", LIMITS + "validation: custom")
                .write("p/testdata.yaml", "output_validator_flags: " + flags)
                .write("p/output_validators/easy.c", "#include \"shared.h\"\nint main(void) { return STATUS; }")
                .write("p/output_validators/shared.h", "#define STATUS 42")
                .write("p/output_validators/hard.sh", "exit 43");
        assertThat(judged("").verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void aSlowValidatorIsNotHeldAgainstTheSolution() throws IOException {
        work.write("p/problem.yaml", "type: interactive\nlimits: {time_limit: 0.2}")
                .write(VALIDATOR, "for i in $(seq 25); do echo $i; read n; sleep 0.1; done; exit 42");
        assertThat(judged("while read n; do echo $n; done").verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void eachPassGetsTheInputThatTheValidatorWrote() throws IOException {
        work.write("p/problem.yaml", LIMITS + "type: multi-pass").write(VALIDATOR, """
                read said
                [ -e "$3"seen ] || { touch "$3"seen; echo second >"$3"nextpass.in; exit 42; }
                [ $said = second ] && exit 42 || exit 43
                """);
        assertThat(judged("cat").verdict()).isEqualTo(Verdict.AC);
        assertThat(judged("echo first").message()).startsWith("WA on 1: pass 2:");
    }

    @Test
    void anInvalidInputBreaksTheProblemAndIsNamed() throws IOException {
        work.write("p/input_validators/v.sh", "read n; [ $n = $1 ] && exit 42; echo \"not $1\" >&2; exit 43")
                .write("p/a.sh", "echo ok");
        assertThat(work.write("p/testdata.yaml", "input_validator_args: {v: [in]}")
                        .judge()
                        .errors())
                .isEmpty();
        assertThat(work.withCase("2", "bad", "ok").judge().errors())
                .singleElement()
                .asString()
                .contains("2.in: is not a valid input", "not in");
    }

    @Test
    void theCasesThatTestValidatorsAreRun() throws IOException {
        work.write("p/input_validators/v.sh", "grep -qx in && exit 42")
                .write("p/a.sh", "echo ok")
                .write("p/data/invalid_input/crlf.in", "in\r\n")
                .withCase("data/invalid_output/x", "in", "ok")
                .write("p/data/invalid_output/x.out", "no")
                .withCase("data/valid_output/x", "in", "ok")
                .write("p/data/valid_output/x.out", "OK");
        assertThat(work.judge().errors()).isEmpty();
        work.write("p/data/invalid_input/crlf.in", "in\n")
                .write("p/data/invalid_output/x.out", "ok")
                .write("p/data/valid_output/x.out", "no");
        assertThat(work.judge().errors())
                .singleElement()
                .asString()
                .contains("no input validator rejects", "should be invalid, but it is accepted", "should be valid");
    }

    @Test
    void aValidatorFindsTheFilesBesideItsCase() throws IOException {
        List.of("1.hint", "1.in.hint", "1_key.txt", "words.txt").forEach(name -> work.write("p/" + name, ""));
        work.write(VALIDATOR, "cd \"${1%/*}\" && cat 1.hint 1.in.hint 1_key.txt words.txt && exit 42");

        assertThat(judged("").verdict()).isEqualTo(Verdict.AC);
    }
}
