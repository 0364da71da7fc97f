package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.NameFilter;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.List;

/** The one solution that the filters ask for. Where they leave several, the only accepted one is taken. */
public record ChosenSolution(Problem problem, Solution solution) {
    private static final int MAX_NAMED = 8;

    public static ChosenSolution of(JudgeSession session, Filters filters) {
        ProblemFolders folders = new ProblemFolders(session.source());
        List<String> names = filters.problems().select(folders.names(), name -> name);
        if (names.size() > 1 && !filters.solutions().isGiven()) {
            throw severalOf("problems", names, session.flag(Option.PROBLEM));
        }
        List<ChosenSolution> all = new ArrayList<>();
        for (String name : names) {
            try {
                Problem problem = folders.readUnfinished(name);
                problem.solutions().forEach(solution -> all.add(new ChosenSolution(problem, solution)));
                if (names.size() == 1) {
                    problem.warnings().forEach(session::report);
                    problem.notJudged().forEach(reason -> session.warn("Not run: " + reason, ""));
                }
            } catch (JudgeException e) {
                if (names.size() == 1) {
                    throw e;
                }
                session.warn(
                        name + " is not searched: "
                                + e.diagnostic(session.frontEnd()).summary(),
                        "");
            }
        }
        if (all.isEmpty()) {
            throw new JudgeException("there is no solution to run", "add a source file to the problem's folder");
        }
        ChosenSolution chosen =
                theOnly(filters.solutions().selectByNameOrFile(all, one -> one.solution.name()), session, filters);
        session.sandbox.requireUsable(chosen.problem, List.of(chosen.solution));
        return chosen;
    }

    private static ChosenSolution theOnly(List<ChosenSolution> matching, JudgeSession session, Filters filters) {
        List<String> problems =
                matching.stream().map(one -> one.problem.name()).distinct().toList();
        if (problems.size() > 1) {
            throw severalOf("problems", problems, session.flag(Option.PROBLEM));
        }
        List<ChosenSolution> accepted =
                matching.stream().filter(one -> one.solution.mustBeAccepted()).toList();
        List<ChosenSolution> chosen =
                accepted.size() == 1 && !filters.solutions().isGiven() ? accepted : matching;
        if (chosen.size() > 1) {
            throw severalOf(
                    "solutions",
                    matching.stream().map(one -> one.solution.name()).toList(),
                    session.flag(Option.SOLUTION));
        }
        return chosen.get(0);
    }

    static JudgeException severalOf(String what, List<String> names, String flag) {
        return new JudgeException(
                "there are " + names.size() + " " + what + " to choose from",
                "name one with " + flag + ": " + Shortlist.inOneLine(names, MAX_NAMED));
    }

    public List<TestCase> cases(NameFilter filter) {
        if (problem.cases().isEmpty()) {
            throw new JudgeException(problem.name() + " has no cases", ui -> "add one with " + ui.name(Goal.ADD));
        }
        return filter.select(problem.cases(), TestCase::name);
    }

    public void requireJava(String what, String remedy) {
        if (!solution.code().language().isJava()) {
            throw new JudgeException(
                    "only Java can be " + what + ", and " + solution.name() + " is in "
                            + solution.code().language().name(),
                    remedy);
        }
    }
}
