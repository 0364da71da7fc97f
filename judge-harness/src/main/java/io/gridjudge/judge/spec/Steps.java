package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Predicate;

/** The numbers {@code low + k * step} up to {@code high}. There may be none. */
record Steps(BigDecimal low, BigDecimal high, BigDecimal step) {

    Steps {
        high = low.add(high.subtract(low).divide(step, 0, RoundingMode.FLOOR).multiply(step));
    }

    boolean isEmpty() {
        return low.compareTo(high) > 0;
    }

    /** Returns the number of steps from the first to the last. */
    BigDecimal width() {
        return indexOf(high);
    }

    BigDecimal indexOf(BigDecimal number) {
        return number.subtract(low).divide(step, 0, RoundingMode.FLOOR);
    }

    BigDecimal at(BigDecimal index) {
        return low.add(index.multiply(step)).max(low).min(high).setScale(high.scale(), RoundingMode.UNNECESSARY);
    }

    BigDecimal nearest(BigDecimal number) {
        return at(indexOf(number));
    }

    /** Returns the last index whose number passes a test that all before it pass too, and at least 0. */
    BigDecimal lastIndexWhere(Predicate<BigDecimal> test) {
        BigDecimal passes = BigDecimal.ZERO;
        BigDecimal fails = width().add(BigDecimal.ONE);
        while (fails.subtract(passes).compareTo(BigDecimal.ONE) > 0) {
            BigDecimal middle = passes.add(fails).divide(BigDecimal.valueOf(2), 0, RoundingMode.FLOOR);
            if (test.test(at(middle))) {
                passes = middle;
            } else {
                fails = middle;
            }
        }
        return passes;
    }
}
