package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.language.JavaLauncher;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.NameFilter;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.spec.InputSpec;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The problem that add, stress or audit works on, and the solutions that have a part in that. */
public record SearchContext(Call call, ReadyProblem ready, List<Solution> solutions) {
    public static final String ADD_A_GENERATOR = "describe the input in " + InputSpec.FILE
            + ", or put a program in the folder generators that is called with SEED SIZE and prints one input";

    private static final int CASES_TO_TRY = 3;

    public static SearchContext of(Call call, Workset.Selected part) throws IOException {
        List<Solution> graded = part.usable().stream()
                .filter(solution -> !solution.isUngraded())
                .toList();
        return new SearchContext(call, Preparation.of(call.engine, part.problem(), graded, call), graded);
    }

    public Problem problem() {
        return ready.problem;
    }

    public boolean isValidated() {
        return problem().validation().checksInputs();
    }

    /** Tells whether a search would run a solution, which is built, in a warm JVM. */
    public boolean runsWarm(Solution solution) {
        return call.engine.warm.serve(ready.programOf(solution));
    }

    boolean mayRunWarm(Solution solution) {
        return ready.programOf(solution).launcher() instanceof JavaLauncher;
    }

    /** Returns the most trusted first. */
    public List<Solution> accepted() {
        return solutions.stream()
                .filter(Solution::mustBeAccepted)
                .sorted(Comparator.comparing(Solution::isDraft))
                .toList();
    }

    /** Takes a filter that leaves just one. */
    Solution reference(String glob) {
        List<String> names = solutions.stream().map(Solution::name).toList();
        List<Solution> matching =
                new NameFilter(Option.REFERENCE, glob).orByFileAmong(names).select(solutions, Solution::name);
        if (matching.size() != 1) {
            String message = "\"" + glob + "\" matches " + matching.size() + " solutions";
            throw new JudgeException(Option.REFERENCE, message, "give the whole name of one");
        }
        return matching.get(0);
    }

    public boolean hasGenerator() {
        return problem().validation().spec() != null
                || !problem().generators().runnable().isEmpty();
    }

    /** Builds them and the input validators, so that no budget pays for that. */
    public List<Generator> generators(String globs) throws IOException {
        if (!hasGenerator()) {
            throw new JudgeException(problem().name() + " has no generator", ADD_A_GENERATOR)
                    .withDetails(StringUtils.join(problem().generators().unrunnable(), "\n"));
        }
        List<Generator> all = Stream.<Generator>concat(
                        Stream.ofNullable(problem().validation().spec()).map(Generator.Spec::new),
                        problem().generators().runnable().stream().map(Generator.Program::new))
                .toList();
        List<Generator> chosen = new NameFilter(Option.GENERATOR, globs).select(all, Generator::name);
        Stream<AuxiliaryProgram> programs = problem().generators().runnable().stream()
                .filter(program -> chosen.contains(new Generator.Program(program)));
        ready.auxiliaries.build(Stream.concat(programs, problem().validation().inputValidators().stream())
                .toList());
        return chosen;
    }

    /** Tries a solution on the first few cases, and returns why its answers cannot be trusted, if they cannot. */
    Optional<String> doubtAbout(Solution solution) throws IOException {
        List<TestCase> first = problem().cases().stream().limit(CASES_TO_TRY).toList();
        return call.workers.inParallel(first, test -> ready.job(solution, test).judge()).stream()
                .filter(result -> result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE)
                .findFirst()
                .map(run -> "%s gets %s on %s, so its answers are in doubt"
                        .formatted(solution.name(), run.verdict(), run.name()));
    }
}
