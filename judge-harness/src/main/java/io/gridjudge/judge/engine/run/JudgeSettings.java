package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.engine.program.Jvm;
import io.gridjudge.judge.problem.ProblemSource;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a judge was opened with.
 *
 * @param isOutput tells whether the judge or a build writes a folder
 */
public record JudgeSettings(
        ProblemSource source,
        Jvm jvm,
        Meter meter,
        List<Path> sandboxPaths,
        int threads,
        Path workDirectory,
        @Nullable Path cacheDirectory,
        @Nullable Path failedOutputsDirectory,
        @Nullable Path startupCacheDirectory,
        Predicate<Path> isOutput) {
    public JudgeSettings with(ProblemSource other) {
        return new JudgeSettings(
                other,
                jvm,
                meter,
                sandboxPaths,
                threads,
                workDirectory,
                cacheDirectory,
                failedOutputsDirectory,
                startupCacheDirectory,
                isOutput);
    }
}
