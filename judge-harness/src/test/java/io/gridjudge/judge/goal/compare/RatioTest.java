package io.gridjudge.judge.goal.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatioTest {
    private static final int COMPARISONS = 2000;

    private final Random random = new Random(1);

    /** Each round has a speed of its own, each run 5% of noise, and one run in thirty is disturbed. */
    private Ratio simulate(double trueRatio, int rounds) {
        double[] speeds = random.doubles(rounds, 100, 200).toArray();
        DoubleUnaryOperator noisy =
                time -> time * Math.exp(0.05 * random.nextGaussian()) * (random.nextInt(30) == 0 ? 1.6 : 1);
        return Ratio.of(
                Arrays.stream(speeds).map(time -> time * trueRatio).map(noisy).toArray(),
                Arrays.stream(speeds).map(noisy).toArray());
    }

    private double share(double trueRatio, int rounds, Predicate<Ratio> holds) {
        return Stream.generate(() -> simulate(trueRatio, rounds))
                        .limit(COMPARISONS)
                        .filter(holds)
                        .count()
                / (double) COMPARISONS;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7, 30})
    void theIntervalHoldsTheTrueRatioNineteenTimesInTwenty(int rounds) {
        assertThat(share(1.2, rounds, ratio -> ratio.low() <= 1.2 && ratio.high() >= 1.2))
                .isBetween(0.93, 0.995);
    }

    @Test
    void equalsAreSeldomToldApartAndHalfAsMuchAgainNearlyAlways() {
        assertThat(share(1, 10, Ratio::isSurelySlower)).isLessThan(0.01);
        assertThat(share(1.5, 10, Ratio::isSurelySlower)).isGreaterThan(0.99);
    }

    @Test
    void threeRoundsGiveStudentsInterval() {
        Ratio ratio = Ratio.of(new double[] {Math.exp(1), Math.exp(2), Math.exp(3)}, new double[] {1, 1, 1});
        assertThat(Math.log(ratio.high())).isCloseTo(2 + 4.3027 / Math.sqrt(3), within(1e-3));
        assertThat(Ratio.of(new double[] {9}, new double[] {1}).isSurelySlower())
                .isFalse();
    }
}
