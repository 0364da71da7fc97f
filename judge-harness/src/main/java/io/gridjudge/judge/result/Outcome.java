package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.util.List;

/** What came of a call. Its {@link #status} decides pass or fail for every goal and report. */
public interface Outcome {
    /** Whether all was as expected, and if not, whose fault that is. */
    enum Status {
        PASSED,
        /** A solution is not as expected. */
        FAILED,
        /** A problem or the judge is at fault. */
        ERROR
    }

    /** Returns the faults of problems and of the judge. */
    List<Diagnostic> errors();

    /** Returns what was not as expected. */
    List<Diagnostic> failures();

    /** An error outweighs a failure. */
    default Status status() {
        return !errors().isEmpty() ? Status.ERROR : failures().isEmpty() ? Status.PASSED : Status.FAILED;
    }

    /** Tells whether there is neither an error nor a failure. */
    default boolean passed() {
        return status() == Status.PASSED;
    }
}
