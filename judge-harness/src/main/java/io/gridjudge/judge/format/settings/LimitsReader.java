package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.text.Quantities;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads the settings that bear on limits. */
public final class LimitsReader {
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(2), 256 * 1024, 8 << 20, null);

    public static final Limits OF_PACKAGE = new Limits(DEFAULT.cpuTime(), 2048 * 1024, DEFAULT.outputBytes(), null);
    private static final int MAX_FACTOR = 1000;
    // No contest gives this much, so a larger figure is likely to be in the next smaller unit.
    private static final int MAX_USUAL_SECONDS = 200;
    private static final int MAX_USUAL_MIB = 16_384;
    // No runtime starts in less.
    private static final int MIN_USUAL_MIB = 4;
    static final List<String> KEYS = Yaml.keys("""
            time_limit memory output code time_multiplier time_safety_margin time_multipliers time_resolution
            compilation_time compilation_memory validation_time validation_memory validation_output validation_passes
            """);

    public static Limits ofSolutions(Yaml file, Limits inherited) {
        return read(file, inherited, "time_limit", "memory", "output");
    }

    public static Limits ofValidators(Yaml file) {
        return read(file, ValidationConfig.DEFAULT_LIMITS, "validation_time", "validation_memory", "validation_output");
    }

    /** They can only be raised: a package's own figures are for its contest's machines. */
    public static CompileLimits ofCompilers(Yaml file) {
        Yaml limits = file.section("limits");
        CompileLimits least = CompileLimits.DEFAULT;
        Duration time =
                limits.get("compilation_time").map(LimitsReader::seconds).orElse(Duration.ZERO);
        long memory = limits.get("compilation_memory")
                .map(size -> scaled(size, "MiB", 1 << 10))
                .orElse(0L);
        return new CompileLimits(Collections.max(List.of(time, least.cpuTime())), Math.max(memory, least.memoryKiB()));
    }

    /** Returns a warning for each limit that seems to be in another unit. */
    public static List<Diagnostic> doubts(Yaml file) {
        List<Diagnostic> warnings = new ArrayList<>();
        file.section("limits").entries().forEach((key, value) -> {
            boolean isGiven = file.section("limits").get(key).isPresent();
            double number = isGiven && key.matches("time_limit|memory|output|code") ? value.number("") : Double.NaN;
            if (key.equals("time_limit") && number >= MAX_USUAL_SECONDS) {
                warnings.add(inOtherUnit(key, value, "seconds", "ms", number / 1000));
            } else if (!key.equals("time_limit") && number > MAX_USUAL_MIB) {
                boolean isCode = key.equals("code");
                warnings.add(inOtherUnit(key, value, isCode ? "KiB" : "MiB", isCode ? "bytes" : "KiB", number / 1024));
            } else if (key.equals("memory") && number <= MIN_USUAL_MIB) {
                warnings.add(inOtherUnit(key, value, "MiB", "GiB", number * 1024));
            }
        });
        return warnings;
    }

    private static Diagnostic inOtherUnit(String key, Yaml value, String unit, String likelyUnit, double converted) {
        String remedy = "if you meant " + value.text() + " " + likelyUnit + ", write " + Quantities.score(converted);
        return value.warning(key + " is " + value.text() + " " + unit, remedy);
    }

    public static boolean givesTime(Yaml file) {
        return file.section("limits").get("time_limit").isPresent();
    }

    private static Limits read(Yaml file, Limits inherited, String time, String memory, String output) {
        Yaml limits = file.section("limits");
        limits.requireKeys(KEYS);
        return new Limits(
                limits.get(time).map(LimitsReader::seconds).orElse(inherited.cpuTime()),
                limits.get(memory).map(size -> scaled(size, "MiB", 1 << 10)).orElse(inherited.memoryKiB()),
                limits.get(output).map(size -> scaled(size, "MiB", 1 << 20)).orElse(inherited.outputBytes()),
                limits.get("code").map(size -> scaled(size, "KiB", 1 << 10)).orElse(inherited.codeBytes()));
    }

    static Duration seconds(Yaml time) {
        return Duration.ofMillis(scaled(time, "seconds", 1000));
    }

    private static long scaled(Yaml amount, String unit, int factor) {
        return Math.max(1, Math.round(amount.positiveNumber(unit) * factor));
    }

    public static TimeLimitRules timeLimitRules(Yaml problem, boolean derived) {
        Yaml limits = problem.section("limits");
        Yaml multipliers = limits.section("time_multipliers");
        multipliers.requireKeys(List.of("ac_to_time_limit", "time_limit_to_tle"));
        boolean legacy = FormatVersion.of(problem) == FormatVersion.LEGACY;
        Optional<Yaml> below = multipliers.get("ac_to_time_limit").or(() -> limits.get("time_multiplier"));
        Optional<Yaml> above = multipliers.get("time_limit_to_tle").or(() -> limits.get("time_safety_margin"));
        Duration step = limits.get("time_resolution").map(LimitsReader::seconds).orElse(Duration.ofSeconds(1));
        return new TimeLimitRules(derived, factor(below, legacy ? 5 : 2), factor(above, legacy ? 2 : 1.5), step);
    }

    static double factor(Optional<Yaml> given, double otherwise) {
        double factor = given.map(value -> value.positiveNumber("times")).orElse(otherwise);
        given.ifPresent(value -> value.require(
                factor <= MAX_FACTOR,
                "a factor of " + value.text() + " is too large",
                "give one of at most " + MAX_FACTOR));
        return factor;
    }
}
