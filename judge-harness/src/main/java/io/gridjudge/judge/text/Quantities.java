package io.gridjudge.judge.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Times, sizes and counts as messages show them, the same in every locale. */
public final class Quantities {
    public static String seconds(Duration time) {
        return millisAsSeconds(millis(time));
    }

    public static String millisAsSeconds(double millis) {
        return fixed(millis / 1000, 3) + " s";
    }

    public static double millis(Duration time) {
        return Math.round(time.toNanos() / 1000.0) / 1000.0;
    }

    public static String mebibytes(long kibibytes) {
        return fixed(kibibytes / 1024.0, 1) + " MiB";
    }

    /** Reports have some for every case, and this is many times faster than a format string. */
    private static String fixed(double number, int decimals) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : "" + number;
    }

    public static String bytes(long bytes) {
        return count(bytes, "byte");
    }

    public static String timeLimit(long millis) {
        return brief(seconds(Duration.ofMillis(millis)));
    }

    public static String memoryLimit(long kibibytes) {
        return brief(mebibytes(kibibytes));
    }

    /** Drops the zeros that make a limit look like a measurement: "2.000 s" becomes "2 s". */
    private static String brief(String quantity) {
        return quantity.replaceFirst("\\.0+ ", " ").replaceFirst("(\\.\\d*[1-9])0+ ", "$1 ");
    }

    /** Returns points with at most six decimals, and no trailing zeros. */
    public static String score(double points) {
        BigDecimal rounded = BigDecimal.valueOf(points).setScale(6, RoundingMode.HALF_EVEN);
        return rounded.stripTrailingZeros().toPlainString();
    }

    /** Returns points as a reader wants them: with two decimals, or three digits if they are small. */
    public static String points(double points) {
        BigDecimal exact = BigDecimal.valueOf(points);
        return (Math.abs(points) < 1 ? exact.round(new MathContext(3)) : exact.setScale(2, RoundingMode.HALF_UP))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns a size with the two digits that an estimate has. */
    public static String roughly(double size) {
        return whole(BigDecimal.valueOf(size).round(new MathContext(2)).longValue());
    }

    public static String whole(long number) {
        return Long.toString(number).replaceAll("\\B(?=(\\d{3})+$)", ",");
    }

    /** For times that may be far below a millisecond. */
    public static String shortTime(double millis) {
        return millis < 1000 ? fixed(millis, millis < 10 ? 3 : 1) + " ms" : millisAsSeconds(millis);
    }

    public static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.2fx", ratio);
    }

    /** Adds the interval, if there is one that says anything. */
    public static String ratio(double ratio, @Nullable Double low, @Nullable Double high) {
        boolean hasInterval = low != null && high != null && !low.equals(high);
        return ratio(ratio) + (hasInterval ? String.format(Locale.ROOT, " (%.2f to %.2f)", low, high) : "");
    }

    public static String count(long count, String noun) {
        return whole(count) + " " + noun + (count == 1 ? "" : "s");
    }
}
