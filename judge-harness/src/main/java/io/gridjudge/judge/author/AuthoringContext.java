package io.gridjudge.judge.author;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.execution.NameFilter;
import io.gridjudge.judge.execution.TimeLimits;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The one problem that a goal works on, and the programs that have a part in that. */
public record AuthoringContext(Problem problem, List<Solution> solutions, JudgeSession session, Console console) {
    private static final int CASES_TO_VOUCH = 3;

    /** The filter may be left out where there is only one problem. */
    public static AuthoringContext of(
            ProblemFolders folders,
            NameFilter name,
            Predicate<Language> usable,
            JudgeSession session,
            Console console) {
        List<String> known = folders.names().stream().filter(folders::hasFolder).toList();
        name.requireMatchesIn(known);
        List<String> chosen = known.stream().filter(name::takes).toList();
        if (chosen.size() != 1) {
            throw new JudgeException("this goal works on one problem; name it with -Djudge.problem"
                    + (chosen.isEmpty() ? ", after judge:new" : ", as in -Djudge.problem=" + chosen.get(0)));
        }
        Problem problem = new TimeLimits(session)
                .settle(folders.readUnfinished(chosen.get(0)).withInputValidatorsIn(usable), usable);
        problem.warnings().stream().map(ControlChars::escape).forEach(console::warn);
        problem.notJudged().forEach(reason -> console.warn("Not run: " + ControlChars.escape(reason)));
        List<Solution> solutions = problem.solutions().stream()
                .filter(solution -> !solution.expectation().name().equals(Expectation.UNGRADED)
                        && usable.test(solution.code().language()))
                .toList();
        return new AuthoringContext(problem, solutions, session, console);
    }

    List<Solution> accepted() {
        return solutions.stream()
                .filter(solution -> solution.expectation().demandsAccepted())
                .toList();
    }

    /** Takes a solution's name, a glob for just one, or the name of its file. */
    Solution reference(String name) {
        NameFilter exact = new NameFilter("judge.reference", name);
        NameFilter byFile = new NameFilter("judge.reference", "*/" + name);
        NameFilter filter = solutions.stream().map(Solution::name).noneMatch(exact::takes)
                        && solutions.stream().map(Solution::name).anyMatch(byFile::takes)
                ? byFile
                : exact;
        List<Solution> matching = matching(filter);
        if (matching.size() != 1) {
            throw new JudgeException("judge.reference: \"" + name + "\" matches " + matching.size()
                    + " solutions; name one, such as " + matching.get(0).name());
        }
        return matching.get(0);
    }

    List<Solution> matching(NameFilter filter) {
        filter.requireMatchesIn(solutions.stream().map(Solution::name).toList());
        return solutions.stream()
                .filter(solution -> filter.takes(solution.name()))
                .toList();
    }

    List<AuxiliaryProgram> generators(NameFilter filter) {
        List<AuxiliaryProgram> all = problem.generators().runnable();
        if (all.isEmpty()) {
            throw new JudgeException(problem.name()
                    + " has no generator; put a program in its folder generators that is called with SEED SIZE and prints one input"
                    + problem.generators().unrunnable().stream()
                            .map(reason -> "\n" + reason)
                            .collect(Collectors.joining()));
        }
        filter.requireMatchesIn(all.stream().map(AuxiliaryProgram::name).toList());
        return all.stream().filter(generator -> filter.takes(generator.name())).toList();
    }

    void requireBuilt(List<Solution> needed) {
        List<CaseResult> builds = session.inParallel(needed, solution -> session.build(problem, solution));
        for (int i = 0; i < needed.size(); i++) {
            if (!builds.get(i).accepted()) {
                throw new JudgeException(needed.get(i).name() + " cannot be run; mend it first. "
                        + builds.get(i).verdict() + ": " + builds.get(i).message());
            }
        }
    }

    /** Tries a solution on the first few cases, and returns why its answers cannot be trusted, if they cannot. */
    Optional<String> doubtAbout(Solution solution) {
        return session
                .inParallel(
                        problem.cases().stream().limit(CASES_TO_VOUCH).toList(),
                        test -> session.judge(problem, solution, test))
                .stream()
                .filter(result -> result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE)
                .findFirst()
                .map(result -> solution.name() + " gets " + result.verdict() + " on " + result.name()
                        + ", so its answers are in doubt");
    }

    /** Returns the validators' objection to an input, if they have one. */
    Optional<String> objectionTo(TestCase test) {
        return Optional.of(requireNoJudgeError(session.validate(problem, test)))
                .filter(CaseResult::failed)
                .map(CaseResult::message);
    }

    /** Runs a solution on an input whose answer is not known yet. */
    SolutionOutput hear(Solution solution, TestCase test) {
        Path output = session.newFile();
        return new SolutionOutput(
                solution, requireNoJudgeError(session.produce(problem, solution, test, output)), output);
    }

    /** Holds an output against the case's answer. */
    SolutionOutput check(SolutionOutput said, TestCase test) {
        return said.result().accepted()
                ? new SolutionOutput(
                        said.solution(),
                        requireNoJudgeError(session.check(problem, test, said.output())),
                        said.output())
                : said;
    }

    static CaseResult requireNoJudgeError(CaseResult result) {
        if (result.verdict() == Verdict.JE) {
            throw new JudgeException(result.message());
        }
        return result;
    }

    /** Shows a heading, and below it lines from a program or a file. */
    static void show(Consumer<String> out, String heading, String text) {
        out.accept(ControlChars.escape(heading));
        ControlChars.escapeLines(text).lines().forEach(line -> out.accept("  " + line));
    }
}
