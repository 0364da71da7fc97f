package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.text.Decimals;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads parameters from text, since Maven's own message for a bad number names neither the property nor the remedy. */
final class Values {
    static Optional<String> given(@Nullable String value) {
        return Optional.ofNullable(value).map(String::strip).filter(text -> !text.isEmpty());
    }

    static List<String> list(@Nullable String value) {
        return Stream.of(given(value).orElse("").split(","))
                .flatMap(item -> given(item).stream())
                .toList();
    }

    static Optional<Integer> whole(Option option, @Nullable String value) {
        return matching(option, value, "-?\\d{1,9}", "give a whole number of up to 9 digits")
                .map(Integer::valueOf);
    }

    static Optional<Long> seed(@Nullable String value) {
        return matching(Option.STRESS_SEED, value, "-?\\d{1,18}", "give a whole number of up to 18 digits")
                .map(Long::valueOf);
    }

    /** A bare property is true, and stands for the usual port. */
    static Optional<Integer> port(Option option, @Nullable String value, int usual) {
        return matching(option, value, "(?i)true|false|\\d{1,5}", "give no value, or a port")
                .filter(text -> !text.equalsIgnoreCase("false"))
                .map(text -> text.equalsIgnoreCase("true") ? usual : Integer.parseInt(text));
    }

    static Optional<Meter> meter(@Nullable String value) {
        return matching(Option.METER, value, "(?i)kernel|portable", "use portable, or on Linux kernel")
                .map(name -> Meter.valueOf(name.toUpperCase(Locale.ROOT)));
    }

    static Optional<Sandbox> sandbox(@Nullable String value) {
        return matching(Option.SANDBOX, value, "(?i)auto|on|off", "use auto, on or off")
                .map(name -> Sandbox.valueOf(name.toUpperCase(Locale.ROOT)));
    }

    private static Optional<String> matching(Option option, @Nullable String value, String regex, String remedy) {
        given(value).filter(text -> !text.matches(regex)).ifPresent(text -> {
            throw JudgeException.badValue(option, text, remedy);
        });
        return given(value);
    }

    static Optional<Double> positive(Option option, @Nullable String value, String wanted) {
        Optional<Double> number = given(value)
                .map(text -> Decimals.parse(text).map(BigDecimal::doubleValue).orElse(0.0));
        if (number.isPresent() && !(number.get() > 0 && number.get() <= 1_000_000)) {
            throw JudgeException.badValue(option, "" + value, "give " + wanted);
        }
        return number;
    }

    static Optional<Duration> timeBudget(@Nullable String value) {
        return positive(Option.TIME_BUDGET, value, "a number of seconds, such as 30")
                .map(seconds -> Duration.ofMillis(Math.round(1000 * seconds)));
    }
}
