package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import java.time.Duration;
import java.util.function.Consumer;

/** Shows a call's events. Without a status line, progress is a plain line every few seconds, which suits a CI log too. */
public class ConsoleListener implements JudgeListener {
    public static final Duration PAUSE_IN_A_LOG = Duration.ofSeconds(3);
    public static final Duration PAUSE_IN_A_STATUS_LINE = Duration.ofMillis(100);

    final ConsoleRenderer console;
    final Consumer<String> progress;
    final Duration pause;
    private long lastProgress = System.nanoTime();

    public ConsoleListener(ConsoleRenderer console, Consumer<String> progress, Duration pause) {
        this.pause = pause;
        this.console = console;
        this.progress = progress;
    }

    @Override
    public void started(int runs, int timingRuns) {
        String timing = timingRuns == 0 ? "" : ", " + timingRuns + " of them only to derive a time limit";
        progress.accept("Judging " + Quantities.count(runs, "run") + timing);
    }

    @Override
    public void progress(String status) {
        if (System.nanoTime() - lastProgress >= pause.toNanos()) {
            progress.accept(ControlChars.escape(status));
            lastProgress = System.nanoTime();
        }
    }

    @Override
    public void diagnostic(Diagnostic diagnostic) {
        console.show(diagnostic);
    }
}
