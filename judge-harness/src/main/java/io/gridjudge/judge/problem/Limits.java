package io.gridjudge.judge.problem;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one run may use, and how long a source file may be, if there is a limit on that. */
public record Limits(
        Duration cpuTime,
        long memoryKiB,
        long outputBytes,
        @Nullable Long codeBytes) {
    static final Limits DEFAULT = new Limits(Duration.ofSeconds(2), 256 * 1024, 8 << 20, null);

    static final Limits OF_VALIDATORS = new Limits(Duration.ofSeconds(60), 2048 * 1024, 8 << 20, null);

    /** The format's keys under {@code limits}. */
    private static final List<String> KEYS = List.of(
            "time_limit",
            "memory",
            "output",
            "code",
            "time_multiplier",
            "time_safety_margin",
            "time_multipliers",
            "time_resolution",
            "compilation_time",
            "compilation_memory",
            "validation_time",
            "validation_memory",
            "validation_output",
            "validation_passes");

    /** Only a program that sleeps or blocks gets this far without reaching its CPU limit. */
    public Duration wallTime() {
        return cpuTime.multipliedBy(2).plusSeconds(1);
    }

    Limits overriddenBy(Yaml limits) {
        return overriddenBy(limits, "time_limit", "memory", "output");
    }

    private Limits overriddenBy(Yaml limits, String time, String memory, String output) {
        limits.requireKeys(KEYS);
        return new Limits(
                limits.get(time).map(Limits::seconds).orElse(cpuTime),
                limits.get(memory)
                        .map(m -> scaled(m.positiveNumber("MiB"), 1 << 10))
                        .orElse(memoryKiB),
                limits.get(output)
                        .map(o -> scaled(o.positiveNumber("MiB"), 1 << 20))
                        .orElse(outputBytes),
                limits.get("code")
                        .map(c -> scaled(c.positiveNumber("KiB"), 1 << 10))
                        .orElse(codeBytes));
    }

    static Limits ofValidators(Yaml limits) {
        return OF_VALIDATORS.overriddenBy(limits, "validation_time", "validation_memory", "validation_output");
    }

    public Limits withCpuTime(Duration time) {
        return new Limits(time, memoryKiB, outputBytes, codeBytes);
    }

    static Duration seconds(Yaml time) {
        return Duration.ofMillis(scaled(time.positiveNumber("seconds"), 1000));
    }

    private static long scaled(double amount, int unit) {
        return Math.max(1, Math.round(amount * unit));
    }
}
