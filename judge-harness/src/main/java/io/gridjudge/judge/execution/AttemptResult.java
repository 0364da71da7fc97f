package io.gridjudge.judge.execution;

import io.gridjudge.judge.check.CheckResult;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.util.List;

/**
 * One try at a case.
 *
 * @param keptWaiting whether an interactive solution may have run out of wall time through no fault of its own
 */
record AttemptResult(CheckResult result, Measurement run, boolean keptWaiting, List<String> phrases) {
    /** A program may run on past its time limit by half, so that a narrow miss can be told from a clear one. */
    static final double OVERRUN = 1.5;

    AttemptResult(CheckResult result, Measurement run, boolean keptWaiting) {
        this(result, run, keptWaiting, List.of());
    }

    Verdict verdict() {
        return result.verdict();
    }

    /** A JVM whose heap is all but full spends its time on garbage, and may time out before it gives up. */
    boolean wasShortOfMemory(Limits limits) {
        return verdict() == Verdict.MLE || (verdict() == Verdict.TLE && filledMemory(limits));
    }

    boolean filledMemory(Limits limits) {
        return run.peakKiB() > limits.memoryKiB() / 8 * 7;
    }

    /** Tells whether a busy machine may be to blame. */
    boolean isDoubtfulTimeOut(Limits limits) {
        return verdict() == Verdict.TLE
                && run.cpuTime().toNanos() <= limits.cpuTime().toNanos() * OVERRUN;
    }

    CaseResult toCaseResult(String name, boolean repeated) {
        double cpu = Quantities.millis(run.cpuTime());
        double wall = Quantities.millis(run.wallTime());
        String message = result.message();
        Double score = result.score();
        return new CaseResult(
                name, verdict(), cpu, wall, run.peakKiB(), message, repeated, false, score, phrases, result.evidence());
    }
}
