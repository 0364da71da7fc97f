package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Growth;
import io.gridjudge.judge.result.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/** One solution's runs at growing sizes, and the power law that fits the largest of them. */
final class GrowthCurve {
    // A JVM's compilers and the caches bend the curve where runs are short, so only its top is fitted if that has
    // enough sizes.
    private static final double FITTED_SPAN = 16;
    private static final int MIN_SIZES = 3;
    private static final double MIN_MILLIS = 5;
    private static final double MIN_CALL_MILLIS = 1;
    // Below these, a JVM's time shows mostly how it warms up.
    private static final double MIN_JVM_MILLIS = 15;
    private static final double MIN_JVM_TOP_MILLIS = 100;
    private static final double MAX_MARGIN = 0.5;
    private static final double MAX_EXTRAPOLATION = 1e4;

    /** The time without the start is {@code exp(intercept) * size^exponent}. */
    record Fit(double exponent, double margin, double intercept) {
        double millisAt(double size) {
            return Math.exp(intercept) * Math.pow(size, exponent);
        }
    }

    final Solution solution;
    private final NavigableMap<Long, List<Growth.Point>> runs = new TreeMap<>();
    private long limitSize = Long.MAX_VALUE;
    private @Nullable Verdict limitVerdict;

    @Nullable
    CaseResult failure;

    GrowthCurve(Solution solution) {
        this.solution = solution;
    }

    boolean takes(long size) {
        return failure == null && size < limitSize;
    }

    void add(Growth.Point run) {
        runs.computeIfAbsent(run.size(), absent -> new ArrayList<>()).add(run);
    }

    void breakLimit(long size, Verdict verdict) {
        limitSize = size;
        limitVerdict = verdict;
        runs.tailMap(size).clear();
    }

    NavigableSet<Long> sizes() {
        return runs.navigableKeySet();
    }

    double[] timesAt(long size) {
        return runs.getOrDefault(size, List.of()).stream()
                .mapToDouble(Growth.Point::millis)
                .toArray();
    }

    double millisAt(long size) {
        return Ratio.median(timesAt(size));
    }

    private Growth.Point medianAt(long size) {
        List<Growth.Point> all = runs.getOrDefault(size, List.of());
        return new Growth.Point(
                size,
                Ratio.median(all.stream().mapToDouble(Growth.Point::cpuMillis).toArray()),
                all.get(0).callMillis() == null ? null : millisAt(size),
                all.stream().mapToLong(Growth.Point::peakKiB).max().orElse(0));
    }

    /** Returns the median of the quickest sizes, which are those at which the work does not show yet. */
    double startMillis() {
        double least = sizes().stream().mapToDouble(this::millisAt).min().orElse(0);
        return sizes().isEmpty()
                ? 0
                : Ratio.median(sizes().stream()
                        .mapToDouble(this::millisAt)
                        .filter(millis -> millis <= 1.25 * least)
                        .toArray());
    }

    /** Tells whether the work at a size stands out from the start and its noise. */
    boolean isTelling(long size) {
        Language language = solution.code().language();
        double least = language.isJava() ? MIN_JVM_MILLIS : language.callsMethod() ? MIN_CALL_MILLIS : MIN_MILLIS;
        return runs.containsKey(size) && millisAt(size) - startMillis() >= Math.max(least, startMillis() / 2);
    }

    /** Fits a line to the logarithms of all runs at the top sizes, by least squares. */
    Optional<Fit> fit() {
        double start = startMillis();
        List<Long> telling =
                sizes().descendingSet().stream().takeWhile(this::isTelling).toList();
        if (telling.size() < MIN_SIZES
                || (solution.code().language().isJava() && millisAt(telling.get(0)) - start < MIN_JVM_TOP_MILLIS)) {
            return Optional.empty();
        }
        double top = millisAt(telling.get(0)) - start;
        long count = Math.max(
                MIN_SIZES,
                telling.stream()
                        .takeWhile(size -> millisAt(size) - start >= top / FITTED_SPAN)
                        .count());
        List<double[]> points = telling.stream()
                .limit(count)
                .flatMap(size -> Arrays.stream(timesAt(size))
                        .filter(millis -> millis > start)
                        .mapToObj(millis -> new double[] {Math.log((double) size), Math.log(millis - start)}))
                .toList();
        double meanX = points.stream().mapToDouble(point -> point[0]).average().orElseThrow();
        double meanY = points.stream().mapToDouble(point -> point[1]).average().orElseThrow();
        double spread = points.stream()
                .mapToDouble(point -> Math.pow(point[0] - meanX, 2))
                .sum();
        double slope = points.stream()
                        .mapToDouble(point -> (point[0] - meanX) * (point[1] - meanY))
                        .sum()
                / spread;
        double residuals = points.stream()
                .mapToDouble(point -> Math.pow(point[1] - meanY - slope * (point[0] - meanX), 2))
                .sum();
        int freedom = points.size() - 2;
        double margin =
                TDistribution.of(freedom).inverseCumulativeProbability(0.975) * Math.sqrt(residuals / freedom / spread);
        return Optional.of(new Fit(slope, margin, meanY - slope * meanX))
                .filter(fit -> margin <= MAX_MARGIN && slope > margin);
    }

    /** Tells whether an estimate lies beyond the measured sizes, and near enough to them to mean something. */
    boolean canEstimate(double size) {
        return !sizes().isEmpty()
                && size > sizes().last()
                && size <= sizes().last() * MAX_EXTRAPOLATION
                && size < Long.MAX_VALUE;
    }

    Growth result(Duration timeLimit) {
        List<Growth.Point> points = sizes().stream().map(this::medianAt).toList();
        Optional<Fit> fit = fit();
        Optional<Long> limit = limitVerdict != null
                ? Optional.of(limitSize)
                : fit.flatMap(line -> {
                    // For a method, the process takes longer than the call.
                    Growth.Point last = points.get(points.size() - 1);
                    double room = timeLimit.toMillis() - startMillis() - Math.max(last.cpuMillis() - last.millis(), 0);
                    double size = Math.max(Math.pow(room / line.millisAt(1), 1 / line.exponent()), last.size() + 1.0);
                    return Optional.of(size).filter(this::canEstimate).map(Math::round);
                });
        return new Growth(
                fit.map(Fit::exponent).orElse(null),
                fit.map(line -> line.exponent() - line.margin()).orElse(null),
                fit.map(line -> line.exponent() + line.margin()).orElse(null),
                startMillis(),
                points,
                limit.orElse(null),
                limitVerdict);
    }
}
