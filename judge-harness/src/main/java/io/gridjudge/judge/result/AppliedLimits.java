package io.gridjudge.judge.result;

import io.gridjudge.judge.problem.Limits;
import org.jspecify.annotations.Nullable;

/** {@link Limits} as results give them. */
public record AppliedLimits(
        long cpuMillis,
        long wallMillis,
        long memoryKiB,
        long outputBytes,
        @Nullable Long codeBytes) {
    public static AppliedLimits of(Limits limits) {
        return new AppliedLimits(
                limits.cpuTime().toMillis(),
                limits.wallTime().toMillis(),
                limits.memoryKiB(),
                limits.outputBytes(),
                limits.codeBytes());
    }
}
