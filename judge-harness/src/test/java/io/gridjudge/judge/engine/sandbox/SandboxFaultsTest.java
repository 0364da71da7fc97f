package io.gridjudge.judge.engine.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.ForkedJudge;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What goes wrong with the sandbox is never held against a solution. */
class SandboxFaultsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20").write("p/submissions/ungraded/a.sh", "echo ok");
    }

    @Test
    void aBubblewrapThatDoesNotWorkStopsTheJudgeWithItsRemedy() throws Exception {

        work.script("refusing/bwrap", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
        ForkedJudge judge = new ForkedJudge(work);
        assertThat(judge.run("PATH=$ROOT/refusing:$PATH \"$@\""))
                .startsWith("refused")
                .contains("uid map", "apparmor_restrict_unprivileged_userns=0", "sandbox: off");
        assertThat(judge.run("PATH=/nowhere \"$@\" ON")).startsWith("refused").contains("apt install bubblewrap");
    }

    @Test
    @NeedsBubblewrap
    void aSandboxThatFailsLaterIsAJudgeError() throws Exception {
        work.script(
                "tiring/bwrap",
                "case \"$*\" in *a.sh*) echo 'bwrap: Creating new namespace failed' >&2; exit 1;; esac\nexec "
                        + Executables.named("bwrap").orElseThrow() + " \"$@\"");
        assertThat(new ForkedJudge(work).run("PATH=$ROOT/tiring:$PATH \"$@\""))
                .contains("a.sh JE", "the sandbox cannot be set up");
    }

    @Test
    @NeedsBubblewrap
    void aToolchainThatLacksAPartIsAJudgeErrorUntilThatIsNamed() {
        Path part = work.write("../elsewhere/part", ". \"$1\"").root().resolve("elsewhere/part");
        Path tool = work.script("tool/bin/run", ". '" + part + "'");
        work.write("judge.yaml", "languages: {own: {extensions: [sh], run: ['" + tool + "', '${source}']}}");

        SolutionResult lacking = Workspace.only(work.judge());
        assertThat(lacking.verdict()).isEqualTo(Verdict.JE);
        assertThat(lacking.message()).contains("own does not work in the sandbox", "JudgeConfig.sandboxPaths");
        Workspace.assertAsExpected(
                Workspace.call(work.config().sandboxPaths(List.of(part.getParent())), Judge::verify));
        assertThatThrownBy(() -> Workspace.call(
                        work.config().sandbox(Sandbox.ON).sandboxPaths(List.of(work.root())), Judge::verify))
                .hasMessageContaining("would show the problems");
        assertThatThrownBy(() -> Workspace.call(
                        work.config().sandbox(Sandbox.ON).sandboxPaths(List.of(work.file("p"))), Judge::verify))
                .hasMessageContaining("would show the problems");
    }

    @Test
    @NeedsBubblewrap
    void soIsACompilerThatLacksAPartThoughAnEmptySourceNeverCompiles() {
        Path header = work.write("../elsewhere/n.h", "").root().resolve("elsewhere/n.h");
        Path compiler = work.script("tool/bin/compile", "exec gcc -include '" + header + "' -x c \"$@\"");
        work.write(
                        "judge.yaml",
                        "languages: {own: {extensions: [sh], run: ['${binary}'], compile: ['" + compiler
                                + "', -o, '${binary}', '${source}']}}")
                .write("p/submissions/ungraded/a.sh", Workspace.c("puts(\"ok\");"));
        assertThat(Workspace.only(work.judge()).message()).contains("own does not work in the sandbox", "n.h");
        assertThat(Workspace.only(Workspace.call(work.config().sandboxPaths(List.of(header)), Judge::verify))
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @Test
    @NeedsBubblewrap
    void aProjectThatNoProblemNeedsIsNotAsked() {
        Project unbuilt = (Project) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Project.class}, (proxy, method, arguments) -> {
                    throw new JudgeException("there is no build", "");
                });
        assertThat(Workspace.only(Workspace.call(work.config().project(unbuilt), Judge::verify))
                        .confined())
                .isTrue();
    }

    @Test
    @NeedsBubblewrap
    void killingTheJudgeLeavesNothingRunning() throws Exception {
        work.write("p/submissions/ungraded/a.sh", "setsid sleep 61 & sleep 62");
        Process judge = new ForkedJudge(work).start("exec \"$@\"", work.root().resolve("printed"));
        List<ProcessHandle> started = List.of();
        try {
            for (int wait = 0;
                    wait < 3000
                            && started.stream()
                                            .filter(one -> one.info()
                                                    .command()
                                                    .orElse("")
                                                    .endsWith("sleep"))
                                            .count()
                                    < 2;
                    wait++) {
                Thread.sleep(20);
                started = judge.descendants().toList();
            }
        } finally {
            judge.destroyForcibly();
        }
        assertThat(started).hasSizeGreaterThan(5);
        for (ProcessHandle process : started) {
            assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(30));
        }
    }
}
