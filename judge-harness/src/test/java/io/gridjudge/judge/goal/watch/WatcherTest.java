package io.gridjudge.judge.goal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.WatchListener;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class WatcherTest {
    private final BlockingQueue<Object> ends = new LinkedBlockingQueue<>();
    private final List<String> runs = new CopyOnWriteArrayList<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Workspace work;
    private Judge judge;
    private CompletableFuture<Void> watch;
    private Runnable afterEachRound = () -> {};

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 100").write("p/a.sh", "echo ok");
    }

    private void watch(JudgeConfig config) {
        judge = Workspace.open(config.threads(1));
        WatchListener listener = new WatchListener() {
            @Override
            public void caseJudged(String problem, String solution, CaseResult result) {
                if (!result.reused()) {
                    runs.add(String.join(
                            " ",
                            problem,
                            solution,
                            result.name(),
                            result.verdict().name()));
                }
            }

            @Override
            public void diagnostic(Diagnostic diagnostic) {
                warnings.add(diagnostic.toString());
            }

            @Override
            public void roundEnded(Results results) {
                afterEachRound.run();
                ends.add(results);
            }

            @Override
            public void roundFailed(Diagnostic error) {
                ends.add(error);
            }
        };
        watch = CompletableFuture.runAsync(
                () -> judge.watch(new Selection(), listener), task -> new Thread(task).start());
    }

    @AfterEach
    void closingEndsTheWatch() {
        judge.close();
        assertThat(watch.handle((none, failure) -> failure).join()).hasCauseInstanceOf(CancellationException.class);
    }

    /** Waits for a round whose end has this text. On a busy machine, an edit of several steps may make several rounds. */
    private void awaitRound(String expected) throws InterruptedException {
        List<String> seen = new ArrayList<>();
        while (!seen.contains(expected)) {
            Object end = ends.poll(60, TimeUnit.SECONDS);
            assertThat(end).as("%s after %s", expected, seen).isNotNull();
            seen.add(
                    end instanceof Results results
                            ? results.problems().stream()
                                    .flatMap(problem -> problem.error() != null
                                            ? Stream.of("broken")
                                            : problem.solutions().stream().map(solution -> "" + solution.verdict()))
                                    .collect(Collectors.joining(" "))
                            : "failed");
        }
    }

    /** Saves as an editor that renames, in one step. */
    private void save(String name, String text) throws IOException {
        work.write("../saved", text);
        Files.move(work.root().resolve("saved"), work.file(name), StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    void onlyWhatAChangeTouchesIsRunAndTheLastFailureFirst() throws Exception {
        work.withCase("2", "in", "ok").withCase("3", "last", "last").write("p/b.sh", "sed s/in/ok/");
        watch(work.config());
        awaitRound("WA AC");
        runs.clear();

        save("p/a.sh", "sed s/in/ok/ #");
        awaitRound("AC AC");
        assertThat(runs).containsExactly("p a.sh 3 AC", "p a.sh 1 AC", "p a.sh 2 AC");
        runs.clear();

        save("p/2.ans", "other\n");
        awaitRound("WA WA");
        assertThat(runs).containsExactly("p a.sh 2 WA", "p b.sh 2 WA");
    }

    @Test
    void aSaveCancelsTheRoundAndKillsItsProgram() throws Exception {
        Path pid = work.root().resolve("pid");
        work.write("p/a.sh", "echo $$ >'%s.new'; mv '%1$s.new' '%1$s'; exec sleep 100".formatted(pid));
        watch(work.config());
        for (int i = 0; i < 1200 && !Files.exists(pid); i++) {
            Thread.sleep(50);
        }
        ProcessHandle program =
                ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();

        work.write("p/a.sh", "echo ok");

        awaitRound("AC");
        assertThat(program.isAlive()).isFalse();
        assertThat(runs).noneMatch(run -> run.endsWith("RTE"));
    }

    @Test
    void whatIsBrokenIsWaitedOutAndNewFoldersAreFound() throws Exception {
        work.write("judge.yaml", "limits: [");
        watch(work.config());
        awaitRound("failed");
        work.write("judge.yaml", Workspace.SHELL).write("p/judge.yaml", "solutons: []");
        awaitRound("broken");
        work.write("p/judge.yaml", "").write("p/b.java", "class {");
        awaitRound("AC CE");

        Files.delete(work.file("p/b.java"));
        work.write("q/deep/1.in", "\n").write("q/deep/1.ans", "ok\n").write("q/deep/a.sh", "echo no");
        awaitRound("AC WA");
        FileTrees.removeQuietly(work.file("q"));
        work.write("q/deep/1.in", "\n").write("q/deep/1.ans", "ok\n").write("q/deep/a.sh", "exit 1");
        awaitRound("AC RTE");
        work.write("q/deep/a.sh", "echo ok");
        awaitRound("AC AC");
    }

    @Test
    void filesOutsideTheProblemsAreWatchedIfTheyBearOnAVerdict() throws Exception {
        work.write("../word", "ok")
                .write("../src/to_p.sh", "echo ok")
                .write("p/a.sh", "cat \"$1\"")
                .write("p/judge.yaml", "solutions: [{source: a.sh, args: ['" + work.root() + "/word']}]");
        watch(work.config().sources(List.of("src/**/to_{problem}.sh")));
        awaitRound("AC AC");

        work.write("../word", "no");
        awaitRound("WA AC");
        work.write("../src/week/to_p.sh", "exit 1");
        awaitRound("WA AC RTE");
    }

    @Test
    void aTimeOutIsNotRunAgainForAnotherSolutionsEdit() throws Exception {
        work.withLimits("time_limit: 0.1").write("p/slow.sh", "sleep 30");
        watch(work.config());
        awaitRound("AC TLE");
        runs.clear();

        save("p/a.sh", "echo no");

        awaitRound("WA TLE");
        assertThat(runs).containsExactly("p a.sh 1 WA");
    }

    @Test
    void aFileThatEveryRoundWritesStopsStartingRounds() throws Exception {
        afterEachRound = () -> work.write("p/printed.txt", "" + System.nanoTime());
        watch(work.config());
        for (int i = 0; i < 1200 && warnings.isEmpty(); i++) {
            Thread.sleep(50);
        }
        assertThat(warnings).singleElement().asString().contains("printed.txt: changes in every round");

        save("p/a.sh", "echo no");
        awaitRound("WA");
    }

    @Test
    void aSourceStaysWatchedHoweverOftenItChangesWhileTheSettingsAreBroken() throws Exception {
        Files.delete(work.file("p/a.sh"));
        work.write("p/a.py", "print('ok')").write("p/judge.yaml", "solutons: []");
        AtomicInteger saves = new AtomicInteger();
        afterEachRound = () -> {
            int save = saves.incrementAndGet();
            if (save <= 8) {
                work.write(save < 8 ? "p/a.py" : "p/judge.yaml", save < 8 ? "print('ok') # " + save : "");
            }
        };
        watch(work.config());
        awaitRound("AC");

        save("p/a.py", "print('no')");

        awaitRound("WA");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aResultDependsOnTheDataFilesOfItsProblem() throws Exception {
        work.write("p/tables/word.txt", "ok").write("p/a.sh", "cd '" + work.file("") + "'; cat p/tables/word.txt");
        watch(work.config());
        awaitRound("AC");

        save("p/tables/word.txt", "no");

        awaitRound("WA");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4913", "a.log", "results"})
    void noProblemIsIgnoredForItsNameOrAFileInIt(String name) throws Exception {
        Files.move(work.file("p"), work.file(name));
        work.write(name + "/results.json", "{}");
        watch(work.config());
        awaitRound("AC");

        work.write(name + "/2.ans", "other\n").write(name + "/2.in", "\n");

        awaitRound("WA");
    }
}
