package io.gridjudge.judge.report.json;

import io.gridjudge.judge.result.StressResult;
import org.jspecify.annotations.Nullable;

/** {@code stress.json}. */
public record StressFile(
        int formatVersion, long seed, int inputsTried, StressResult.@Nullable Counterexample counterexample) {
    public static StressFile of(StressResult result) {
        return new StressFile(JsonFiles.FORMAT_VERSION, result.seed(), result.inputsTried(), result.counterexample());
    }
}
