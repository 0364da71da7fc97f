package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What a round of a watch knows of the rounds before it, and so runs first.
 *
 * @param changedFiles since the last round that came to its end
 * @param lastFailures by problem, solution and case, the number of the round in which it last failed
 * @param hasJudgedAll whether a round has come to its end
 * @param failures gets the problem, solution and case of each run that fails in this round
 */
public record RoundOrder(
        Set<Path> changedFiles,
        Map<List<String>, Integer> lastFailures,
        boolean hasJudgedAll,
        Consumer<List<String>> failures) {
    static final RoundOrder NONE = new RoundOrder(Set.of(), Map.of(), false, run -> {});

    boolean touches(Problem problem) {
        return touches(problem.folder()) || problem.solutions().stream().anyMatch(this::touches);
    }

    boolean touches(Path folder) {
        return changedFiles.stream().anyMatch(file -> file.startsWith(folder));
    }

    private boolean touches(Solution solution) {
        return solution.code() instanceof Code.Sources sources
                && Stream.of(sources.files(), sources.helpers())
                        .anyMatch(files -> !Collections.disjoint(files.values(), changedFiles));
    }

    /** A time-out may be the machine's fault. A watch tries again only when the solution is saved, or each round would wait for it. */
    boolean reusesTimeOuts(Solution solution) {
        return hasJudgedAll && !touches(solution);
    }

    List<Verifier.Entry> sorted(Problem problem, List<Verifier.Entry> entries) {
        List<Verifier.Entry> sorted = new ArrayList<>();
        for (Verifier.Entry entry : entries) {
            Stream<TestCase> cases =
                    entry.cases().stream().sorted(Comparator.comparing(test -> -lastFailure(problem, entry, test)));
            sorted.add(new Verifier.Entry(entry.solution(), cases.toList()));
        }
        sorted.sort(Comparator.comparing((Verifier.Entry entry) -> !touches(entry.solution()))
                .thenComparing(entry -> entry.cases().isEmpty()
                        ? 0
                        : -lastFailure(problem, entry, entry.cases().get(0))));
        return sorted;
    }

    private int lastFailure(Problem problem, Verifier.Entry entry, TestCase test) {
        return lastFailures.getOrDefault(
                List.of(problem.name(), entry.solution().name(), test.name()), 0);
    }
}
