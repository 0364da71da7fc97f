package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Growth;
import io.gridjudge.judge.result.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/** One solution's runs at growing sizes, and the power law that fits the largest of them. */
final class GrowthCurve {
    // A JVM's compilers and the caches bend the curve where runs are short, so only its top is fitted if that has
    // enough sizes.
    private static final double FITTED_SPAN = 16;
    private static final int MIN_SIZES = 3;
    private static final int ENOUGH_SIZES = 6;
    private static final int MAX_EXPONENT = 8;
    private static final int LONG_RUN_IN_STARTS = 5;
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

    /** Returns the sizes that are fitted, the largest first. */
    private List<Long> topSizes() {
        List<Long> telling =
                sizes().descendingSet().stream().takeWhile(this::isTelling).toList();
        long inSpan = telling.stream()
                .takeWhile(size -> workAt(size) >= workAt(telling.get(0)) / FITTED_SPAN)
                .count();
        return telling.subList(0, (int) Math.min(telling.size(), Math.max(MIN_SIZES, inSpan)));
    }

    private double workAt(long size) {
        return millisAt(size) - startMillis();
    }

    /** Tells whether its fit would gain from a size halfway between these. A run that breaks the limit would take long, and add nothing. */
    boolean wantsBetween(long lower, long upper, Duration timeLimit) {
        List<Long> top = topSizes();
        if (upper == limitSize && upper > 1.5 * lower && !top.isEmpty() && top.get(0) == lower) {
            Long half = sizes().floor(lower / 2);
            return half != null
                    && millisAt(lower) * Math.sqrt(millisAt(lower) / millisAt(half)) < (double) timeLimit.toMillis();
        }
        return top.contains(upper) && top.size() < ENOUGH_SIZES;
    }

    /**
     * Fits {@code constant + factor * size^exponent} to all runs at the top sizes. The interval has the exponents that do not fit
     * clearly worse. The constant is the start, except that on a JVM it may be more, since compiling begins only at some size.
     */
    Optional<Fit> fit() {
        List<Long> top = topSizes();
        boolean isJvm = solution.code().language().isJava();
        if (top.size() < MIN_SIZES || (isJvm && workAt(top.get(0)) < MIN_JVM_TOP_MILLIS)) {
            return Optional.empty();
        }
        // Few runs cannot tell a third figure, and beside long ones the compiling hardly matters.
        return fit(top, isJvm)
                .or(() -> workAt(top.get(0)) > LONG_RUN_IN_STARTS * startMillis() ? fit(top, false) : Optional.empty());
    }

    private Optional<Fit> fit(List<Long> top, boolean mayStartLater) {
        List<Growth.Point> points = top.stream()
                .flatMap(size -> runs.getOrDefault(size, List.of()).stream())
                .toList();
        int freedom = points.size() - (mayStartLater ? 3 : 2);
        if (freedom < 1) {
            return Optional.empty();
        }
        double start = startMillis();
        List<Trial> trials = IntStream.rangeClosed(1, 100 * MAX_EXPONENT)
                .mapToObj(hundredths -> Trial.of(points, hundredths / 100.0, start, mayStartLater))
                .toList();
        Trial best = Collections.min(trials, Comparator.comparing(Trial::error));
        double t = TDistribution.of(freedom).inverseCumulativeProbability(0.975);
        double margin = trials.stream()
                .filter(trial -> trial.error <= best.error * (1 + t * t / freedom))
                .mapToDouble(trial -> Math.abs(trial.exponent - best.exponent))
                .max()
                .orElseThrow();
        return Optional.of(new Fit(best.exponent, margin, best.intercept))
                .filter(fit -> margin <= MAX_MARGIN && best.exponent > margin && best.exponent < MAX_EXPONENT);
    }

    /** The best fit with one exponent, by least squares of the relative errors. */
    private record Trial(double exponent, double intercept, double error) {
        static Trial of(List<Growth.Point> points, double exponent, double start, boolean mayStartLater) {
            double largest = (double) points.get(0).size();
            ToDoubleFunction<Growth.Point> power = run -> Math.pow((double) run.size() / largest, exponent);
            ToDoubleFunction<ToDoubleFunction<Growth.Point>> sum = term -> points.stream()
                    .mapToDouble(run -> term.applyAsDouble(run) / (run.millis() * run.millis()))
                    .sum();
            double weight = sum.applyAsDouble(run -> 1);
            double x = sum.applyAsDouble(power);
            double xx = sum.applyAsDouble(run -> Math.pow(power.applyAsDouble(run), 2));
            double y = sum.applyAsDouble(Growth.Point::millis);
            double xy = sum.applyAsDouble(run -> power.applyAsDouble(run) * run.millis());
            double constant = mayStartLater ? Math.max(start, (xx * y - x * xy) / (xx * weight - x * x)) : start;
            double factor = Math.max((xy - constant * x) / xx, Double.MIN_NORMAL);
            double error =
                    sum.applyAsDouble(run -> Math.pow(run.millis() - constant - factor * power.applyAsDouble(run), 2));
            return new Trial(exponent, Math.log(factor) - exponent * Math.log(largest), error);
        }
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
