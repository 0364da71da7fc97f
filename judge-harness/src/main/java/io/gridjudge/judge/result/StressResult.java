package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one stress test found.
 *
 * @param seed replays its inputs
 * @param counterexample null if no solution has failed
 */
public record StressResult(
        long seed,
        int inputsTried,
        @Nullable Counterexample counterexample,
        List<Path> files,
        List<Diagnostic> failures)
        implements AuthoringResult {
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
