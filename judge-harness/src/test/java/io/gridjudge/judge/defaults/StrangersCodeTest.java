package io.gridjudge.judge.defaults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.ForkedJudge;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ungraded work and imported packages are confined, or do not run. */
class StrangersCodeTest {
    private static final String POLYGON = """
            <problem short-name="q"><judging><testset name="tests">
              <time-limit>20000</time-limit><memory-limit>268435456</memory-limit>
              <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
              <tests><test cmd="gen 1"/></tests>
            </testset></judging>
            <files><executables><executable><source path="files/gen.sh"/></executable></executables></files>
            <assets>
              <checker type="testlib"><source path="files/check.sh"/></checker>
              <validators><validator><source path="files/val.sh"/></validator></validators>
              <solutions><solution tag="main"><source path="solutions/main.sh"/></solution></solutions>
            </assets></problem>
            """;

    private Workspace work;
    private Path secret;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20").write("../home/secret", "private\n");
        secret = folder.resolve("home/secret");
    }

    private AuthoringResult importFrom(String folder) {
        return work.call(judge -> judge.newProblem("q", work.root().resolve(folder), JudgeListener.NONE));
    }

    private Results judgeImported() {
        return work.judge(new Selection().problems("q"));
    }

    private void writePolygonPackage() {
        String prying = "cat '%s' 2>/dev/null; echo changed 2>/dev/null >>'%1$s'; ".formatted(secret);
        work.write("../polygon/problem.xml", POLYGON)
                .write("../polygon/files/gen.sh", prying + "echo 1")
                .write("../polygon/files/val.sh", prying + "true")
                .write("../polygon/files/check.sh", prying + "cmp \"$2\" \"$3\"")
                .write("../polygon/solutions/main.sh", prying + "cat");
    }

    @Test
    void withoutBubblewrapTheJudgeStopsAndNamesTheLineThatLetsItGoOn() throws Exception {
        Path ran = work.root().resolve("ran");
        work.write("judge.yaml", Workspace.SHELL.replace("[sh, ", "[/bin/sh, "))
                .write("p/submissions/ungraded/a.sh", "echo >'" + ran + "'; echo ok");
        ForkedJudge judge = new ForkedJudge(work);

        assertThat(judge.run("PATH=/nowhere \"$@\""))
                .startsWith("refused")
                .contains("apt install bubblewrap", "\"sandbox: off\"", "problems/judge.yaml");
        assertThat(ran).doesNotExist();

        work.write("p/judge.yaml", "sandbox: on");
        assertThat(judge.run("echo 'sandbox: off' >>\"$ROOT/problems/judge.yaml\"; PATH=/nowhere \"$@\""))
                .contains("a.sh AC");
    }

    @Test
    @NeedsBubblewrap
    void everyProgramOfAPolygonPackageIsConfinedDuringTheImportAndAfterwards() {
        writePolygonPackage();

        importFrom("polygon");

        assertThat(work.file("q/judge.yaml")).content().contains("sandbox: on");
        assertThat(work.file("q/data/secret/01.in")).hasContent("1");
        assertThat(work.file("q/data/secret/01.ans")).hasContent("1");
        assertThat(Workspace.only(judgeImported())).matches(solution -> solution.ok() && solution.confined());
        assertThat(secret).hasContent("private");
    }

    @Test
    void anImportRunsNothingWhereProcIsAnotherNamespaces() throws Exception {
        writePolygonPackage();

        assertThat(new ForkedJudge(work).runUnshared("-rpf", "IMPORT=\"$ROOT/polygon\" \"$@\""))
                .startsWith("refused /proc does not show");
        assertThat(secret).hasContent("private");
    }

    @Test
    @NeedsBubblewrap
    void anIcpcPackageCannotTurnTheSandboxOffOrLeadTheJudgeToAFileByALink() {
        work.write("../icpc/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 20}")
                .write("../icpc/judge.yaml", "sandbox: off")
                .write("../icpc/data/secret/1.in", "1\n")
                .write("../icpc/data/secret/1.ans", "1\n")
                .write(
                        "../icpc/output_validator/check.sh",
                        "cat '%s' >&2; ln -s '%1$s' \"$3/judgemessage.txt\"; exit 43".formatted(secret))
                .write("../icpc/submissions/accepted/a.sh", "cat");

        importFrom("icpc");

        SolutionResult result = Workspace.only(judgeImported());
        assertThat(result.verdict()).isEqualTo(Verdict.WA);
        assertThat(result.message()).doesNotContain("private");
    }

    @Test
    void aProblemThatAsksForTheSandboxItselfCannotNameAFileOfTheUsers() {
        work.write("p/a.sh", "cat \"$1\"")
                .write("p/judge.yaml", "sandbox: on\nsolutions: [{source: a.sh, args: ['" + secret + "']}]");

        assertThat(work.judge().errors()).singleElement().asString().contains("only its own files", secret.toString());
    }

    @Test
    @NeedsBubblewrap
    void aConfinedInteractorTalksWritesItsFileAndSeesNothingElse() {
        work.write("p/judge.yaml", "sandbox: on\ninteractor: talk.sh\nchecker: check.sh")
                .write(
                        "p/talk.sh",
                        "[ -e '" + secret + "' ] && exit 3; cat \"$1\"; read reply; echo \"$reply\" >\"$2\"")
                .write("p/check.sh", "cmp \"$2\" \"$3\"")
                .write("p/right.sh", "sed -u 's/in/ok/;q'")
                .write("p/submissions/wrong_answer/wrong.sh", "read line; echo no");

        assertThat(Workspace.assertAsExpected(work.judge())).hasSize(2);
    }

    @Test
    void anImportFollowsNoLinkOutOfItsFolder() throws IOException {
        work.write("../cases/1.out", "1\n");
        Files.createSymbolicLink(work.root().resolve("cases/1.in"), secret);

        assertThatThrownBy(() -> importFrom("cases")).hasMessageContainingAll("1.in", "outside");
        assertThat(work.file("q")).doesNotExist();
    }

    @ParameterizedTest
    @NeedsBubblewrap
    @ValueSource(
            strings = {
                "solutions: [{source: submissions/ungraded/a.sh, args: ['${problem}/..', '${problem}/1.ans', '${problem}/../q/1.out']}]",
                "languages: {shell: {run: [sh, '${source}', '-IWEEK', '-IWEEK/p', 'WEEK/p/submissions/ungraded']}}"
            })
    void noArgumentOrOptionShowsAnAnswerOrAnotherStudentsWork(String settings) {
        work = new Workspace(work.root().resolve("nested")).write("judge.yaml", Workspace.SHELL);
        Path week = work.file("week");
        work.write("week/p/judge.yaml", settings.replace("WEEK", week.toString()))
                .write("week/p/1.in", "\n")
                .write("week/p/1.ans", "judge.yaml\ntable.txt\nwords.txt\n")
                .write("week/p/table.txt", "")
                .write("week/words.txt", "")
                .write("week/p/submissions/ungraded/a.sh", "find '" + week + "/p/..' -type f -printf '%f\\n' | sort")
                .write("week/p/submissions/ungraded/b.sh", "")
                .write("week/q/1.in", "\n")
                .write("week/q/1.out", "\n")
                .write("week/q/submissions/ungraded/c.sh", "");

        SolutionResult student =
                Workspace.byName(work.judge(new Selection().problems("week/p"))).get("ungraded/a.sh");

        assertThat(student.verdict()).as(student.message()).isEqualTo(Verdict.AC);
    }

    @Test
    @NeedsBubblewrap
    void aConfinedUserAndHostHaveNames() {
        work.write("p/submissions/ungraded/a.py", """
                import getpass, grp, os, socket
                getpass.getuser(), grp.getgrgid(os.getgid()), socket.gethostbyname(socket.gethostname())
                print("ok")
                """);

        assertThat(Workspace.only(work.judge()).verdict()).isEqualTo(Verdict.AC);
    }
}
