package io.gridjudge.judge.spec;

import io.gridjudge.judge.text.ControlChars;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A number or a text. While a number is not drawn yet, it is the interval in which that will lie, so a condition can tell
 * early whether it can still be met. A text that is not drawn yet is null.
 */
record Value(BigDecimal low, BigDecimal high, @Nullable String text) implements Comparable<Value> {

    static final int MAX_DIGITS = 10_000;
    static final Value ZERO = of(BigDecimal.ZERO);
    static final Value ONE = of(BigDecimal.ONE);
    private static final int MAX_SHOWN = 40;

    static Value of(BigDecimal number) {
        return new Value(number, number, null);
    }

    static Value of(long number) {
        return of(BigDecimal.valueOf(number));
    }

    static Value ofText(String text) {
        return new Value(BigDecimal.ZERO, BigDecimal.ZERO, text);
    }

    boolean isExact() {
        return low.compareTo(high) == 0;
    }

    /** Returns the least interval that holds both. */
    Value union(Value other) {
        return new Value(low.min(other.low), high.max(other.high), null);
    }

    Value plus(Value other) {
        return new Value(low.add(other.low), high.add(other.high), null);
    }

    Value minus(Value other) {
        return new Value(low.subtract(other.high), high.subtract(other.low), null);
    }

    Value times(Value other) {
        return atCorners(other, BigDecimal::multiply);
    }

    /** Rounds down to a whole number. */
    Value dividedBy(Value other) {
        if (!other.isExact() && other.low.signum() * other.high.signum() <= 0) {
            return eitherSign();
        }
        return atCorners(other, (left, right) -> left.divide(right, 0, RoundingMode.FLOOR));
    }

    Value modulo(Value other) {
        return isExact() && other.isExact() ? minus(dividedBy(other).times(other)) : other.union(ZERO);
    }

    Value power(Value exponent) {
        Value corners = atCorners(exponent, (base, times) -> {
            double digits = Math.log10(Math.max(base.abs().doubleValue(), 1)) * times.doubleValue();
            if (times.signum() < 0 || times.doubleValue() > 4 * MAX_DIGITS || digits > MAX_DIGITS) {
                throw new ArithmeticException("a power is negative, or has over " + MAX_DIGITS + " digits");
            }
            return base.pow(times.intValueExact());
        });
        return low.signum() >= 0 || (isExact() && exponent.isExact()) ? corners : corners.eitherSign();
    }

    Value min(Value other) {
        return new Value(low.min(other.low), high.min(other.high), null);
    }

    Value max(Value other) {
        return new Value(low.max(other.low), high.max(other.high), null);
    }

    Value abs() {
        return max(ZERO.minus(this)).max(ZERO);
    }

    private Value eitherSign() {
        return union(ZERO.minus(this));
    }

    private Value atCorners(Value other, BinaryOperator<BigDecimal> operator) {
        Value first = of(operator.apply(low, other.low));
        return isExact() && other.isExact()
                ? first
                : first.union(of(operator.apply(low, other.high)))
                        .union(of(operator.apply(high, other.low)))
                        .union(of(operator.apply(high, other.high)));
    }

    /** For values that are drawn. */
    @Override
    public int compareTo(Value other) {
        return text == null || other.text == null ? low.compareTo(other.low) : text.compareTo(other.text);
    }

    /** For messages. */
    @Override
    public String toString() {
        return text != null ? quoted(text) : StringUtils.abbreviate(low.toPlainString(), MAX_SHOWN);
    }

    static String quoted(String text) {
        return '"' + ControlChars.escape(StringUtils.abbreviate(text, MAX_SHOWN)) + '"';
    }
}
