package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.engine.run.DerivedTimeLimit;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.format.settings.ProblemSource;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Plan;
import io.gridjudge.judge.goal.Plan.Entry;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the solutions that are expected to be accepted. */
public record Comparer(JudgeSession session, Settings settings) {
    public static final int MAX_ROUNDS = 1000;

    /** See {@code CompareRequest}. */
    public record Settings(
            @Nullable Integer rounds,
            Duration budget,
            @Nullable String baseline,
            @Nullable Double maxSlowdown) {}

    public Comparison compare(Filters filters) throws IOException {
        String revision = settings.baseline();
        if (settings.maxSlowdown() != null && (revision == null || Objects.equals(settings.rounds(), 1))) {
            String message = "it needs a " + session.frontEnd().name(Option.BASELINE) + " and at least two rounds";
            throw new JudgeException(Option.MAX_SLOWDOWN, message, "give those, or leave it out");
        }
        Plan plan = new Plan(session.source(), filters, null);
        if (revision == null) {
            return compare(plan, problem -> List.of());
        }
        session.info("Building " + revision);
        try (GitRevision files = new GitRevision(session.source().baseDirectory(), revision)) {
            return compare(plan, buildBaseline(files, revision));
        }
    }

    /** Returns how to find a problem's old solutions. That gives none if it was not there, and throws if it is broken. */
    private Function<String, List<Solution>> buildBaseline(GitRevision files, String revision) throws IOException {
        ProblemSource now = session.source();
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
            ProblemFolders folders = new ProblemFolders(old);
            boolean wasThere = folders.names().contains(problem);
            return wasThere ? folders.readUnfinished(problem).solutions() : List.of();
        };
    }

    private Comparison compare(Plan plan, Function<String, List<Solution>> baseline) throws IOException {
        Stream<List<Solution>> candidates = plan.ready().stream().map(Comparer::candidates);
        long toRank = candidates.filter(list -> !list.isEmpty()).count();
        if (toRank == 0 && plan.ready().size() == plan.parts.size()) {
            String remedy = "only solutions that are expected to be accepted, and have cases, take part";
            throw new JudgeException("there is nothing to compare", remedy);
        }
        plan.ready().forEach(part -> session.sandbox.requireUsable(part.problem(), candidates(part)));
        List<ComparedProblem> problems = new ArrayList<>();
        Deadline time = new Deadline(settings.budget());
        for (Plan.Part part : plan.parts) {
            if (part instanceof Plan.Broken broken) {
                problems.add(unranked(broken.name(), broken.error(), List.of()));
            } else if (part instanceof Plan.Ready ready && !candidates(ready).isEmpty()) {
                problems.add(rank(ready, baseline, time.share(1.0 / toRank--)));
            } else if (part instanceof Plan.Ready ready) {
                List<String> notes = notesOf(ready);
                notes.add(0, "No solution here has cases and is expected to be accepted");
                problems.add(unranked(ready.problem().name(), null, notes));
            }
        }
        String meter = session.settings.meter().toString();
        return new Comparison(
                meter,
                settings.baseline(),
                settings.maxSlowdown(),
                List.copyOf(problems),
                !plan.ready().isEmpty()
                        && plan.ready().stream().allMatch(part -> part.problem().sandbox() == Sandbox.ON));
    }

    private static ComparedProblem unranked(String name, @Nullable Diagnostic error, List<String> notes) {
        return new ComparedProblem(name, error, 0, null, Map.of(), notes, List.of());
    }

    private static List<String> notesOf(Plan.Ready part) {
        List<String> notes = new ArrayList<>();
        part.notJudged().forEach(reason -> notes.add("Not run: " + reason));
        part.problem().warnings().forEach(warning -> notes.add(warning.toString()));
        return notes;
    }

    private static List<Solution> candidates(Plan.Ready part) {
        Stream<Entry> entries = part.cases().isEmpty() ? Stream.empty() : part.entries().stream();
        return entries.map(Entry::solution).filter(Solution::mustBeAccepted).toList();
    }

    private ComparedProblem rank(Plan.Ready part, Function<String, List<Solution>> baseline, Deadline time)
            throws IOException {
        List<String> notes = notesOf(part);
        Problem problem = time.pausedFor(
                () -> DerivedTimeLimit.apply(session, part.problem(), warning -> notes.add(warning.toString())));
        List<Solution> old = List.of();
        try {
            old = baseline.apply(problem.name());
        } catch (JudgeException e) {
            String cause = problem.name() + " cannot be read at " + settings.baseline() + ": "
                    + e.diagnostic(session.frontEnd());
            // A gate that cannot be checked must not pass.
            if (settings.maxSlowdown() != null) {
                return unranked(problem.name(), Diagnostic.error(cause, ""), List.of());
            }
            notes.add(cause);
        }
        return new BenchmarkRounds(session, problem, part.cases(), settings).run(candidates(part), old, time, notes);
    }
}
