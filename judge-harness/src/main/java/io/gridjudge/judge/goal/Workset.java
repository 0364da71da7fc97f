package io.gridjudge.judge.goal;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.text.Shortlist;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** What a selection means, by the same rules for every goal: the problems, in order, each with its solutions and cases. */
public final class Workset {
    private static final int MAX_NAMED = 8;

    /** What a goal asks of a problem. */
    public enum Need {
        /** One without cases is broken, unless its solutions lie elsewhere and are only compiled. */
        CASES,
        /** A name that only outside sources give is no problem. */
        FOLDER,
        /** A file that a new problem has started with is no solution until it is edited. */
        EDITED
    }

    public sealed interface Part {
        String name();

        /** Throws the fault of a broken one. */
        default Selected requireRead() {
            if (this instanceof Broken broken) {
                throw broken.fault();
            }
            return (Selected) this;
        }
    }

    public record Broken(String name, JudgeException fault) implements Part {}

    /**
     * A problem that has been read.
     *
     * @param usable its solutions in the languages that are run, whether selected or not
     * @param notJudged also holds the selected solutions that are left out for their language
     */
    public record Selected(
            Problem problem,
            List<Solution> usable,
            List<Solution> solutions,
            List<TestCase> cases,
            List<Diagnostic> notJudged)
            implements Part {
        @Override
        public String name() {
            return problem.name();
        }

        /** Returns all that a goal has to tell, unless its result holds it. */
        public List<Diagnostic> warnings() {
            Stream<Diagnostic> notRun = notJudged.stream().map(reason -> Diagnostic.warning("Not run: " + reason, ""));
            return Stream.concat(problem.warnings().stream(), notRun).toList();
        }
    }

    public final List<Part> parts = new ArrayList<>();

    /** About what lies outside every problem. */
    public final List<Diagnostic> warnings;

    public final boolean namesSolutions;
    private final Call call;
    private final Optional<Path> solutionFile;
    private final boolean skipsStarters;

    /** Throws {@link JudgeException} if a filter matches nothing. */
    public Workset(Call call, Selection selection, Need... needs) {
        this.call = call;
        solutionFile = selection.solutionFile();
        skipsStarters = List.of(needs).contains(Need.EDITED);
        ProblemFolders folders = new ProblemFolders(call.source, call::newFile);
        warnings = solutionFile.isPresent() ? List.of() : folders.warnings();
        List<String> names = solutionFile.map(file -> problemsOf(file, folders)).orElseGet(folders::names).stream()
                .filter(name -> folders.hasFolder(name) || !List.of(needs).contains(Need.FOLDER))
                .toList();
        if (names.isEmpty()) {
            throw new JudgeException("there is no problem's folder", ui -> "make one with " + ui.name(Goal.NEW));
        }
        List<Problem> problems = new ArrayList<>();
        for (String name : new NameFilter(Option.PROBLEM, selection.problems()).select(names, name -> name)) {
            try {
                problems.add(List.of(needs).contains(Need.CASES) ? folders.read(name) : folders.readUnfinished(name));
            } catch (JudgeException e) {
                parts.add(new Broken(name, e));
            }
        }
        List<Solution> allSolutions = problems.stream()
                .flatMap(problem -> problem.solutions().stream())
                .toList();
        var solutions = new NameFilter(Option.SOLUTION, selection.solutions())
                .orByFileAmong(allSolutions.stream().map(Solution::name).toList());
        var cases = new NameFilter(Option.CASE, selection.cases());
        namesSolutions = solutions.isGiven() || solutionFile.isPresent();
        // A broken problem is an error anyway, and may hold what a filter is looking for.
        if (parts.isEmpty()) {
            if (!allSolutions.isEmpty()) {
                solutions.select(allSolutions, Solution::name);
            }
            cases.select(
                    problems.stream()
                            .flatMap(problem -> problem.cases().stream())
                            .toList(),
                    TestCase::name);
            requireKnownLanguages(allSolutions);
            solutionFile
                    .filter(file -> allSolutions.stream().noneMatch(this::isMeant))
                    .ifPresent(file -> {
                        throw notASolution(file, problems);
                    });
        }
        problems.forEach(problem -> add(problem, solutions, cases));
        parts.sort(Comparator.comparing(part -> names.indexOf(part.name())));
    }

    private static List<String> problemsOf(Path file, ProblemFolders folders) {
        List<String> names = folders.problemsOf(file);
        if (names.isEmpty()) {
            throw new JudgeException(
                            "belongs to no problem",
                            ui -> "put a case beside it, such as 1.in and 1.ans, or say which problem it solves with "
                                    + ui.flag(Option.SOURCES))
                    .at(file);
        }
        return names;
    }

    private static JudgeException notASolution(Path file, List<Problem> problems) {
        String name = "" + file.getFileName();
        return problems.stream()
                .flatMap(problem -> problem.notJudged().stream())
                .filter(reason -> ("/" + reason.subject()).endsWith("/" + name))
                .map(reason -> new JudgeException(
                        ("is not judged: " + reason.message()).replaceFirst(": $", ""), reason.remedy()))
                .findFirst()
                .orElse(new JudgeException(
                        "is no solution of " + problems.get(0).name(), "name the source that has the main program"))
                .at(file);
    }

