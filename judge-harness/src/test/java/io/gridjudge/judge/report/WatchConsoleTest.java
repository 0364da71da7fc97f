package io.gridjudge.judge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchConsoleTest {
    @Test
    void aFailureIsExplainedOnceWhenItIsNewsAndThenOnlyListed(@TempDir Path folder) {
        Workspace work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/a.sh", "echo no; echo why >&2")
                .write("p/b.sh", "echo ok")
                .write("p/c.kt", "");
        Lines lines = new Lines();
        try (Judge judge = Workspace.open(work.config().threads(1))) {
            AtomicInteger rounds = new AtomicInteger();
            var listener =
                    new ConsoleListener(new ConsoleRenderer(lines::print, false, false), line -> {}, Duration.ZERO);
            var console = new WatchConsole(listener, FrontEnd.LIBRARY, results -> {
                if (rounds.getAndIncrement() == 0) {
                    Files.move(
                            work.write("../b.sh", "echo OK").root().resolve("b.sh"),
                            work.file("p/b.sh"),
                            StandardCopyOption.ATOMIC_MOVE);
                } else {
                    judge.cancel();
                }
            });
            assertThatThrownBy(() -> judge.watch(new Selection(), console)).isInstanceOf(CancellationException.class);
        }

        assertThat(lines.text())
                .containsSubsequence(
                        "WA  p, a.sh on 1 (",
                        "E     why",
                        "AC  p, b.sh on 1",
                        "W Not judged: c.kt",
                        "Judging failed: 2 solutions",
                        "Changed: ",
                        "AC  p, b.sh on 1",
                        "E p, a.sh: WA on 1",
                        "1 run reused")
                .containsOnlyOnce("why")
                .containsOnlyOnce("c.kt");
    }

    @Test
    void itSpeaksOfTheProblemInHandAndLeavesStartersAlone(@TempDir Path folder) {
        Workspace work = new Workspace(folder).withLimits("time_limit: 20").write("p/a.sh", "echo no");
        for (String other : List.of("old", "older")) {
            work.write(other + "/1.in", "").write(other + "/1.ans", "ok").write(other + "/a.sh", "echo no");
        }
        work.call(judge -> judge.newProblem("built-in", null, JudgeListener.NONE));
        work.write(".templates/start.py", "print('start')")
                .call(judge -> judge.newProblem("own", null, JudgeListener.NONE));
        List.of("built-in/1.in", "built-in/1.ans", "own/1.in", "own/1.ans").forEach(file -> work.write(file, "1"));
        Lines lines = new Lines();
        try (Judge judge = Workspace.open(work.config())) {
            AtomicInteger rounds = new AtomicInteger();
            var listener =
                    new ConsoleListener(new ConsoleRenderer(lines::print, false, false), line -> {}, Duration.ZERO);
            var console = new WatchConsole(listener, FrontEnd.LIBRARY, results -> {
                if (rounds.getAndIncrement() == 0) {
                    Files.move(
                            work.write("../a.sh", "echo ok").root().resolve("a.sh"),
                            work.file("p/a.sh"),
                            StandardCopyOption.ATOMIC_MOVE);
                } else {
                    judge.cancel();
                }
            });
            assertThatThrownBy(() -> judge.watch(new Selection(), console)).isInstanceOf(CancellationException.class);
        }
        assertThat(lines.text())
                .contains(
                        "Judging failed: 3 solutions judged",
                        "Main.java: it is still the file to start from",
                        "start.py: it is still");
        assertThat(StringUtils.substringAfter(lines.text(), "Changed: "))
                .containsSubsequence("Other problems still have 2 failures", "p: Judging passed: 1 solution judged")
                .doesNotContain("old");
    }
}
