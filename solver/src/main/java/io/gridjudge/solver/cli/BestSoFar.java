package io.gridjudge.solver.cli;

import io.gridjudge.solver.ScoredBoard;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/** Shows a search's progress on standard error, and prints its best board once: at its end, or on Ctrl-C. */
final class BestSoFar implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMillis(500);
    /** A search that finds nothing better still shows that it lives. */
    private static final int INTERVALS_OF_SILENCE = 20;

    private final String unit;
    private final long start = System.nanoTime();
    private final Timer timer = new Timer("progress", true);
    private @Nullable ScoredBoard best;
    private int intervalsUntilShown;
    private boolean isClosed;

    BestSoFar(String unit) {
        this.unit = unit;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        TimerTask task = new TimerTask() {
            @Override
            public void run() {
                show();
            }
        };
        timer.schedule(task, INTERVAL.toMillis(), INTERVAL.toMillis());
    }

    synchronized void improve(ScoredBoard board) {
        best = board;
        intervalsUntilShown = 0;
    }

    private synchronized void show() {
        if (best != null && --intervalsUntilShown < 0) {
            long tenths = Duration.ofNanos(System.nanoTime() - start).toMillis() / 100;
            note(tenths / 10 + "." + tenths % 10 + " s: " + best.score() + " " + unit + ", " + best.board());
            intervalsUntilShown = INTERVALS_OF_SILENCE - 1;
        }
    }

    /** Nothing follows the result, so that it is the last line on a terminal too. */
    synchronized void note(String text) {
        if (!isClosed) {
            System.err.println(text);
        }
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        if (!isClosed && best != null) {
            System.out.writeBytes(
                    (BoardCommands.line(best.board()) + " " + best.score() + "\n").getBytes(StandardCharsets.UTF_8));
            System.out.flush();
        }
        isClosed = true;
    }
}
