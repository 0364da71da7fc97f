package io.gridjudge.judge.problem;

import io.gridjudge.judge.text.Decimals;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The flags of the package format's default output validator. */
public record ValidatorFlags(
        boolean caseSensitive,
        boolean spaceChangeSensitive,
        @Nullable BigDecimal absoluteTolerance,
        @Nullable BigDecimal relativeTolerance) {

    /**
     * Reads flags as a package lists them. Of two tolerances of one kind, the later holds.
     *
     * @throws IllegalArgumentException with a message for the problem's author
     */
    public static ValidatorFlags parse(List<String> arguments) {
        boolean caseSensitive = false;
        boolean spaceChangeSensitive = false;
        BigDecimal absolute = null;
        BigDecimal relative = null;
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            switch (flag) {
                case "case_sensitive" -> caseSensitive = true;
                case "space_change_sensitive" -> spaceChangeSensitive = true;
                case "float_absolute_tolerance" -> absolute = tolerance(flag, rest);
                case "float_relative_tolerance" -> relative = tolerance(flag, rest);
                case "float_tolerance" -> {
                    absolute = tolerance(flag, rest);
                    relative = absolute;
                }
                default ->
                    throw new IllegalArgumentException("unknown validator flag \"" + flag
                            + "\"; the flags are case_sensitive, space_change_sensitive, float_tolerance,"
                            + " float_absolute_tolerance and float_relative_tolerance");
            }
        }
        return new ValidatorFlags(caseSensitive, spaceChangeSensitive, absolute, relative);
    }

    public static boolean repeatsATolerance(List<String> arguments) {
        int both = Collections.frequency(arguments, "float_tolerance");
        return both + Collections.frequency(arguments, "float_absolute_tolerance") > 1
                || both + Collections.frequency(arguments, "float_relative_tolerance") > 1;
    }

    private static BigDecimal tolerance(String flag, Iterator<String> rest) {
        return Decimals.parse(rest.hasNext() ? rest.next() : "")
                .filter(tolerance -> tolerance.signum() >= 0)
                .orElseThrow(() -> new IllegalArgumentException(
                        flag + " needs a number that is not negative after it, as in \"" + flag + " 1e-6\""));
    }

    public boolean hasTolerance() {
        return absoluteTolerance != null || relativeTolerance != null;
    }
}
