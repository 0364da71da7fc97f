package io.gridjudge.judge.execution;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.SolutionResult;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joins the results of all shards into those of one whole run, and only then checks the required verdicts. */
public final class ShardMerger {
    private ShardMerger() {}

    /** Throws {@link JudgeException} unless these are the shards of one run, each of them once. */
    public static Results merge(Collection<Results> given) {
        List<Results> shards = completeSet(given);
        if (shards.stream().map(ShardMerger::outline).distinct().count() > 1) {
            throw new JudgeException("the shards judged different problems, solutions or cases;"
                    + " run them all on one revision, with the same filters");
        }
        boolean sampled = shards.stream().anyMatch(shard -> shard.meter().equals(Meter.PORTABLE.toString()));
        return new Results(
                Results.FORMAT_VERSION,
                null,
                (sampled ? Meter.PORTABLE : Meter.KERNEL).toString(),
                union(shards, Results::warnings),
                zip(shards, Results::problems, ShardMerger::mergeProblem));
    }

    private static List<Results> completeSet(Collection<Results> given) {
        Map<Integer, Results> byNumber = new TreeMap<>();
        int count = shardOf(given.iterator().next()).count();
        for (Results results : given) {
            Shard shard = shardOf(results);
            Results other = byNumber.put(shard.number(), results);
            if (shard.count() != count || (other != null && !other.equals(results))) {
                throw new JudgeException(
                        "shard " + shard + " clashes with results of another run; remove the old ones");
            }
        }
        List<String> missing = IntStream.rangeClosed(1, count)
                .filter(number -> !byNumber.containsKey(number))
                .mapToObj(number -> new Shard(number, count).toString())
                .toList();
        if (!missing.isEmpty()) {
            throw new JudgeException("the results of shard " + String.join(", ", missing)
                    + " are missing; run every shard, and gather each results.json in a folder of its own");
        }
        return List.copyOf(byNumber.values());
    }

    private static Shard shardOf(Results results) {
        return Shard.parse(String.valueOf(results.shard()));
    }

    private static List<?> outline(Results results) {
        return results.problems().stream()
                .map(problem -> List.of(
                        problem.name(),
                        problem.solutions().stream()
                                .map(solution -> outline(solution, problem.timeLimitDerived()))
                                .toList()))
                .toList();
    }

    /** Each machine derives a time limit of its own. */
    private static List<?> outline(SolutionResult solution, boolean timeLimitDerived) {
        return List.of(
                solution.name(),
                solution.expected(),
                timeLimitDerived ? solution.limits().memoryKiB() : solution.limits(),
                solution.cases().stream().map(CaseResult::name).toList());
    }

    private static ProblemResult mergeProblem(List<ProblemResult> parts) {
        ProblemResult first = parts.get(0);
        if (parts.stream()
                        .map(ProblemResult::digest)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count()
                > 1) {
            throw new JudgeException("the sources or cases of " + first.name()
                    + " differ between the shards; run them all on one revision");
        }
        return new ProblemResult(
                first.name(),
                parts.stream()
                        .map(ProblemResult::error)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                first.limits(),
                null,
                first.timeLimitDerived(),
                first.scoring(),
                union(parts, ProblemResult::warnings),
                union(parts, ProblemResult::notJudged),
                zip(parts, ProblemResult::solutions, solutions -> mergeSolution(solutions, first.scoring())));
    }

    private static SolutionResult mergeSolution(List<SolutionResult> parts, @Nullable ScoreGroup scoring) {
        List<CaseResult> cases = zip(
                parts,
                SolutionResult::cases,
                runs -> runs.stream()
                        .filter(run -> run.verdict() != null)
                        .findFirst()
                        .orElse(runs.get(0)));
        SolutionResult judged = parts.get(0).judgedOn(cases, scoring);
        return parts.stream()
                .filter(part -> part.verdict() != null && part.cases().stream().allMatch(run -> run.verdict() == null))
                .filter(notBuilt -> judged.verdict() == null || !notBuilt.ok())
                .findFirst()
                .orElse(judged);
    }

    private static <T> List<String> union(List<T> parts, Function<T, List<String>> lines) {
        return parts.stream()
                .flatMap(part -> lines.apply(part).stream())
                .distinct()
                .toList();
    }

    /** Merges the first children of all the parts, then the second, and so on. */
    private static <T, C> List<C> zip(List<T> parts, Function<T, List<C>> children, Function<List<C>, C> merge) {
        return IntStream.range(0, children.apply(parts.get(0)).size())
                .mapToObj(i -> merge.apply(
                        parts.stream().map(part -> children.apply(part).get(i)).toList()))
                .toList();
    }
}
