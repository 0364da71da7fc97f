package io.gridjudge.judge.execution;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.build.Jvm;
import io.gridjudge.judge.format.ProblemSource;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a judge was opened with. */
public record JudgeSettings(
        ProblemSource source,
        Jvm jvm,
        Meter meter,
        int threads,
        Path workDirectory,
        @Nullable Path cacheDirectory) {}
