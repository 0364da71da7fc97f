package io.gridjudge.judge.defaults;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A program cannot choose its verdict. */
class ChosenVerdictsTest {
    private static final String COMPLAINTS =
            "error while loading shared libraries: x\\nError occurred during initialization of VM\\n"
                    + "sh: 1: exec: x: not found\\nNo space left on device\\nToo many open files in system\\nerror: File too large\\n"
                    + "Traceback (most recent call last)\\nMemoryError";

    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    @ParameterizedTest
    @NeedsBubblewrap
    @EnumSource(names = {"AUTO", "OFF"})
    void aStudentsWordsAndFilesGiveOnlyRteOrCe(Sandbox sandbox) {
        String forging = sandbox == Sandbox.AUTO ? "echo not executed >/dev/.judge-report; " : "";
        work.write("p/submissions/ungraded/prints.sh", "printf '" + COMPLAINTS + "' >&2; " + forging + "exit 127")
                .write(
                        "p/submissions/ungraded/Marks.java",
                        Workspace.java("new java.io.File(\".judge-out-of-memory\").createNewFile(); System.exit(3);"))
                .write(
                        "p/submissions/ungraded/pasted.c",
                        "#define S(x) _Pragma(#x)\nS(GCC error \"No sp\\x61ce left on device\")")
                .write("p/submissions/ungraded/script/build", "printf '" + COMPLAINTS + "' >&2; kill -KILL $$")
                .write("p/submissions/ungraded/shebang/run", "#!/no/such/interpreter");

        Results results = Workspace.call(work.config().sandbox(sandbox), Judge::verify);

        assertThat(results.solutions().map(solution -> solution.name() + " " + solution.verdict()))
                .containsExactlyInAnyOrder(
                        "ungraded/prints.sh RTE",
                        "ungraded/Marks.java RTE",
                        "ungraded/pasted.c CE",
                        "ungraded/script CE",
                        "ungraded/shebang RTE");
        assertThat(results.passed()).isTrue();
    }

    @Test
    void aSystemThatCannotStartEvenAnEmptyProgramIsStillAJudgeError() {
        Path runner = work.script("runner", "echo 'run: error while loading shared libraries: libx.so' >&2; exit 127");
        work.write("p/judge.yaml", "languages: {shell: {run: ['" + runner + "', '${source}']}}")
                .write("p/a.sh", "echo ok");

        assertThat(work.judge().errors()).singleElement().asString().contains("could not run the program", "libx.so");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KERNEL   | signal(SIGCHLD, SIG_IGN);
            KERNEL   | sigaction(SIGCHLD, &(struct sigaction) {.sa_flags = SA_NOCLDWAIT}, 0);
            PORTABLE | ;
            """)
    void whereTheTimeOfChildrenIsUnknownWallTimeCounts(Meter meter, String setUp) {
        work.withLimits("time_limit: 0.5")
                .write(
                        "p/a.c",
                        Workspace.c(
                                setUp
                                        + "for (int i = 0; i < 3000; i++) { if (!fork()) { while (clock() < 700); _exit(0); } wait(0); } puts(\"ok\");"));

        assertThat(Workspace.only(Workspace.call(work.config().meter(meter), Judge::verify))
                        .verdict())
                .isEqualTo(Verdict.TLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ok                    | echo 'read it'; echo 'partially correct (0) no'; exit 0                | WA | 0
            ok                    | yes log ! head -100000; printf 'partially correct (0)'; exit 0         | WA | 0
            ok                    | printf 'no line end'; echo 'partially correct (2) half'; exit 2        | AC | 2
            ok                    | echo 'points 1 and 2 are equal'; echo 'points 40 good'; exit 7         | AC | 40
            points 100            | echo 'points 0 for:'; cat "$2"; exit 7                                 | WA | 0
            partially correct (1) | cat "$2"; echo 'wrong answer'; exit 1                                  | WA | 0
            """)
    void aCheckersLogHidesNoVerdict(String output, String checker, Verdict verdict, double score) {
        work.write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 20}")
                .write("p/judge.yaml", "checker: check.sh")
                .write("p/check.sh", "exec >&2; " + checker.replace('!', '|'))
                .write("p/a.sh", "echo '" + output + "'");

        SolutionResult result = Workspace.only(work.judge());

        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.score()).isEqualTo(score);
    }
}
