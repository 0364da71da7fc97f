package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.text.Quantities;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one stress test found.
 *
 * @param seed replays its inputs
 * @param counterexample null if no solution has failed
 * @param failedRun the run on the counterexample, with its evidence
 */
public record StressResult(
        String problem,
        long seed,
        int inputsTried,
        Extent extent,
        @Nullable Counterexample counterexample,
        @Nullable CaseResult failedRun,
        List<Path> files,
        List<Diagnostic> failures)
        implements AuthoringResult {

    /**
     * What the search is worth.
     *
     * @param inputsUnchecked on how many of the inputs the solutions only had to end well, since no reference gave an answer
     * @param complete whether the spec gave no further input
     */
    public record Extent(int inputsUnchecked, long largestBytes, long largestCheckedBytes, boolean complete) {}

    /** Says what was found, or else on how many inputs of what size nothing was. */
    public String summary() {
        String inputs = Quantities.count(inputsTried, "input") + " of up to " + Quantities.bytes(extent.largestBytes());
        if (counterexample != null) {
            return counterexample.solution() + " gets " + counterexample.verdict() + ", found within " + inputs;
        }
        return "No failure on " + inputs + (extent.complete() ? ", after which the spec gave no other" : "")
                + (extent.inputsUnchecked() == 0
                        ? ""
                        : extent.inputsUnchecked() == inputsTried
                                ? "; their answers were not checked"
                                : "; " + extent.inputsUnchecked()
                                        + " were too much for the reference, or no less than one that was, so answers were checked up to "
                                        + Quantities.bytes(extent.largestCheckedBytes()));
    }
    /**
     * An input on which a solution fails. Its files are named by their path below the request's output directory.
     *
     * @param answer null if it is the reference that fails
     */
    public record Counterexample(
            String solution,
            Verdict verdict,
            String input,
            @Nullable String answer) {}
}
