package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Decimals;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads parameters from text, since Maven's own message for a bad number names neither the property nor the remedy. */
final class Values {
    private Values() {}

    static Optional<String> given(@Nullable String value) {
        return Optional.ofNullable(value).map(String::strip).filter(text -> !text.isEmpty());
    }

    static List<String> list(@Nullable String value) {
        return given(value).stream()
                .flatMap(text -> Stream.of(text.split(",")))
                .flatMap(item -> given(item).stream())
                .toList();
    }

    static Optional<Long> whole(String property, @Nullable String value, long least, long most) {
        return given(value).map(text -> {
            if (!text.matches("-?\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
                throw new JudgeException(
                        property + " is \"" + text + "\"; give a whole number from " + least + " to " + most);
            }
            return Long.parseLong(text);
        });
    }

    static Optional<Double> positive(String property, @Nullable String value, String wanted) {
        return given(value)
                .map(text -> Decimals.parse(text)
                        .map(BigDecimal::doubleValue)
                        .filter(number -> number > 0 && number <= 1_000_000)
                        .orElseThrow(() -> new JudgeException(property + " is \"" + text + "\"; give " + wanted)));
    }

    static Duration timeBudget(@Nullable String value, int defaultSeconds) {
        return Duration.ofMillis(Math.round(1000
                * positive("judge.timeBudget", value, "a number of seconds, such as 30")
                        .orElse((double) defaultSeconds)));
    }
}
