package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import java.util.Map;

/** A case or a generated input on which all accepted solutions agree, with their runs. */
record TimedCase(TestCase test, Map<Solution, CaseResult> runs) {
    long bytes() {
        return test.input().toFile().length();
    }

    /** For a solution that has not run on it, it gives the longest time that is known. */
    double millis(Solution solution) {
        return runs.containsKey(solution)
                ? runs.get(solution).cpuMillisOrZero()
                : runs.values().stream()
                        .mapToDouble(CaseResult::cpuMillisOrZero)
                        .max()
                        .orElse(0);
    }
}
