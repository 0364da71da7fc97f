package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.problem.Shard;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.SolutionResult;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the results of all shards into those of one whole run, and only then checks the required verdicts. */
public final class ShardMerger {
    /** Throws {@link JudgeException} unless these are the shards of one run, each of them once. */
    public static Results merge(Collection<Results> given) {
        List<Results> shards = completeSet(given);
        if (union(shards, shard -> Stream.of(outline(shard))).size() > 1) {
            String remedy = "run them all on one revision, with the same filters";
            throw new JudgeException("the shards judged different problems, solutions or cases", remedy);
        }
        boolean sampled = shards.stream().anyMatch(shard -> shard.meter().equals(Meter.PORTABLE.toString()));
        String meter = (sampled ? Meter.PORTABLE : Meter.KERNEL).toString();
        List<Diagnostic> warnings = union(shards, shard -> shard.warnings().stream());
        return new Results(null, meter, warnings, zip(shards, Results::problems, ShardMerger::mergeProblem));
    }

    private static List<Results> completeSet(Collection<Results> given) {
        Map<Integer, Results> byNumber = new TreeMap<>();
        int count = shardOf(given.iterator().next()).count();
        for (Results results : given) {
            Shard shard = shardOf(results);
            Results other = byNumber.put(shard.number(), results);
            if (shard.count() != count || (other != null && !other.equals(results))) {
                throw new JudgeException("shard " + shard + " clashes with another run's", "remove the old results");
            }
        }
        IntStream absent = IntStream.rangeClosed(1, count).filter(number -> !byNumber.containsKey(number));
        String missing = absent.mapToObj(number -> number + "/" + count).collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            String remedy = "run every shard, and gather each results.json in a folder of its own";
            throw new JudgeException("the results of shard " + missing + " are missing", remedy);
        }
        return List.copyOf(byNumber.values());
    }

    private static Shard shardOf(Results results) {
        return Shard.parse(String.valueOf(results.shard()));
    }

    /** Returns what has to be alike in all shards. Each machine derives a time limit of its own. */
    private static List<?> outline(Results results) {
        List<Object> outline = new ArrayList<>();
        for (ProblemResult problem : results.problems()) {
            outline.add(problem.name());
            for (SolutionResult solution : problem.solutions()) {
                Object limits = problem.timeLimitDerived() ? solution.limits().memoryKiB() : solution.limits();
                Stream<String> cases = solution.cases().stream().map(CaseResult::name);
                outline.add(List.of(solution.name(), solution.expected(), limits, cases.toList()));
            }
        }
        return outline;
    }

    private static ProblemResult mergeProblem(List<ProblemResult> parts) {
        ProblemResult first = parts.get(0);
        if (union(parts, part -> Stream.ofNullable(part.digest())).size() > 1) {
            String message = "the sources or cases of " + first.name() + " differ between the shards";
            throw new JudgeException(message, "run them all on one revision");
        }
        List<Diagnostic> errors = union(parts, part -> Stream.ofNullable(part.error()));
        return new ProblemResult(
                first.name(),
                errors.isEmpty() ? null : errors.get(0),
                first.limits(),
                null,
                first.timeLimitDerived(),
                first.scoring(),
                union(parts, part -> part.warnings().stream()),
                union(parts, part -> part.notJudged().stream()),
                zip(parts, ProblemResult::solutions, solutions -> mergeSolution(solutions, first.scoring())),
                union(parts, part -> part.submissions().stream()));
    }

    private static SolutionResult mergeSolution(List<SolutionResult> parts, @Nullable ScoreGroup scoring) {
        Comparator<CaseResult> runFirst = Comparator.comparing(run -> run.verdict() == null);
        List<CaseResult> cases = zip(parts, SolutionResult::cases, runs -> Collections.min(runs, runFirst));
        boolean confined = union(parts, part -> part.verdict() == null ? Stream.empty() : Stream.of(part.confined()))
                .equals(List.of(true));
        SolutionResult judged = SolutionVerdict.ofCases(parts.get(0), cases, scoring, confined);
        return parts.stream()
                .filter(part -> part.verdict() != null && part.casesRun().isEmpty())
                .filter(notBuilt -> judged.verdict() == null || !notBuilt.ok())
                .findFirst()
                .orElse(judged);
    }

    private static <T, V> List<V> union(List<T> parts, Function<T, Stream<V>> values) {
        return parts.stream().flatMap(values).distinct().toList();
    }

    /** Merges the first children of all the parts, then the second, and so on. */
    private static <T, C> List<C> zip(List<T> parts, Function<T, List<C>> children, Function<List<C>, C> merge) {
        return IntStream.range(0, children.apply(parts.get(0)).size())
                .mapToObj(i ->
                        parts.stream().map(children).map(list -> list.get(i)).toList())
                .map(merge)
                .toList();
    }
}