    private boolean isMeant(Solution solution) {
        return solutionFile.isEmpty()
                || (solution.code() instanceof Code.Sources sources
                        && solutionFile.get().startsWith(sources.location()));
    }

    private void add(Problem problem, NameFilter bySolution, NameFilter byCase) {
        List<Solution> usable = problem.solutions().stream()
                .filter(one -> call.source.runs(one.code().language()))
                .toList();
        List<Solution> solutions = new ArrayList<>();
        List<TestCase> cases = byCase.filter(problem.cases(), TestCase::name);
        List<Diagnostic> notJudged = new ArrayList<>(solutionFile.isPresent() ? List.of() : problem.notJudged());
        for (Solution solution : bySolution.filter(
                problem.solutions().stream().filter(this::isMeant).toList(), Solution::name)) {
            Language language = solution.code().language();
            if (!call.source.runs(language)) {
                String reason = call.frontEnd.name(Option.LANGUAGES) + " leaves out " + language.name();
                notJudged.add(Diagnostic.warning(reason, "").about(solution.name()));
            } else if (skipsStarters && Templates.in(call.source.directory()).isUntouched(problem, solution)) {
                notJudged.add(
                        Diagnostic.info("it is still the file to start from").about(solution.name()));
            } else {
                solutions.add(solution);
            }
        }
        boolean hasCases = !cases.isEmpty() || (problem.cases().isEmpty() && !byCase.isGiven());
        if (hasCases
                && (solutions.size() + notJudged.size() > 0
                        || problem.solutions().isEmpty())) {
            parts.add(new Selected(problem, usable, List.copyOf(solutions), cases, List.copyOf(notJudged)));
        }
    }

    private void requireKnownLanguages(List<Solution> solutions) {
        List<Language> known = new ArrayList<>(Toolchains.languages());
        solutions.forEach(solution -> known.add(solution.code().language()));
        for (String given : call.source.languages()) {
            String word = Strings.CS.removeStart(given, "!").strip();
            if (known.stream().noneMatch(language -> language.isCalled(word))) {
                String names = known.stream().map(Language::name).distinct().collect(Collectors.joining(", "));
                throw new JudgeException(Option.LANGUAGES, "\"" + word + "\" is unknown", "choose from " + names);
            }
        }
    }

    public List<Selected> selected() {
        return parts.stream()
                .filter(Selected.class::isInstance)
                .map(Selected.class::cast)
                .toList();
    }

    /** Throws {@link JudgeException} if no solution is left, and no broken problem explains that. */
    public Workset requireSolutions() {
        List<Selected> selected = selected();
        if (selected.size() == parts.size()
                && selected.stream().allMatch(part -> part.solutions().isEmpty())) {
            String remedy = !parts.isEmpty()
                            && selected.stream()
                                    .allMatch(part -> part.problem().solutions().isEmpty())
                    ? "add a source file to a problem's folder, or an entry to its judge.yaml"
                    : selected.stream()
                                    .flatMap(part -> part.notJudged().stream())
                                    .anyMatch(reason -> reason.severity() == Diagnostic.Severity.INFO)
                            ? "write a solution, and save it"
                            : "no solution and case pass all the filters, so widen them";
            List<String> reasons = selected.stream()
                    .flatMap(part -> part.notJudged().stream())
                    .map(String::valueOf)
                    .toList();
            throw new JudgeException("there is nothing to judge", remedy)
                    .withDetails(String.join("\n", Shortlist.lines(reasons, MAX_NAMED)));
        }
        return this;
    }

    /** For a goal that works on one problem, whose warnings it reports. The name of a solution may tell which is meant. */
    public Selected onlyProblem() {
        List<Part> meant = parts.stream()
                .filter(part -> !namesSolutions
                        || (part instanceof Selected one && !one.solutions().isEmpty()))
                .toList();
        if (meant.size() > 1) {
            throw severalOf("problems", meant.stream().map(Part::name), Option.PROBLEM);
        }
        if (meant.isEmpty()) {
            parts.forEach(Part::requireRead);
            requireSolutions();
        }
        Selected only = meant.get(0).requireRead();
        for (Part part : parts) {
            if (part instanceof Broken broken) {
                call.warn(
                        part.name() + " is not searched: "
                                + broken.fault().diagnostic(call.frontEnd).summary(),
                        "");
            }
        }
        only.warnings().forEach(call::diagnostic);
        return only;
    }

    /** Where the filter names no solution, the only accepted one is meant. */
    public Solution onlySolutionOf(Selected part) {
        requireSolutions();
        List<Solution> accepted =
                part.solutions().stream().filter(Solution::mustBeAccepted).toList();
        List<Solution> meant = accepted.size() == 1 && !namesSolutions ? accepted : part.solutions();
        if (meant.size() > 1) {
            throw severalOf("solutions", meant.stream().map(Solution::name), Option.SOLUTION);
        }
        return meant.get(0);
    }

    public static JudgeException severalOf(String what, Stream<String> all, Option option) {
        List<String> names = all.toList();
        return new JudgeException(
                "there are " + names.size() + " " + what + " to choose from",
                ui -> "name one with " + ui.flag(option) + ": " + Shortlist.inOneLine(names, MAX_NAMED));
    }
}
