package io.gridjudge.judge.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The format's numbers. They are compared in decimal, so that 1.1 is within 0.1 of 1, as it is on paper. */
public final class Decimals {
    // No hexadecimal, inf or nan.
    private static final Pattern NUMBER = Pattern.compile(
            "(?<sign>[+-]?+)(?=\\.?\\d)(?<whole>\\d*+)\\.?+(?<fraction>\\d*+)(?:[eE](?<exponent>[+-]?+\\d++))?+");
    // Rounding keeps 1e99999999 - 1 from being written out in full.
    private static final MathContext PRECISION = new MathContext(200);
    // Keeps BigDecimal's scale from overflowing. A larger number counts as text, and a smaller one as 0.
    private static final double MAX_EXPONENT = 1e9;

    /** Takes a token of any length in time that grows no faster, since it reads only the digits that matter. */
    public static Optional<BigDecimal> parse(String token) {
        Matcher number = NUMBER.matcher(token);
        if (!number.matches()) {
            return Optional.empty();
        }
        String digits = StringUtils.stripStart(number.group("whole") + number.group("fraction"), "0");
        String kept = StringUtils.left(digits, PRECISION.getPrecision());
        int shift = digits.length() - kept.length() - number.group("fraction").length();
        double exponent = Double.parseDouble(Objects.requireNonNullElse(number.group("exponent"), "0")) + shift;
        if (digits.isEmpty() || exponent < -MAX_EXPONENT) {
            return Optional.of(BigDecimal.ZERO);
        }
        return exponent > MAX_EXPONENT
                ? Optional.empty()
                : Optional.of(new BigDecimal(new BigInteger(number.group("sign") + kept), (int) -exponent));
    }

    /** Takes two tokens that are numbers. Either tolerance will do. */
    public static boolean areClose(String answer, String output, BigDecimal absolute, BigDecimal relative) {
        BigDecimal expected = parse(answer).orElseThrow();
        BigDecimal allowed = absolute.max(relative.multiply(expected.abs(), PRECISION));
        BigDecimal error = parse(output).orElseThrow().subtract(expected, PRECISION);
        // Where nothing is allowed, the digits beyond the precision count too.
        boolean digitsAgree = allowed.signum() > 0 || significant(answer).equals(significant(output));
        return error.abs().compareTo(allowed) <= 0 && digitsAgree;
    }

    private static String significant(String token) {
        return StringUtils.strip(token.replaceFirst("[eE].*", "").replaceAll("\\D", ""), "0");
    }
}
