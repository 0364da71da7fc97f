package io.gridjudge.judge.report.json;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.StressResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code stress.json}. */
public record StressFile(
        int formatVersion,
        long seed,
        int inputsTried,
        StressResult.@Nullable Counterexample counterexample,
        String problem,
        StressResult.Extent extent,
        @Nullable CaseResult failedRun) {

    public static StressFile of(StressResult result) {
        return new StressFile(
                JsonFiles.FORMAT_VERSION,
                result.seed(),
                result.inputsTried(),
                result.counterexample(),
                result.problem(),
                result.extent(),
                result.failedRun());
    }

    /** What it returns has neither files nor failures. */
    public static StressResult read(Path path) throws IOException {
        StressFile file = JsonFiles.read(path, StressFile.class);
        return new StressResult(
                file.problem,
                file.seed,
                file.inputsTried,
                file.extent,
                file.counterexample,
                file.failedRun,
                List.of(),
                List.of());
    }
}
