package io.gridjudge.judge.goal.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Growth;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The times are made up, so that no clock has a say. */
class GrowthTest {
    private static GrowthCurve curve(String name, double noise, LongToDoubleFunction millis) {
        var curve = new GrowthCurve(new Solution(
                name,
                new Code.MainClass(name, List.of(), Language.JAVA, UTF_8),
                List.of(),
                Solution.ACCEPTED,
                List.of()));
        Random random = new Random(name.hashCode());
        for (long size = 1; size <= 4096; size *= 2) {
            for (int round = 0; round < 5; round++) {
                curve.add(new Growth.Point(
                        size, millis.applyAsDouble(size) * Math.exp(noise * random.nextGaussian()), null, size));
            }
        }
        return curve;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2})
    void theExponentLeavesOutTheStart(double exponent) {
        Growth growth = curve("a", 0.02, size -> 50 + 1000 * Math.pow(size / 4096.0, exponent))
                .result(Duration.ofMillis(4050));
        assertThat(growth.exponent())
                .isCloseTo(exponent, within(0.1))
                .isStrictlyBetween(growth.exponentLow(), growth.exponentHigh());
        assertThat((double) growth.limitSize()).isCloseTo(4096 * Math.pow(4, 1 / exponent), withinPercentage(20));
        assertThat(growth.limitVerdict()).isNull();
    }

    @Test
    void timesThatAreTooShortOrTooNoisyGiveNoFigure() {
        for (GrowthCurve curve : List.of(
                curve("short", 0.02, size -> 50 + size / 400.0), curve("noisy", 1.5, size -> 50 + size / 30.0))) {
            assertThat(curve.result(Duration.ofSeconds(2)))
                    .extracting(Growth::exponent, Growth::limitSize)
                    .containsOnlyNulls();
        }
    }

    @Test
    void aCrossingIsMeasuredOrEstimatedAndEqualsHaveNone() {
        GrowthCurve square = curve("square", 0.02, size -> 20 + size * size / 1000.0);
        assertThat(Crossing.of(square, curve("line", 0.02, size -> 20 + size * 0.7))
                        .orElseThrow())
                .hasToString("line overtakes square at a size of about 700 (measured)");
        Crossing far = Crossing.of(square, curve("line", 0.02, size -> 20 + size * 30.0))
                .orElseThrow();
        assertThat(far.isMeasured()).isFalse();
        assertThat(far.size()).isCloseTo(30_000, withinPercentage(20));
        assertThat(Crossing.of(square, curve("twin", 0.02, size -> 20 + size * size / 1000.0)))
                .isEmpty();
    }

    @Test
    void sizesDoubleUntilTheBoundOrALimitAndAreStored(@TempDir Path folder) throws IOException {
        Workspace work = new Workspace(folder)
                .withLimits("time_limit: 20, output: 0.001")
                .withCase("1", "1", "ok")
                .write("p/input.spec", "n: 1..20")
                .write("p/a.sh", "echo ok")
                .write("p/b.sh", "read n; [ $n -lt 8 ] || seq 1000; echo ok");
        Comparison comparison = work.call(judge -> judge.compare(
                new Selection(),
                new CompareRequest().rounds(1).growth(true).timeBudget(Duration.ofHours(1)),
                JudgeListener.NONE));
        Map<String, Growth> growth = comparison.problems().get(0).solutions().stream()
                .collect(Collectors.toMap(ComparedSolution::name, ComparedSolution::growth));
        assertThat(growth.get("a.sh").points())
                .extracting(Growth.Point::size)
                .containsSubsequence(1L, 2L, 4L, 8L, 16L)
                .endsWith(20L);
        assertThat(growth.get("b.sh"))
                .extracting(Growth::limitSize, Growth::limitVerdict)
                .containsExactly(8L, Verdict.OLE);
        new Reports(folder.resolve("reports"), FrontEnd.LIBRARY).write(comparison);
        assertThat(Reports.readComparisons(List.of(folder.resolve("reports")))).containsExactly(comparison);
        assertThat(folder.resolve("reports/index.html"))
                .content()
                .contains("OLE at 8 (measured)", "<figcaption>Growth", "The number in the input");
    }
}
