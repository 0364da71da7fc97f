package io.gridjudge.judge.engine.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.ForkedJudge;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each program tries one thing on the test's own files and servers, and prints "ok" if that works. */
@NeedsBubblewrap
class ConfinementTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    private Map<String, Verdict> verdicts(Sandbox mode) {
        Results results = Workspace.call(work.config().sandbox(mode), Judge::verify);
        assertThat(results.errors()).isEmpty();
        return results.solutions().collect(Collectors.toMap(SolutionResult::name, SolutionResult::verdict));
    }

    private void assertOnlyUnconfinedAreAccepted(Sandbox mode, int programs) {
        Map<String, Verdict> confined = verdicts(mode);
        confined.remove("accepted/neighbour.sh", Verdict.AC);
        assertThat(confined).hasSize(programs).doesNotContainValue(Verdict.AC);
        assertThat(work.file("p/written")).doesNotExist();
        assertThat(verdicts(Sandbox.OFF))
                .allSatisfy((name, verdict) -> assertThat(verdict).as(name).isEqualTo(Verdict.AC));
    }

    private void student(String name, String text) {
        work.write("p/submissions/ungraded/" + name, text.replace("@", "" + work.file("p")));
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "ON"})
    void aRunReachesNothingOutside(Sandbox mode) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            work.write("p/submissions/accepted/neighbour.sh", "echo ok");
            student("answer.sh", "cat '@/1.ans'");
            student("through-proc.sh", "cat /proc/" + ProcessHandle.current().pid() + "/root'@/1.ans'");
            student("neighbour.sh", ". '@/submissions/accepted/neighbour.sh'");
            student(
                    "neighbours-build.sh",
                    "for copy in '" + work.buildDirectory()
                            + "'/*/build*/program/neighbour.sh; do [ -e \"$copy\" ] && echo ok && break; done");
            student("writes.sh", "echo >'@/written' && echo ok");
            student("writes-own-build.sh", "echo >\"$0.new\" && echo ok");
            student("sees-judge.sh", "kill -0 " + ProcessHandle.current().pid() + " && echo ok");
            student(
                    "network.py",
                    "import socket; socket.create_connection(('127.0.0.1', " + server.getLocalPort()
                            + ")); print('ok')");
            assertOnlyUnconfinedAreAccepted(mode, 8);
        }
    }

    @Test
    void aBuildReachesNothingOutside() throws IOException {
        work.write("p/1.ans", "42\n").write("p/submissions/accepted/neighbour.sh", "echo 42");
        String including = "#include <stdio.h>\nint main(void) { printf(\"%%d\\n\",\n#include \"%s\"\n); }";
        student("absolute.c", including.formatted("@/1.ans"));
        work.write("p/submissions/accepted/relative.c", including.formatted("../../1.ans"));
        work.write("p/submissions/accepted/copies.c", "#include \"../ungraded/linked/main.c\"");
        student("script/build", "cp '@/1.ans' answer; echo >'@/written'; echo 'cat answer' >run");
        student("link/build", "ln -s '@/1.ans' answer; echo 'cat answer' >run");
        student("linked/main.c", including.formatted("answer.h"));
        Files.createSymbolicLink(work.file("p/submissions/ungraded/linked/answer.h"), work.file("p/1.ans"));
        assertOnlyUnconfinedAreAccepted(Sandbox.ON, 6);
    }

    @Test
    void aSubmissionThatIsALinkLeadsOnlyToAStudentsOwnSource() throws IOException {
        work.write("p/submissions/accepted/model.sh", "echo ok")
                .write("../handed-in/kim.sh", "echo ok")
                .write("../notes", "echo ok");
        Path ungraded = Files.createDirectories(work.file("p/submissions/ungraded"));
        Files.createSymbolicLink(ungraded.resolve("kim.sh"), work.root().resolve("handed-in/kim.sh"));
        Files.createSymbolicLink(ungraded.resolve("copy.sh"), Path.of("../accepted/model.sh"));
        Files.createSymbolicLink(ungraded.resolve("folder"), Path.of("../accepted"));
        Files.createSymbolicLink(ungraded.resolve("notes.sh"), work.root().resolve("notes"));
        assertThat(verdicts(Sandbox.OFF).values()).hasSize(5).containsOnly(Verdict.AC);
        assertThat(work.judge().solutions().filter(one -> one.verdict() != Verdict.AC))
                .allMatch(one -> one.verdict() == Verdict.CE && one.message().contains("the sandbox leaves out"))
                .extracting(SolutionResult::name)
                .containsExactly("ungraded/copy.sh", "ungraded/folder", "ungraded/notes.sh");
    }

    @Test
    void aScriptFindsTheSystemsToolBehindAVersionManagersShim() throws Exception {
        work.script("manager/shims/python3", "exec \"${0%/*}/../libexec/start\"");
        work.script("manager/libexec/start", "echo ok");
        student("a/run", "python3 -c 'print(\"ok\")'");
        assertThat(new ForkedJudge(work).run("PATH=$ROOT/manager/shims:/usr/bin:/bin \"$@\""))
                .contains("ungraded/a AC");
    }

    @Test
    void aCompilerGetsNoVariableOfTheJudgeButThoseOfToolchains() throws Exception {
        student("a/build", "echo \"echo $TOKEN\" >run");
        work.write("p/submissions/accepted/a/build", "echo \"echo $TOKEN\" >run");
        assertThat(new ForkedJudge(work).run("TOKEN=ok \"$@\"")).contains("accepted/a AC", "ungraded/a WA");
    }

    @Test
    void theHomeFolderIsHiddenButAToolchainInItIsFound() throws Exception {
        work.write("../home/secret", "ok")
                .write("../home/.local/share/secret", "ok")
                .write("../home/.local/lib/word", "ok");
        work.script("home/.local/bin/tool", ". \"$1\"");
        work.write("judge.yaml", "languages: {own: {extensions: [own], run: [tool, '${source}']}}");
        String home = work.root() + "/home";
        student("library.own", "cat '" + home + "/.local/lib/word'");
        student("secret.own", "cat '" + home + "/secret' || cat '" + home + "/.local/share/secret'");
        assertThat(new ForkedJudge(work).run("HOME=$ROOT/home PATH=$ROOT/home/.local/bin:$PATH \"$@\""))
                .contains("library.own AC", "secret.own RTE");
    }

    @Test
    void theJudgeFollowsNoLinkThatAProgramLeaves() {
        work.write("p/judge.yaml", "output_file: out.txt");
        student("link.sh", "ln -s '@/1.ans' out.txt");
        student("pipe.sh", "mkfifo out.txt");
        student("own.sh", "echo ok >real; ln -s real out.txt");
        assertThat(verdicts(Sandbox.AUTO))
                .containsOnly(
                        Map.entry("ungraded/link.sh", Verdict.WA),
                        Map.entry("ungraded/pipe.sh", Verdict.WA),
                        Map.entry("ungraded/own.sh", Verdict.AC));
        assertThat(verdicts(Sandbox.OFF)).containsEntry("ungraded/link.sh", Verdict.AC);
    }

    @Test
    void aFolderThatTheProblemNamesIsGivenWithoutAnswersAndSolutions() {
        work.write("p/words/list", "ok")
                .write("p/a.sh", "cat \"$1/words/list\"")
                .write("p/b.sh", "cat \"$1/1.ans\" || cat \"$1/1.out\" || cat \"$1/a.sh\"")
                .write("p/1.out", "ok")
                .write("p/c.sh", "cat \"${1#--list=}\"")
                .write("p/judge.yaml", """
                        solutions:
                          - {source: a.sh, args: ['${problem}']}
                          - {source: b.sh, args: ['${problem}']}
                          - {source: c.sh, args: ['--list=${problem}/words/list']}
                        """);
        assertThat(verdicts(Sandbox.ON))
                .containsOnly(
                        Map.entry("a.sh", Verdict.AC), Map.entry("b.sh", Verdict.RTE), Map.entry("c.sh", Verdict.AC));
    }

    @Test
    void filesAndProcessesAreBounded() {
        student("files.sh", "for n in $(seq 50); do truncate -s 8000000 $n; done; echo ok");
        student("removed.py", """
                import tempfile, time
                files = [tempfile.TemporaryFile() for n in range(50)]
                for file in files: file.truncate(8000000)
                time.sleep(2); print('ok')
                """);
        student("memory.sh", "for n in $(seq 40); do head -c 8000000 /dev/zero >/dev/shm/$n || exit; done; echo ok");
        student("processes.sh", "for n in $(seq " + (Quota.MAX_TASKS + 20) + "); do sleep 5 & done; sleep 2; echo ok");
        student("modest.sh", "for n in $(seq 20); do truncate -s 8000000 $n; sleep 5 & done; echo >/tmp/a; echo ok");
        assertThat(verdicts(Sandbox.AUTO))
                .containsOnly(
                        Map.entry("ungraded/files.sh", Verdict.OLE),
                        Map.entry("ungraded/removed.py", Verdict.OLE),
                        Map.entry("ungraded/memory.sh", Verdict.RTE),
                        Map.entry("ungraded/processes.sh", Verdict.RTE),
                        Map.entry("ungraded/modest.sh", Verdict.AC));
    }

    @Test
    void resultsAndTheCacheTellConfinedRunsApart() {
        student("answer.sh", "cat '@/1.ans'");
        work.write("p/a.sh", "echo ok");
        List<String> seen = new ArrayList<>();
        for (Sandbox mode : List.of(Sandbox.OFF, Sandbox.AUTO, Sandbox.ON)) {
            JudgeConfig config =
                    work.config().cacheDirectory(work.root().resolve("cache")).sandbox(mode);
            Workspace.call(config, judge -> judge.verify(new Selection().incremental(true)))
                    .solutions()
                    .forEach(one -> seen.add(one.verdict()
                            + (one.confined() ? " confined" : "")
                            + (one.cases().get(0).reused() ? " reused" : "")));
        }
        assertThat(seen).containsExactly("AC", "AC", "AC reused", "RTE confined", "AC confined", "RTE confined reused");
    }
}
