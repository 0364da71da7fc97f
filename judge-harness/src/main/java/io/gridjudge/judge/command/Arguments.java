package io.gridjudge.judge.command;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.text.Decimals;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.reflect.MethodUtils;

/** The options of one command, read from text. A value that its option does not take is an error that names the remedy. */
public final class Arguments {
    private static final int DEBUGGER_PORT = 5005;
    // One of those that the extension sends to unasked, and that no widespread editor takes.
    private static final int COMPANION_PORT = 10043;

    private final Map<Option, String> texts = new EnumMap<>(Option.class);
    private final BiFunction<Option, String, Path> resolver;

    /** A blank value counts as none. The function says where a relative path starts. */
    public Arguments(Map<Option, String> given, BiFunction<Option, String, Path> resolver) {
        this.resolver = resolver;
        given.forEach((option, text) -> texts.put(option, text.strip()));
        texts.values().removeIf(String::isEmpty);
    }

    public Optional<String> text(Option option) {
        return Optional.ofNullable(texts.get(option));
    }

    Optional<Path> path(Option option) {
        return text(option).map(path -> resolver.apply(option, path));
    }

    private List<String> list(Option option) {
        return Stream.of(text(option).orElse("").split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    List<Path> paths(Option option) {
        return list(option).stream().map(path -> resolver.apply(option, path)).toList();
    }

    /** Returns the options that a rerun has to keep, with paths that hold from any folder. */
    public Map<Option, String> bearingOnVerdicts() {
        Map<Option, String> kept = new EnumMap<>(texts);
        kept.keySet().removeIf(option -> !option.bearsOnVerdicts());
        kept.replaceAll((option, text) -> switch (option.type()) {
            case PATH -> "" + resolver.apply(option, text);
            case PATHS -> StringUtils.join(paths(option), ",");
            default -> text;
        });
        return kept;
    }

    /** Gives a request, a selection or a configuration the values that it has a method for. */
    <T> T applyTo(T target) {
        texts.forEach((option, text) -> valueOf(option, text).ifPresent(value -> {
            String name = FrontEnd.LIBRARY.name(option).replaceFirst(".*\\W", "");
            Method setter = MethodUtils.getMatchingAccessibleMethod(target.getClass(), name, value.getClass());
            try {
                if (setter != null) {
                    setter.invoke(target, value);
                }
            } catch (ReflectiveOperationException e) {
                throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
            }
        }));
        return target;
    }

    private Optional<?> valueOf(Option option, String text) {
        return switch (option.type()) {
            case FLAG -> Optional.of(Boolean.valueOf(text));
            case TEXT -> Optional.of(text);
            case LIST -> Optional.of(list(option));
            case PATH -> path(option);
            case PATHS -> Optional.of(paths(option));
            case WHOLE ->
                matching(option, "-?\\d{1,9}", "give a whole number of up to 9 digits")
                        .map(Integer::valueOf);
            case SEED ->
                matching(option, "-?\\d{1,18}", "give a whole number of up to 18 digits")
                        .map(Long::valueOf);
            case RATIO -> positive(option, "give a ratio, such as 1.10");
            case SECONDS ->
                positive(option, "give a number of seconds, such as 30")
                        .map(seconds -> Duration.ofMillis(Math.round(1000 * seconds)));
            case METER ->
                matching(option, "KERNEL|PORTABLE", "use portable, or on Linux kernel")
                        .map(Meter::valueOf);
            case SANDBOX ->
                matching(option, "AUTO|ON|OFF", "use auto, on or off").map(Sandbox::valueOf);
            case DEBUGGER_PORT -> port(option, DEBUGGER_PORT);
            case COMPANION_PORT -> port(option, COMPANION_PORT);
        };
    }

    /** An option without a value is true, and stands for the usual port. */
    private Optional<Integer> port(Option option, int usual) {
        return matching(option, "TRUE|FALSE|\\d{1,5}", "give no value, or a port")
                .filter(text -> !text.equals("FALSE"))
                .map(text -> NumberUtils.toInt(text, usual));
    }

    private Optional<String> matching(Option option, String regex, String remedy) {
        return checked(
                option,
                text -> Optional.of(text.toUpperCase(Locale.ROOT)).filter(upper -> upper.matches(regex)),
                remedy);
    }

    private Optional<Double> positive(Option option, String remedy) {
        return checked(
                option,
                text -> Decimals.parse(text)
                        .map(BigDecimal::doubleValue)
                        .filter(number -> number > 0 && number <= 1_000_000),
                remedy);
    }

    private <T> Optional<T> checked(Option option, Function<String, Optional<T>> reader, String remedy) {
        return text(option)
                .map(text -> reader.apply(text).orElseThrow(() -> JudgeException.badValue(option, text, remedy)));
    }
}
