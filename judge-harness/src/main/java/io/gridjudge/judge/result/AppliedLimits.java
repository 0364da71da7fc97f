package io.gridjudge.judge.result;

import org.jspecify.annotations.Nullable;

/** What one run may use. {@code codeBytes} limits the size of a source, and is null if nothing does. */
public record AppliedLimits(
        long cpuMillis,
        long wallMillis,
        long memoryKiB,
        long outputBytes,
        @Nullable Long codeBytes) {}
