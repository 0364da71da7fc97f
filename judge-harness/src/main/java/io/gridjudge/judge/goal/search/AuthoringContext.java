package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.check.Excerpts;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.run.DerivedTimeLimit;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.NameFilter;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.goal.search.shrink.Shrinker;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.lang3.StringUtils;

/** The one problem that a call works on, and the solutions that have a part in that. A JE ends the call. */
public record AuthoringContext(JudgeSession session, Problem problem, List<Solution> solutions) {
    private static final int CASES_TO_TRY = 3;
    private static final long MAX_BYTES_TO_SHRINK = 4 << 20;

    /** The filter may be left out where there is only one problem. */
    static AuthoringContext of(JudgeSession session, Filters filters) throws IOException {
        ProblemFolders folders = new ProblemFolders(session.source());
        List<String> known = folders.names().stream().filter(folders::hasFolder).toList();
        List<String> chosen = filters.problems().select(known, name -> name);
        if (chosen.size() != 1) {
            String option = session.flag(Option.PROBLEM);
            String create = session.frontEnd().name(Goal.NEW);
            String hint = chosen.isEmpty() ? "after " + create : "as in " + option + "=" + chosen.get(0);
            throw new JudgeException("this goal works on one problem", "name it with " + option + ", " + hint);
        }
        return of(session, folders.readUnfinished(chosen.get(0)));
    }

    public static AuthoringContext of(JudgeSession session, Problem asRead) throws IOException {
        session.sandbox.requireUsable(asRead, List.of());
        Problem problem = DerivedTimeLimit.apply(session, asRead, session::report);
        problem.warnings().forEach(session::report);
        problem.notJudged().forEach(reason -> session.warn("Not run: " + reason, ""));
        List<Solution> solutions = problem.solutions().stream()
                .filter(solution -> !solution.isUngraded())
                .filter(solution -> session.source().runs(solution.code().language()))
                .toList();
        return new AuthoringContext(session, problem, solutions);
    }

    public boolean isValidated() {
        return !problem.validation().inputValidators().isEmpty();
    }

    /** Offers ever smaller forms of an input, each in a new file, which is kept if it still fails. Tells whether the input can be shrunk at all. */
    public boolean shrink(Path input, Deadline time, IOPredicate<Path> stillFails) throws IOException {
        Optional<String> text = Files.size(input) > MAX_BYTES_TO_SHRINK
                ? Optional.empty()
                : SavedText.ifUtf8(Files.readAllBytes(input));
        long[] bytes = {Files.size(input)};
        IOPredicate<String> test = candidate -> {
            Path file = Files.writeString(session.newFile(), candidate);
            boolean fails = stillFails.test(file);
            if (fails) {
                bytes[0] = Files.size(file);
            } else {
                Files.delete(file);
            }
            session.progress("Shrunk to " + Quantities.bytes(bytes[0]) + "; at most " + time + " left");
            return fails;
        };
        text.ifPresent(whole -> new Shrinker(whole, isValidated(), time::isOver, test.asPredicate()).shrink());
        return text.isPresent();
    }

    /** Returns the most trusted first. */
    public List<Solution> accepted() {
        return solutions.stream()
                .filter(Solution::mustBeAccepted)
                .sorted(Comparator.comparing(Solution::isDraft))
                .toList();
    }

    /** Takes a solution's name, a glob for just one, or the name of its file. */
    Solution reference(String name) {
        List<Solution> matching = new NameFilter(Option.REFERENCE, name).selectByNameOrFile(solutions, Solution::name);
        if (matching.size() != 1) {
            String message = "\"" + name + "\" matches " + matching.size() + " solutions";
            String first = matching.get(0).name();
            throw new JudgeException(Option.REFERENCE, message, "name one, such as " + first);
        }
        return matching.get(0);
    }

    public List<AuxiliaryProgram> generators(String globs) {
        List<AuxiliaryProgram> all = problem.generators().runnable();
        if (all.isEmpty()) {
            String remedy = "put a program in its folder generators that is called with SEED SIZE and prints one input";
            throw new JudgeException(problem.name() + " has no generator", remedy)
                    .withDetails(StringUtils.join(problem.generators().unrunnable(), "\n"));
        }
        return new NameFilter(Option.GENERATOR, globs).select(all, AuxiliaryProgram::name);
    }

    public void requireBuilt(List<Solution> needed) throws IOException {
        session.inParallel(needed, solution -> {
            BuildResult build = session.build(problem, solution);
            if (!build.succeeded()) {
                throw new JudgeException(solution.name() + " cannot be run", "correct it first")
                        .withDetails(build.verdict() + ": " + build.message());
            }
            return build;
        });
    }

    /** Tries a solution on the first few cases, and returns why its answers cannot be trusted, if they cannot. */
    Optional<String> doubtAbout(Solution solution) throws IOException {
        List<TestCase> first = problem.cases().stream().limit(CASES_TO_TRY).toList();
        return session.inParallel(first, test -> session.judge(problem, solution, test)).stream()
                .filter(result -> result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE)
                .findFirst()
                .map(run -> "%s gets %s on %s, so its answers are in doubt"
                        .formatted(solution.name(), run.verdict(), run.name()));
    }

    /** Runs a solution on an input whose answer is not known yet. */
    SolutionOutput run(Solution solution, TestCase test) {
        Path file = session.newFile();
        CaseResult result = session.run(problem, solution, test, file).result();
        return output(solution, Objects.requireNonNull(result.verdict()), result.message(), file);
    }

    SolutionOutput check(SolutionOutput output, TestCase test) {
        if (!output.accepted()) {
            return output;
        }
        CheckResult result = session.check(problem, test, output.file());
        return output(output.solution(), result.verdict(), result.message(), output.file());
    }

    private static SolutionOutput output(Solution solution, Verdict verdict, String message, Path file) {
        if (verdict == Verdict.JE) {
            throw new JudgeException(message, "");
        }
        return new SolutionOutput(solution, verdict, message, file);
    }

    void showError(String heading, String details) {
        session.report(Diagnostic.error(heading, "").withDetails(details));
    }

    /** What one solution made of an input. The file exists only if the run ended well. */
    record SolutionOutput(Solution solution, Verdict verdict, String message, Path file) {
        boolean accepted() {
            return verdict == Verdict.AC;
        }

        String describe() throws IOException {
            if (!Files.exists(file)) {
                return verdict + ": " + message;
            }
            return Files.size(file) == 0 ? "(no output)" : Excerpts.head(file).text();
        }
    }
}
