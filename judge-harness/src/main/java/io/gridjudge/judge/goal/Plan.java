package io.gridjudge.judge.goal;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.format.settings.ProblemSource;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.text.GlobList;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs that the filters ask for, in the order in which they are reported. */
public final class Plan {
    private static final int MAX_REASONS_SHOWN = 10;

    public sealed interface Part {}

    public record Broken(String name, Diagnostic error) implements Part {}

    /** {@code notJudged} adds the solutions that are left out for their language to the problem's own list. */
    public record Ready(Problem problem, List<TestCase> cases, List<Entry> entries, List<Diagnostic> notJudged)
            implements Part {}

    /** A solution, and the cases to run it on; there may be none in this shard. */
    public record Entry(Solution solution, List<TestCase> cases) {}

    private final ProblemSource source;
    private final Filters filters;
    private final @Nullable Shard shard;
    public final ProblemFolders folders;
    public final List<Part> parts = new ArrayList<>();
    private final List<Solution> allSolutions = new ArrayList<>();
    private final List<String> allCases = new ArrayList<>();
    private long runsInAllShards;

    /** Throws {@link JudgeException} if the filters leave nothing to judge. */
    public Plan(ProblemSource source, Filters filters, @Nullable Shard shard) {
        this.shard = shard;
        this.source = source;
        this.filters = filters;
        folders = new ProblemFolders(source);
        filters.problems().select(folders.names(), name -> name);
        for (String name : folders.names()) {
            try {
                if (filters.problems().takes(name)) {
                    add(folders.read(name));
                }
            } catch (JudgeException e) {
                parts.add(new Broken(name, e.diagnostic(source.frontEnd())));
            }
        }
        // A broken problem is an error anyway, and may hold what a filter is looking for.
        if (ready().size() == parts.size()) {
            requireSomethingToJudge();
        }
    }

    private void add(Problem problem) {
        allSolutions.addAll(problem.solutions());
        problem.cases().forEach(test -> allCases.add(test.name()));
        List<TestCase> cases = filters.cases().filter(problem.cases(), TestCase::name);
        List<Entry> entries = new ArrayList<>();
        List<Diagnostic> notJudged = new ArrayList<>(problem.notJudged());
        for (Solution solution : filters.solutions().filter(problem.solutions(), Solution::name)) {
            Language language = solution.code().language();
            if (source.runs(language)) {
                List<TestCase> share = new ArrayList<>(cases);
                share.removeIf(test -> shard != null && !shard.takes(runsInAllShards++));
                entries.add(new Entry(solution, share));
            } else {
                String reason = source.frontEnd().name(Option.LANGUAGES) + " leaves out " + language.name();
                notJudged.add(Diagnostic.warning(reason, "").about(solution.name()));
            }
        }
        boolean hasCases = !cases.isEmpty()
                || (problem.cases().isEmpty() && !filters.cases().isGiven());
        if (hasCases
                && (entries.size() + notJudged.size() > 0 || problem.solutions().isEmpty())) {
            parts.add(new Ready(problem, cases, entries, List.copyOf(notJudged)));
        }
    }

    private void requireSomethingToJudge() {
        if (!allSolutions.isEmpty()) {
            filters.solutions().select(allSolutions, Solution::name);
        }
        filters.cases().select(allCases, name -> name);
        requireKnownLanguages();
        if (ready().stream().allMatch(part -> part.entries().isEmpty())) {
            String remedy = allSolutions.isEmpty()
                    ? "add a source file to a problem's folder, or an entry to its judge.yaml"
                    : "no solution and case pass all the filters, so widen them";
            List<String> reasons = new ArrayList<>();
            ready().forEach(part -> part.notJudged().forEach(reason -> reasons.add(reason.toString())));
            String details = String.join("\n", Shortlist.lines(reasons, MAX_REASONS_SHOWN));
            throw new JudgeException("there is nothing to judge", remedy).withDetails(details);
        }
    }

    private void requireKnownLanguages() {
        Set<Language> known = new LinkedHashSet<>(Toolchains.languages());
        allSolutions.forEach(solution -> known.add(solution.code().language()));
        GlobList words = GlobList.of(source.languages());
        for (String word : Stream.concat(words.including().stream(), words.excluding().stream())
                .toList()) {
            if (known.stream().noneMatch(language -> language.isCalled(word))) {
                String names = known.stream().map(Language::name).distinct().collect(Collectors.joining(", "));
                throw new JudgeException(Option.LANGUAGES, "\"" + word + "\" is unknown", "choose from " + names);
            }
        }
    }

    public List<Ready> ready() {
        Stream<Part> ready = parts.stream().filter(Ready.class::isInstance);
        return ready.map(Ready.class::cast).toList();
    }

    /** Which runs a call makes. */
    public record Filters(
            NameFilter problems,
            NameFilter solutions,
            NameFilter cases,
            @Nullable Shard shard,
            boolean failFast,
            boolean incremental) {
        public Filters incrementally() {
            return new Filters(problems, solutions, cases, shard, failFast, true);
        }
    }
}
