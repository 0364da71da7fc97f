package io.gridjudge.judge.report;

import io.gridjudge.judge.text.ControlChars;
import java.time.Duration;

/** Shows progress as a plain line every few seconds, which suits a terminal and a CI log alike. */
public final class Ticker {
    private static final Duration PAUSE = Duration.ofSeconds(3);

    private final Console console;
    private long lastShown = System.nanoTime();

    public Ticker(Console console) {
        this.console = console;
    }

    /** Drops the line if another has just been shown. */
    public synchronized void show(String line) {
        if (System.nanoTime() - lastShown >= PAUSE.toNanos()) {
            console.info(ControlChars.escape(line));
            lastShown = System.nanoTime();
        }
    }
}
