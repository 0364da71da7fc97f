package io.gridjudge.judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.ForkedJudge;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Globs;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each slip gets its cause and remedy, and breaks no other problem. */
class BadInputTest {
    private Workspace work;

    @BeforeEach
    void startWithTwoProblems(@TempDir Path folder) {
        work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/a.sh", "echo ok")
                .write("q/1.in", "\n")
                .write("q/1.ans", "ok\n")
                .write("q/a.sh", "echo ok");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problem.yaml   | limits: {time_limit: 3000}            | if you meant 3000 ms, write 3
            problem.yaml   | limits: {memory: 131072}              | if you meant 131072 KiB, write 128
            problem.yaml   | validator_flags: float_tolerance 1e9  | did you mean 1e-9?
            input_validator/v.sh | ''                              | did you mean "input_validators"?
            data/9.yaml    | ''                                    | have the name of its input
            problems.yaml  | ''                                    | rename it to problem.yaml
            submissions.yaml | ''                                  | belongs in the folder submissions
            """)
    void aSettingThatIsProbablyASlipGetsAWarning(String file, String content, String warning) {
        work.write("q/" + file, content.translateEscapes());

        assertThat(work.folders().read("q").warnings())
                .singleElement()
                .asString()
                .contains(warning);
    }

    @Test
    void ofTwoPatternsTheOneThatFindsAProblemCounts() {
        work.write("../src/to_q.sh", "echo ok").write("../src/to_q_fast.sh", "echo no");

        Results results = Workspace.call(
                work.config().sources(List.of("src/to_{problem}.sh", "src/to_{problem}_*.sh")), Judge::verify);

        assertThat(results.problems()).extracting(ProblemResult::name).containsExactly("p", "q");
        assertThat(results.failures()).singleElement().asString().startsWith("q, src/to_q_fast.sh: WA");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ln -s nowhere q/2.in                         | leads nowhere
            ln -s nowhere r                              | leads nowhere
            ln -s . q/data                               | in a circle
            mkdir r; ln -s .. r/up                       | in a circle
            touch $(printf 'q/\\377.in q/\\377.ans')     | does not fit the encoding
            mkdir $(printf '\\377')                      | does not fit the encoding
            mkdir -p q/data/$(seq -s / 500)              | more than 200 deep
            mkfifo q/problem.yaml                        | cannot be read
            """)
    void aBrokenFolderBreaksOnlyItself(String damage, String cause) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", damage)
                        .directory(work.file("").toFile())
                        .start()
                        .waitFor())
                .isZero();

        Results results = work.judge();

        assertThat(results.errors()).singleElement().asString().contains(cause);
        assertThat(Workspace.byName(results).get("a.sh").verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void aDeadLinkThatNoVerdictDependsOnIsOnlyMentioned() throws IOException {
        Files.createSymbolicLink(work.file("p/problem.pdf"), Path.of("nowhere"));

        Results results = work.judge();

        assertThat(results.passed()).isTrue();
        assertThat(results.problems().get(0).warnings())
                .singleElement()
                .asString()
                .startsWith("problem.pdf is not read");
    }

    @Test
    void inputPastALimitIsRefusedInOneLineAndASmallHeap() throws Exception {
        Map<String, String> settings = Map.of(
                "deep",
                "a: " + "[".repeat(20_000),
                "factor",
                "limits: {time_limit: 1000000}\nallowance: {shell: {time_factor: 1000000}}",
                "huge",
                "");
        settings.forEach((name, text) ->
                work.write(name + "/judge.yaml", text).write(name + "/1.in", "").write(name + "/1.ans", ""));
        work.write("q/source.sh", "");
        for (String name : List.of("huge/judge.yaml", "q/source.sh")) {
            try (RandomAccessFile sparse = new RandomAccessFile(work.file(name).toFile(), "rw")) {
                sparse.setLength(400 << 20);
            }
        }

        assertThat(new ForkedJudge(work).run("\"$@\"").lines())
                .hasSize(6)
                .anyMatch(line -> line.contains("deep/judge.yaml:1: it is nested more than 100 deep"))
                .anyMatch(line -> line.contains("factor/judge.yaml:2: a factor of 1000000 is too large"))
                .anyMatch(line -> line.contains("huge/judge.yaml: has 419,430,400 bytes, and the limit is 1 MiB"))
                .anyMatch(line -> line.startsWith("source.sh SLE"))
                .anyMatch(line -> line.startsWith("a.sh AC"));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aGlobOfManyStarsIsMatchedAtOnce() {
        String glob = "*a".repeat(25) + "*b";

        for (Pattern pattern : List.of(Globs.ofPackage(glob), Globs.ofFilter(glob))) {
            assertThat("a".repeat(99)).doesNotMatch(pattern);
            assertThat("a".repeat(99) + "b").matches(pattern);
        }
    }

    @Test
    void noBreakSpacesBetweenSettingsAreSpaces() {
        work.write("q/problem.yaml", "limits: {time_limit:\u00A01}\nvalidator_flags: float_tolerance\u00A01e-6");

        assertThat(work.folders().read("q").limits().cpuTime()).hasSeconds(1);
    }
}
