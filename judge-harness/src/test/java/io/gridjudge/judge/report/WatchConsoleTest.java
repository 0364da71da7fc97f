package io.gridjudge.judge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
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
            var listener = new ConsoleListener(new ConsoleRenderer(lines::print, false, false), line -> {});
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
}
