package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.Excerpts;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.ReportsFolder;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.StressResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.OwnFiles;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds an input on which a solution departs from the reference, and makes it small enough to read. */
public final class StressTester {
    private static final String STEM = "counterexample";

    // However short the search, shrinking gets this long.
    private static final Duration MIN_SHRINKING = Duration.ofSeconds(30);

    private final Call call;
    private final SearchContext context;
    private final StressRequest request;
    private final boolean solutionsAreNamed;
    private final StressSearch.Roles roles;
    private final String trustAnother;

    public StressTester(Call call, Selection selection, StressRequest request) throws IOException {
        this.call = call;
        this.request = request;
        Workset workset = new Workset(call, selection, Workset.Need.FOLDER);
        Workset.Selected part = workset.onlyProblem();
        context = SearchContext.of(call, part);
        trustAnother = "name the solution to trust with " + call.frontEnd.flag(Option.REFERENCE);
        if (!context.problem().validation().isBatch()) {
            String message = "an interactive or multi-pass problem has no reference output to serve as the answer";
            throw new JudgeException(message, ui -> "add cases with " + ui.name(Goal.ADD));
        }
        solutionsAreNamed = workset.namesSolutions;
        List<Solution> chosen = (solutionsAreNamed ? context.solutions() : context.accepted())
                .stream().filter(part.solutions()::contains).toList();
        Solution reference = request.reference().map(context::reference).orElseGet(() -> defaultReference(chosen));
        List<Solution> suspects =
                chosen.stream().filter(Predicate.not(reference::equals)).toList();
        if (suspects.isEmpty() && context.problem().validation().spec() == null) {
            String options = call.frontEnd.flag(Option.SOLUTION) + " and " + call.frontEnd.flag(Option.REFERENCE);
            String remedy = "add a second solution that is not ungraded, such as a brute force, and name the two with "
                    + options;
            throw new JudgeException("there is only " + reference.name() + ", the reference, to test", remedy);
        }
        roles = suspects.isEmpty()
                ? new StressSearch.Roles(null, false, List.of(reference))
                : new StressSearch.Roles(
                        reference, request.reference().isEmpty() && chosen.contains(reference), suspects);
    }

    /** Drafts come last. Of the others, one that is not being tested comes first: an accepted one, or else a brute force. */
    private Solution defaultReference(List<Solution> chosen) {
        Stream<Solution> bruteForces = context.solutions().stream()
                .filter(solution -> solution.expectation().name().equals("brute_force"));
        // The only solution to be tested cannot be its own reference, if there is any other.
        return Stream.concat(context.accepted().stream(), bruteForces)
                .min(Comparator.<Solution, Boolean>comparing(one -> chosen.equals(List.of(one)))
                        .thenComparing(Solution::isDraft)
                        .thenComparing(chosen::contains))
                .orElseThrow(() -> new JudgeException("no solution is expected to be accepted", trustAnother));
    }

    public StressResult run() throws IOException {
        List<Generator> generators = context.generators(request.generators());
        removeCounterexampleIn(request.outputDirectory());
        if (request.save()) {
            newAdder().nameFor(STEM, false);
        }
        context.ready().requireBuilt(roles.all());
        Solution reference = roles.reference();
        call.info("Testing " + roles.suspects().stream().map(Solution::name).collect(Collectors.joining(", "))
                + (reference == null ? " without a reference" : " against " + reference.name()));
        call.info("Replay: " + call.frontEnd.command(Goal.STRESS, Map.of(Option.STRESS_SEED, "" + request.seed())));
        StressSearch search = new StressSearch(context, roles, generators, request);
        Optional<StressSearch.Hit> hit = search.run();
        var extent = new StressResult.Extent(
                search.unchecked, search.largestBytes, search.largestCheckedBytes, search.isComplete());
        if (hit.isPresent()) {
            return shrinkAndReport(hit.get(), search.tried, extent);
        }
        search.requireEnoughInputs();
        var result = new StressResult(
                context.problem().name(), request.seed(), search.tried, extent, null, null, List.of(), List.of());
        call.info(result.summary());
        if (reference == null) {
            call.warn(
                    "The answers were not checked, as there is no reference",
                    "add a second solution, such as a brute force");
        }
        return result;
    }

    /** Throws if a file of the user's is in the way of the next one. */
    public static void removeCounterexampleIn(Path directory) throws IOException {
        ReportsFolder.adoptReportsIn(directory);
        List<Path> files = List.of(directory.resolve(STEM + ".in"), directory.resolve(STEM + ".ans"));
        for (Path file : files) {
            OwnFiles.requireReplaceable(file);
        }
        for (Path file : files) {
            OwnFiles.deleteIfOwn(file);
        }
    }

    private CaseAdder newAdder() throws IOException {
        return new CaseAdder(
                context, request.caseName().orElse(null), request.reference().isEmpty() ? null : roles.reference());
    }

