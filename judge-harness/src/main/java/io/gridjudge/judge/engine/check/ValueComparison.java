package io.gridjudge.judge.engine.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.JsonValues;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Holds a method's result against the answer as JSON values, so that spacing and the form of a number do not matter. */
record ValueComparison(ValidatorFlags flags, boolean isAnyOrder) {
    private static final int SHOWN_LETTERS = 100;

    /** The path is from the result down, as in {@code [2].name}. */
    private record Difference(String path, String cause, String expected, String actual) {
        Difference below(String step) {
            return new Difference(step + path, cause, expected, actual);
        }
    }

    static ValueComparison of(List<String> flags) {
        return new ValueComparison(ValidatorFlags.parse(flags), flags.contains(ValidatorFlags.ANY_ORDER));
    }

    CheckResult check(Path answer, Path output) throws IOException {
        Object expected = onlyValueIn(answer).orElse(null);
        if (expected == null) {
            return new CheckResult(
                    Verdict.JE,
                    "the answer is not one JSON value; write it as in [0,1], true or \"text\", with the quotes");
        }
        Object actual = onlyValueIn(output).orElse(null);
        if (actual == null) {
            return new CheckResult(
                    Verdict.WA, "the method has not returned, or has written to standard output past System.out");
        }
        Optional<Difference> first = isAnyOrder && expected instanceof List<?> wanted && actual instanceof List<?> given
                ? inAnyOrder(wanted, given)
                : compare(expected, actual);
        return first.map(at -> new CheckResult(
                        Verdict.WA,
                        "result" + ControlChars.escape(at.path()) + ": " + at.cause() + "\nexpected: " + at.expected()
                                + "\n     got: " + at.actual() + hintOn(expected, actual)))
                .orElse(CheckResult.ACCEPTED);
    }

    private static Optional<Object> onlyValueIn(Path file) throws IOException {
        try {
            return Optional.of(JsonValues.parse(new String(Files.readAllBytes(file), UTF_8)))
                    .filter(values -> values.size() == 1)
                    .map(values -> values.get(0));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private String hintOn(Object expected, Object actual) {
        String tolerance = "float_tolerance 1e-5";
        if (!flags.hasTolerance()
                && JsonValues.write(expected).contains(".")
                && of(List.of(tolerance.split(" "))).compare(expected, actual).isEmpty()) {
            return "\nonly the last digits differ; if that does not matter, set \"validator_flags: " + tolerance
                    + "\" in judge.yaml";
        }
        boolean isOnlyOrder = !isAnyOrder
                && !flags.hasTolerance()
                && expected instanceof List<?> wanted
                && actual instanceof List<?> given
                && inAnyOrder(wanted, given).isEmpty();
        return isOnlyOrder
                ? "\nonly the order differs; if that does not matter, set \"validator_flags: any_order\" in judge.yaml"
                : "";
    }

    private Optional<Difference> compare(Object expected, Object actual) {
        if (expected instanceof List<?> wanted && actual instanceof List<?> given) {
            return IntStream.range(0, Math.max(wanted.size(), given.size()))
                    .boxed()
                    .flatMap(i -> compareItems(
                            i < wanted.size() ? wanted.get(i) : null, i < given.size() ? given.get(i) : null)
                            .map(at -> at.below("[" + i + "]"))
                            .stream())
                    .findFirst();
        } else if (expected instanceof Map<?, ?> wanted && actual instanceof Map<?, ?> given) {
            return Stream.concat(wanted.keySet().stream(), given.keySet().stream())
                    .distinct()
                    .flatMap(key ->
                            compareItems(wanted.get(key), given.get(key)).map(at -> at.below("." + key)).stream())
                    .findFirst();
        }
        boolean isSame = (expected instanceof BigDecimal one && actual instanceof BigDecimal other)
                ? (one.compareTo(other) == 0
                        || (flags.hasTolerance() && flags.accept(one.toString(), other.toString())))
                : expected.equals(actual);
        return isSame
                ? Optional.empty()
                : Optional.of(new Difference("", "the value differs", shown(expected), shown(actual)));
    }

    private Optional<Difference> compareItems(@Nullable Object expected, @Nullable Object actual) {
        return expected != null && actual != null
                ? compare(expected, actual)
                : Optional.of(new Difference(
                        "", actual == null ? "it is missing" : "it is one too many", shown(expected), shown(actual)));
    }

    /** Equal items are matched first. With a tolerance, the rest are matched in their order by size. */
    private Optional<Difference> inAnyOrder(List<?> expected, List<?> actual) {
        Map<String, Integer> surplus = new HashMap<>();
        actual.forEach(item -> surplus.merge(JsonValues.write(item), 1, Integer::sum));
        List<Object> missing = new ArrayList<>(
                flags.hasTolerance()
                        ? expected
                        : expected.stream()
                                .filter(item -> surplus.merge(JsonValues.write(item), -1, Integer::sum) < 0)
                                .toList());
        List<Object> extra = new ArrayList<>(actual.stream()
                .filter(item -> surplus.merge(JsonValues.write(item), -1, Integer::sum) >= 0)
                .toList());
        missing.sort(Comparator.comparing(ValueComparison::firstNumber));
        extra.sort(Comparator.comparing(ValueComparison::firstNumber));
        for (Object item : missing) {
            OptionalInt match = IntStream.range(0, extra.size())
                    .filter(i -> compare(item, extra.get(i)).isEmpty())
                    .findFirst();
            if (match.isEmpty()) {
                return Optional.of(new Difference(
                        "",
                        "an item is missing, in any order",
                        shown(item),
                        shown(extra.isEmpty() ? null : extra.get(0))));
            }
            extra.remove(match.getAsInt());
        }
        return extra.stream()
                .findFirst()
                .map(item -> new Difference("", "an item is one too many", shown(null), shown(item)));
    }

    private static BigDecimal firstNumber(Object value) {
        return value instanceof BigDecimal number
                ? number
                : value instanceof List<?> items && !items.isEmpty() ? firstNumber(items.get(0)) : BigDecimal.ZERO;
    }

    private static String shown(@Nullable Object value) {
        return value == null
                ? "nothing"
                : ControlChars.escape(StringUtils.abbreviate(JsonValues.write(value), SHOWN_LETTERS));
    }
}
