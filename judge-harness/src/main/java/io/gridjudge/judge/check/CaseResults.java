package io.gridjudge.judge.check;

import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the results of cases. */
public final class CaseResults {
    private CaseResults() {}

    public static CaseResult unmeasured(String name, @Nullable Verdict verdict, String message) {
        return new CaseResult(name, verdict, null, null, null, message, false, false, null, List.of(), null);
    }

    public static CaseResult notRun(TestCase test) {
        return unmeasured(test.name(), null, "");
    }

    public static CaseResult reusedAs(String name, CaseResult run) {
        return copy(run, name, true, run.evidence());
    }

    static CaseResult withoutEvidence(CaseResult run) {
        return copy(run, run.name(), run.reused(), null);
    }

    private static CaseResult copy(CaseResult run, String name, boolean reused, @Nullable Evidence evidence) {
        return new CaseResult(
                name,
                run.verdict(),
                run.cpuMillis(),
                run.wallMillis(),
                run.peakKiB(),
                run.message(),
                run.repeated(),
                reused,
                run.score(),
                run.phrases(),
                evidence);
    }
}
