package io.gridjudge.judge.problem;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Decimals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The flags of the package format's default output validator, and {@code line_by_line} with its opposite, {@code tokens}. */
public record ValidatorFlags(
        boolean caseSensitive,
        Spacing spacing,
        @Nullable BigDecimal absoluteTolerance,
        @Nullable BigDecimal relativeTolerance) {

    /** Which white space has to match. */
    public enum Spacing {
        NONE,
        /** All but that at the end of a line or of the file. */
        LINES,
        /** The same, except that a space can stand for a line end. */
        WIDTHS,
        ALL
    }

    /** The items of a method's result may come in any order. */
    public static final String ANY_ORDER = "any_order";

    public static final List<String> NAMES = List.of(
            ANY_ORDER,
            "line_by_line",
            "space_is_newline",
            "tokens",
            "case_sensitive",
            "space_change_sensitive",
            "float_tolerance",
            "float_absolute_tolerance",
            "float_relative_tolerance");

    /** Reads flags as a package lists them, or throws. Of two that contradict each other, the later holds. */
    public static ValidatorFlags parse(List<String> arguments) {
        boolean caseSensitive = false;
        boolean spaceSensitive = false;
        Spacing lines = Spacing.NONE;
        BigDecimal absolute = null;
        BigDecimal relative = null;
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            switch (flag) {
                case ANY_ORDER -> {}
                case "case_sensitive" -> caseSensitive = true;
                case "space_change_sensitive" -> spaceSensitive = true;
                case "line_by_line" -> lines = Spacing.LINES;
                case "space_is_newline" -> lines = Spacing.WIDTHS;
                case "tokens" -> lines = Spacing.NONE;
                case "float_absolute_tolerance" -> absolute = tolerance(flag, rest);
                case "float_relative_tolerance" -> relative = tolerance(flag, rest);
                case "float_tolerance" -> absolute = relative = tolerance(flag, rest);
                default ->
                    throw new JudgeException(
                            "unknown validator flag \"" + flag + "\"", "the flags are " + String.join(", ", NAMES));
            }
        }
        return new ValidatorFlags(
                caseSensitive || lines != Spacing.NONE, spaceSensitive ? Spacing.ALL : lines, absolute, relative);
    }

    public static boolean repeatsATolerance(List<String> arguments) {
        int both = Collections.frequency(arguments, "float_tolerance");
        return both + Collections.frequency(arguments, "float_absolute_tolerance") > 1
                || both + Collections.frequency(arguments, "float_relative_tolerance") > 1;
    }

    /** Takes flags that can be parsed. Returns the tolerances, as they are written, that nearly any number would meet. */
    public static List<String> hugeTolerances(List<String> arguments) {
        List<String> huge = new ArrayList<>();
        for (int i = 1; i < arguments.size(); i++) {
            String flag = arguments.get(i - 1);
            String number = arguments.get(i);
            // An absolute one may be large on purpose, but would then hardly be written with an exponent.
            boolean isDoubtful = !flag.contains("absolute") || number.matches("(?i).*e.*");
            if (flag.endsWith("tolerance")
                    && isDoubtful
                    && Decimals.parse(number).orElseThrow().compareTo(BigDecimal.ONE) >= 0) {
                huge.add(number);
            }
        }
        return huge;
    }

    private static BigDecimal tolerance(String flag, Iterator<String> rest) {
        BigDecimal tolerance = Decimals.parse(rest.hasNext() ? rest.next() : "").orElse(null);
        if (tolerance == null || tolerance.signum() < 0) {
            throw new JudgeException(flag + " needs a number that is not negative after it", "give one such as 1e-6");
        }
        return tolerance;
    }

    public boolean goesByLines() {
        return spacing == Spacing.LINES || spacing == Spacing.WIDTHS;
    }

    public boolean hasTolerance() {
        return absoluteTolerance != null || relativeTolerance != null;
    }

    public boolean areClose(String answer, String output) {
        BigDecimal absolute = Objects.requireNonNullElse(absoluteTolerance, BigDecimal.ZERO);
        BigDecimal relative = Objects.requireNonNullElse(relativeTolerance, BigDecimal.ZERO);
        return Decimals.areClose(answer, output, absolute, relative);
    }

    /** Takes two whole tokens. */
    public boolean accept(String answer, String output) {
        return (caseSensitive ? answer.equals(output) : answer.equalsIgnoreCase(output))
                || (hasTolerance()
                        && Decimals.parse(answer).isPresent()
                        && Decimals.parse(output).isPresent()
                        && areClose(answer, output));
    }
}
