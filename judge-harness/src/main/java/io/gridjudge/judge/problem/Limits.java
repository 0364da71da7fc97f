package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.AppliedLimits;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What one run may use, and how long a source file may be, if there is a limit on that. */
public record Limits(
        Duration cpuTime,
        long memoryKiB,
        long outputBytes,
        @Nullable Long codeBytes) {
    /** Only a program that sleeps or blocks gets this far without reaching its CPU limit. */
    public Duration wallTime() {
        return cpuTime.multipliedBy(2).plusSeconds(1);
    }

    public Limits withCpuTime(Duration time) {
        return new Limits(time, memoryKiB, outputBytes, codeBytes);
    }

    public AppliedLimits applied() {
        return new AppliedLimits(cpuTime.toMillis(), wallTime().toMillis(), memoryKiB, outputBytes, codeBytes);
    }
}
