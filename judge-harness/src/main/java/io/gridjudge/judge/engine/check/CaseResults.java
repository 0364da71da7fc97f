package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the results of cases. */
public final class CaseResults {
    public static CaseResult unmeasured(String name, @Nullable Verdict verdict, String message) {
        return new CaseResult(name, verdict, null, null, null, message, false, false, null, List.of(), null);
    }

    public static CaseResult copy(CaseResult run, boolean reused, @Nullable Evidence evidence) {
        return copy(run, run.verdict(), run.score(), reused, evidence);
    }

    public static CaseResult asJudgeError(CaseResult run) {
        return copy(run, Verdict.JE, null, run.reused(), run.evidence());
    }

    private static CaseResult copy(
            CaseResult run,
            @Nullable Verdict verdict,
            @Nullable Double score,
            boolean reused,
            @Nullable Evidence evidence) {
        return new CaseResult(
                run.name(),
                verdict,
                run.cpuMillis(),
                run.wallMillis(),
                run.peakKiB(),
                run.message(),
                run.repeated(),
                reused,
                score,
                run.phrases(),
                evidence);
    }

    /** For a goal that cannot go on after a fault of the judge or the problem. */
    public static CaseResult requireJudged(CaseResult run) {
        if (run.verdict() == Verdict.JE) {
            throw new JudgeException(run.describe(), "");
        }
        return run;
    }
}
