package io.gridjudge.judge.execution;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.format.BrokenProblemException;
import io.gridjudge.judge.format.Languages;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The runs that a selection asks for, in the order in which they are reported. */
public final class Plan {
    public sealed interface Part {}

    public record Broken(String name, String error) implements Part {}

    /** {@code notJudged} adds the solutions that are left out for their language to the problem's own list. */
    public record Sound(Problem problem, List<TestCase> cases, List<Entry> entries, List<String> notJudged)
            implements Part {
        public Sound withProblem(Problem changed) {
            return new Sound(changed, cases, entries, notJudged);
        }
    }

    /** A solution, and the cases to run it on; there may be none in this shard. */
    public record Entry(Solution solution, List<TestCase> cases) {}

    private final Selection selection;
    private final List<Part> parts = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private long runsInAllShards;

    public Plan(ProblemFolders folders, Selection selection) {
        this.selection = selection;
        selection.problems().requireMatchesIn(folders.names());
        for (String name : folders.names()) {
            if (selection.problems().takes(name)) {
                try {
                    add(folders.read(name));
                } catch (BrokenProblemException e) {
                    parts.add(new Broken(name, String.valueOf(e.getMessage())));
                }
            }
        }
        // A broken problem fails the build anyway, and may hold what a filter is looking for.
        if (parts.stream().noneMatch(Broken.class::isInstance)) {
            requireSomethingToJudge();
        }
    }

    private void add(Problem problem) {
        problems.add(problem);
        List<TestCase> cases = problem.cases().stream()
                .filter(test -> selection.cases().takes(test.name()))
                .toList();
        List<Entry> entries = new ArrayList<>();
        List<String> notJudged = new ArrayList<>(problem.notJudged());
        for (Solution solution : problem.solutions()) {
            Language language = solution.code().language();
            if (!selection.solutions().takes(solution.name())) {
                continue;
            }
            if (selection.takes(language)) {
                entries.add(new Entry(solution, shareOf(cases)));
            } else {
                notJudged.add(solution.name() + ": judge.languages leaves out " + language.name());
            }
        }
        boolean filteredOut = (cases.isEmpty() && selection.cases().isGiven())
                || (entries.isEmpty()
                        && notJudged.isEmpty()
                        && !problem.solutions().isEmpty());
        if (!filteredOut) {
            parts.add(new Sound(problem, cases, entries, notJudged));
        }
    }

    private List<TestCase> shareOf(List<TestCase> cases) {
        Shard shard = selection.shard();
        List<TestCase> share = new ArrayList<>();
        for (TestCase test : cases) {
            if (shard == null || shard.takes(runsInAllShards)) {
                share.add(test);
            }
            runsInAllShards++;
        }
        return share;
    }

    private void requireSomethingToJudge() {
        List<Solution> solutions = problems.stream()
                .flatMap(problem -> problem.solutions().stream())
                .toList();
        if (!solutions.isEmpty()) {
            selection
                    .solutions()
                    .requireMatchesIn(solutions.stream().map(Solution::name).toList());
        }
        selection
                .cases()
                .requireMatchesIn(problems.stream()
                        .flatMap(problem -> problem.cases().stream())
                        .map(TestCase::name)
                        .toList());
        requireKnownLanguages(solutions);
        if (sound().allMatch(part -> part.entries().isEmpty())) {
            Stream<String> reasons =
                    sound().flatMap(part -> part.notJudged().stream()).map(why -> "\n" + why);
            throw new JudgeException("there is nothing to judge; "
                    + (solutions.isEmpty()
                            ? "add a source file to a problem's folder, or an entry to its judge.yaml"
                            : "no solution and case pass all the filters, so widen them")
                    + String.join("", reasons.limit(10).toList()));
        }
    }

    private void requireKnownLanguages(List<Solution> solutions) {
        List<Language> known = Stream.concat(
                        Languages.BUILT_IN.byName().values().stream(),
                        solutions.stream().map(solution -> solution.code().language()))
                .toList();
        for (String word : selection.languages()) {
            if (known.stream().noneMatch(language -> language.isCalled(word))) {
                throw new JudgeException("judge.languages: \"" + word + "\" is unknown; choose from "
                        + String.join(
                                ", ",
                                known.stream().map(Language::name).distinct().toList()));
            }
        }
    }

    private Stream<Sound> sound() {
        return parts.stream().filter(Sound.class::isInstance).map(Sound.class::cast);
    }

    public List<Part> parts() {
        return parts;
    }

    public boolean takes(Language language) {
        return selection.takes(language);
    }

    boolean isShard() {
        return selection.shard() != null;
    }

    int runs() {
        return sound().flatMap(part -> part.entries().stream())
                .mapToInt(entry -> entry.cases().size())
                .sum();
    }
}
