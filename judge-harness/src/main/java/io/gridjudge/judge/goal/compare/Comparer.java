package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.goal.Workset.Selected;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the solutions that are expected to be accepted. */
public record Comparer(Call call, CompareRequest request) {
    // Of the time budget, where the growth is measured too.
    private static final double RANKING_SHARE = 0.15;

    public Comparison compare(Selection selection) throws IOException {
        String revision = request.baseline().orElse(null);
        if (request.maxSlowdown().isPresent()
                && (revision == null || request.rounds().equals(Optional.of(1)))) {
            String message = "it needs a " + call.frontEnd.name(Option.BASELINE) + " and at least two rounds";
            throw new JudgeException(Option.MAX_SLOWDOWN, message, "give those, or leave it out");
        }
        Workset workset = new Workset(call, selection, Workset.Need.CASES).requireSolutions();
        if (revision == null) {
            return compare(workset, problem -> List.of());
        }
        call.info("Building " + revision);
        try (GitRevision files = new GitRevision(call.source.baseDirectory(), revision)) {
            return compare(workset, buildBaseline(files, revision));
        }
    }

    /** Returns how to find a problem's old solutions. That gives none if it was not there, and throws if it is broken. */
    private Function<String, List<Solution>> buildBaseline(GitRevision files, String revision) throws IOException {
        ProblemSource now = call.source;
        Path directory = files.locate(now.directory());
        Project project = now.project().buildRevision(revision, files::locate).orElse(null);
        if (project == null || !Files.isDirectory(directory)) {
            return problem -> List.of();
        }
        Stream<Path> located = now.sourcepath().stream().map(files::locate);
        List<Path> shared = located.filter(Files::isDirectory).toList();
        Path base = files.locate(now.baseDirectory());
        var old = new ProblemSource(
                directory, project, base, now.sources(), shared, now.languages(), now.sandbox(), now.frontEnd());
        return problem -> {
            ProblemFolders folders = new ProblemFolders(old, call::newFile);
            boolean wasThere = folders.names().contains(problem);
            return wasThere ? folders.readUnfinished(problem).solutions() : List.of();
        };
    }

    private Comparison compare(Workset workset, Function<String, List<Solution>> baseline) throws IOException {
        List<Selected> selected = workset.selected();
        long toRank =
                selected.stream().filter(part -> !candidates(part).isEmpty()).count();
        if (toRank == 0 && selected.size() == workset.parts.size()) {
            throw new JudgeException(
                    "there is nothing to compare",
                    "only solutions that are expected to be accepted, and have cases, take part");
        }
        List<ComparedProblem> problems = new ArrayList<>();
        Deadline time = new Deadline(request.timeBudget());
        for (Workset.Part part : workset.parts) {
            if (part instanceof Workset.Broken broken) {
                problems.add(unranked(part.name(), broken.fault().diagnostic(call.frontEnd), List.of()));
            } else if (part instanceof Selected one && !candidates(one).isEmpty()) {
                problems.add(rank(one, baseline, time.share(1.0 / toRank--)));
            } else if (part instanceof Selected one) {
                List<String> notes =
                        new ArrayList<>(List.of("No solution here has cases and is expected to be accepted"));
                one.warnings().forEach(warning -> notes.add(warning.toString()));
                problems.add(unranked(part.name(), null, notes));
            }
        }
        boolean confined = !selected.isEmpty()
                && selected.stream().allMatch(part -> part.problem().sandbox() == Sandbox.ON);
        return new Comparison(
                "" + call.engine.settings.meter(),
                request.baseline().orElse(null),
                request.maxSlowdown().orElse(null),
                List.copyOf(problems),
                confined);
    }

    private static ComparedProblem unranked(String name, @Nullable Diagnostic error, List<String> notes) {
        return new ComparedProblem(name, error, 0, null, Map.of(), notes, List.of());
    }

    private static List<Solution> candidates(Selected part) {
        return part.solutions().stream()
                .filter(solution -> solution.mustBeAccepted() && !part.cases().isEmpty())
                .toList();
    }

    private ComparedProblem rank(Selected part, Function<String, List<Solution>> baseline, Deadline time)
            throws IOException {
        List<String> notes =
                new ArrayList<>(part.warnings().stream().map(String::valueOf).toList());
        ReadyProblem ready;
        try {
            if (request.growth()) {
                GrowthRounds.requireGenerator(part.problem());
            }
            ready = time.pausedFor(() -> Preparation.of(call.engine, part.problem(), candidates(part), call));
        } catch (JudgeException e) {
            return unranked(part.name(), e.diagnostic(call.frontEnd), notes);
        }
        List<Solution> old = List.of();
        try {
            old = baseline.apply(part.name());
        } catch (JudgeException e) {
            String cause = part.name() + " cannot be read at "
                    + request.baseline().orElseThrow() + ": " + e.diagnostic(call.frontEnd);
            // A gate that cannot be checked must not pass.
            if (request.maxSlowdown().isPresent()) {
                return unranked(part.name(), Diagnostic.error(cause, ""), List.of());
            }
            notes.add(cause);
        }
        ComparedProblem ranked = new BenchmarkRounds(call, ready, part.cases(), request)
                .run(candidates(part), old, request.growth() ? time.share(RANKING_SHARE) : time, notes);
        if (!request.growth()) {
            return ranked;
        }
        Set<String> right = ranked.solutions().stream()
                .filter(one -> one.failure() == null)
                .map(ComparedSolution::name)
                .collect(Collectors.toSet());
        List<Solution> growing = candidates(part).stream()
                .filter(one -> right.contains(one.name()))
                .sorted(Comparator.comparing(Solution::isDraft))
                .toList();
        try {
            return new GrowthRounds(call, ready, growing, time).addTo(ranked, request.rounds());
        } catch (JudgeException e) {
            return unranked(part.name(), e.diagnostic(call.frontEnd), notes);
        }
    }
}
