package io.gridjudge.judge.report;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.text.Quantities;

/** Tells how far the judge has got. */
public final class ConsoleProgress implements JudgeConfig.Progress {
    private final Console console;
    private final Ticker ticker;

    public ConsoleProgress(Console console) {
        this.console = console;
        ticker = new Ticker(console);
    }

    @Override
    public void update(int runsDone, int runs, String problem) {
        if (runsDone == 0) {
            console.info("Judging " + Quantities.count(runs, "run"));
        } else {
            ticker.show("Judged " + runsDone + " of " + runs + " (" + problem + ")");
        }
    }
}