    private StressResult shrinkAndReport(StressSearch.Hit found, int tried, StressResult.Extent extent)
            throws IOException {
        InputSeries.Input hit = found.input();
        Oracle.Reply failure = found.failure();
        String headline = failure.solution().name() + " gets " + failure.verdict();
        call.info(headline + " on input " + tried + " (" + hit.draw() + ", "
                + Quantities.bytes(hit.answer().bytes()) + "); shrinking it");
        if (failure.verdict() == Verdict.TLE) {
            call.info("Smaller inputs have to take twice the time limit, since a narrow miss may pass next time");
        }
        Deadline time = new Deadline(Collections.max(List.of(request.timeBudget(), MIN_SHRINKING)));
        Minimiser minimiser = Minimiser.ofFailure(context, hit, failure, time, request.maxInputs());
        Answer generated = minimiser.byGenerator(hit.draw()).smallest();
        boolean wasShrunk = minimiser.byText(hit.draw()) || hit.draw() instanceof Draw.OfSpec;
        if (wasShrunk && !context.isValidated()) {
            call.warn("No input validator runs, so check that the shrunk input keeps the problem's rules", "");
        }
        if (wasShrunk && minimiser.isExhausted()) {
            String option = call.frontEnd.name(time.isOver() ? Option.TIME_BUDGET : Option.MAX_INPUTS);
            call.warn(
                    "Shrinking ran out of " + (time.isOver() ? "time" : "tries"),
                    "a larger " + option + " may make the input smaller");
        }
        Oracle.Reply shown = minimiser.smallest().replyOf(failure.solution()).orElseThrow();
        Answer small = answered(minimiser.smallest());
        show(small, shown, headline);

        List<Path> files = new ArrayList<>(List.of(write(small.test().input(), ".in")));
        if (small.isGiven()) {
            files.add(write(small.test().answer(), ".ans"));
        }
        if (request.save()) {
            if (!context.isValidated()) {
                call.warn("Saving the generator's own input, since no validator vouches for the shrunk one", "");
            }
            files.addAll(save(context.isValidated() ? small : answered(generated), failure));
        }
        var counterexample = new StressResult.Counterexample(
                failure.solution().name(), failure.verdict(), STEM + ".in", small.isGiven() ? STEM + ".ans" : null);
        String remedy = request.save() ? "" : call.frontEnd.flag(Option.SAVE) + " adds it as a case";
        Diagnostic summary = Diagnostic.error(headline + " on " + Names.ofFile(files.get(0)), remedy);
        return new StressResult(
                context.problem().name(),
                request.seed(),
                tried,
                extent,
                counterexample,
                shown.run(),
                List.copyOf(files),
                List.of(summary));
    }

    /** An input that was shrunk without the reference may be small enough for it now. */
    private Answer answered(Answer found) throws IOException {
        Solution reference = roles.reference();
        return reference == null || found.replyOf(reference).isPresent()
                ? found
                : new Oracle(context.ready(), List.of(reference))
                        .ask(found.test().input());
    }

    private void show(Answer found, Oracle.Reply failure, String headline) throws IOException {
        call.error(
                headline + " on this input:",
                Excerpts.head(found.test().input(), 10).text());
        if (found.isGiven()) {
            call.error(
                    found.replies().get(0).solution().name() + " (the reference) says:",
                    found.replies().get(0).said());
        }
        call.error(failure.solution().name() + " says:", failure.said());
        if (failure.verdict() == Verdict.WA) {
            call.error("The difference:", failure.run().message());
        }
    }

    private Path write(Path content, String extension) throws IOException {
        Path file = request.outputDirectory().resolve(STEM + extension);
        OwnFiles.replace(file, out -> Files.copy(content, out));
        return file;
    }

    private List<Path> save(Answer found, Oracle.Reply failure) throws IOException {
        Solution reference = found.replies().get(0).solution();
        Optional<String> doubt =
                found.isGiven() ? doubtAbout(found, reference, failure) : Optional.of("no reference gives its answer");
        CaseAdder adder = newAdder();
        if (doubt.isEmpty()) {
            adder.addAnswered("the counterexample", STEM, found.test(), reference);
        }
        Stream.concat(doubt.stream(), adder.refusals.stream().map(Diagnostic::message))
                .forEach(cause -> call.diagnostic(Diagnostic.error("Not saved as a case: " + cause, trustAnother)));
        return adder.saved;
    }

    /** Unless the user chose the reference, the other accepted solutions have to agree with it. */
    private Optional<String> doubtAbout(Answer found, Solution reference, Oracle.Reply failure) throws IOException {
        if (request.reference().isPresent()) {
            return Optional.empty();
        }
        if (Files.size(found.test().answer()) == 0) {
            return Optional.of(reference.name() + " prints nothing");
        }
        List<Solution> others = new ArrayList<>(context.accepted());
        others.removeAll(List.of(reference, failure.solution()));
        others.removeIf(other -> other.isDraft() && !reference.isDraft());
        boolean equallyTrusted = reference.mustBeAccepted()
                && reference.isDraft() == failure.solution().isDraft()
                && !solutionsAreNamed;
        if (others.isEmpty() && equallyTrusted && failure.verdict() == Verdict.WA) {
            return Optional.of("two accepted solutions disagree, and either may be right");
        }
        for (Solution other : others) {
            if (CaseResults.requireJudged(
                                    context.ready().job(other, found.test()).judge())
                            .verdict()
                    == Verdict.WA) {
                return Optional.of(other.name() + " disagrees with the reference too");
            }
        }
        return context.doubtAbout(reference);
    }
}
