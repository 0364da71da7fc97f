package io.gridjudge.judge.goal.search;

import static io.gridjudge.judge.text.Quantities.bytes;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.check.Excerpts;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.goal.ReportsFolder;
import io.gridjudge.judge.goal.search.AuthoringContext.SolutionOutput;
import io.gridjudge.judge.goal.search.DifferentialTester.Counterexample;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.AuthoringResult;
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
import org.jspecify.annotations.Nullable;

/** Finds an input on which a solution departs from the reference, and makes it small enough to read. */
public final class StressTester {
    /** The name of the counterexample's files, before {@code .in} and {@code .ans}. */
    public static final String FILE_STEM = "counterexample";
    // To pass, a search has to have tried this many inputs.
    private static final int MIN_INPUTS = 10;
    // However short the search, shrinking gets this long.
    private static final Duration MIN_SHRINKING = Duration.ofSeconds(30);

    private final JudgeSession session;
    private final AuthoringContext context;
    private final Settings settings;
    private final boolean solutionsAreNamed;
    private final Solution reference;
    private final DifferentialTester tester;
    private final List<Solution> suspects;
    private final String trustAnother;

    /** See {@code StressRequest}. */
    public record Settings(
            Path outputDirectory,
            String generators,
            @Nullable String reference,
            Duration budget,
            long seed,
            boolean save,
            @Nullable String caseName) {}

    public StressTester(JudgeSession session, Filters filters, Settings settings) throws IOException {
        this.session = session;
        this.settings = settings;
        context = AuthoringContext.of(session, filters);
        trustAnother = "name the solution to trust with " + session.flag(Option.REFERENCE);
        if (!context.problem().validation().isBatch()) {
            String message = "an interactive or multi-pass problem has no reference output to serve as the answer";
            throw new JudgeException(message, ui -> "add cases with " + ui.name(Goal.ADD));
        }
        solutionsAreNamed = filters.solutions().isGiven();
        List<Solution> chosen = solutionsAreNamed
                ? filters.solutions().select(context.solutions(), Solution::name)
                : context.accepted();
        reference = settings.reference() != null ? context.reference(settings.reference()) : defaultReference(chosen);
        tester = new DifferentialTester(context, reference);
        suspects = chosen.stream().filter(Predicate.not(reference::equals)).toList();
        if (suspects.isEmpty()) {
            String options = session.flag(Option.SOLUTION) + " and " + session.flag(Option.REFERENCE);
            String remedy = "add a second solution such as a brute force, and name the two with " + options;
            throw new JudgeException("there is only " + reference.name() + ", the reference, to test", remedy);
        }
    }

    /** Drafts come last. Of the others, one that is not being tested comes first: an accepted one, or else a brute force. */
    private Solution defaultReference(List<Solution> chosen) {
        List<Solution> candidates = new ArrayList<>(context.accepted());
        context.solutions().stream()
                .filter(solution -> solution.expectation().name().equals("brute_force"))
                .forEach(candidates::add);
        // The only solution to be tested cannot be its own reference, if there is any other.
        candidates.sort(Comparator.<Solution, Boolean>comparing(one -> chosen.equals(List.of(one)))
                .thenComparing(Solution::isDraft)
                .thenComparing(chosen::contains));
        if (candidates.isEmpty()) {
            throw new JudgeException("no solution is expected to be accepted", trustAnother);
        }
        return candidates.get(0);
    }

    public AuthoringResult run() throws IOException {
        var search = new CounterexampleSearch(tester, suspects, settings);
        removeCounterexampleIn(settings.outputDirectory());
        if (settings.save()) {
            newAdder().nameFor(FILE_STEM, false);
        }
        context.requireBuilt(List.of(reference));
        context.requireBuilt(suspects);
        session.buildAuxiliaries(context.problem(), search.generators);
        String names = suspects.stream().map(Solution::name).collect(Collectors.joining(", "));
        session.info("Testing " + names + " against " + reference.name());
        String replay = session.frontEnd().command(Goal.STRESS, Map.of(Option.STRESS_SEED, "" + settings.seed()));
        session.info("Replay: " + replay);
        Optional<CounterexampleSearch.Hit> hit = search.run(new Deadline(settings.budget()));
        if (search.tooLarge > 0) {
            session.warn(Quantities.count(search.tooLarge, "input") + " left out, as too much for the reference", "");
        }
        if (search.tried == 0) {
            throw new JudgeException("the reference answered no input", trustAnother + ", or generate smaller ones");
        }
        if (hit.isEmpty()) {
            requireEnoughInputs(search);
            session.info("No failure on " + Quantities.count(search.tried, "input"));
            return new AuthoringResult(List.of(), List.of());
        }
        return shrinkAndReport(search, hit.get());
    }

    /** Throws if a file of the user's is in the way of the next one. */
    public static void removeCounterexampleIn(Path directory) throws IOException {
        ReportsFolder.adoptReportsIn(directory);
        List<Path> files = List.of(directory.resolve(FILE_STEM + ".in"), directory.resolve(FILE_STEM + ".ans"));
        for (Path file : files) {
            OwnFiles.requireReplaceable(file);
        }
        for (Path file : files) {
            OwnFiles.deleteIfOwn(file);
        }
    }

    private void requireEnoughInputs(CounterexampleSearch search) {
        if (search.tried < MIN_INPUTS) {
            throw new JudgeException(
                    "only " + Quantities.count(search.tried, "input") + " could be tried, and a pass takes "
                            + MIN_INPUTS,
                    ui -> "raise " + ui.name(Option.TIME_BUDGET) + ", or generate smaller inputs");
        }
        if (search.inputDigests.size() == 1) {
            throw new JudgeException(
                    "the generator printed the same input every time", "have it use its first argument as the seed");
        }
    }

    private CaseAdder newAdder() throws IOException {
        return new CaseAdder(context, settings.caseName(), settings.reference() == null ? null : reference);
    }

    private AuthoringResult shrinkAndReport(CounterexampleSearch search, CounterexampleSearch.Hit hit)
            throws IOException {
        SolutionOutput output = hit.counterexample().output();
        String headline = output.solution().name() + " gets " + output.verdict();
        String size = bytes(Files.size(hit.counterexample().input()));
        session.info(headline + " on input " + search.tried + " (" + hit.draw() + ", " + size + "); shrinking it");
        Duration budget = Collections.max(List.of(settings.budget(), MIN_SHRINKING));
        Deadline time = new Deadline(budget);
        DifferentialTester strict = tester;
        if (output.verdict() == Verdict.TLE) {
            session.info("Smaller inputs have to take twice the time limit, since a narrow miss may pass next time");
            strict = tester.withTwiceTheTime();
        }
        Counterexample generated = search.atSmallerSize(hit, strict, budget);
        Counterexample small = shrink(generated, strict, time);
        show(small, headline);
        List<Path> files = write(small);
        if (settings.save()) {
            if (!context.isValidated()) {
                session.warn("Saving the generator's own input, since no validator vouches for the shrunk one", "");
            }
            files.addAll(save(context.isValidated() ? small : generated));
        }
        String remedy = settings.save() ? "" : session.flag(Option.SAVE) + " adds it as a case";
        Diagnostic failure = Diagnostic.error(headline + " on " + Names.ofFile(files.get(0)), remedy);
        return new AuthoringResult(List.copyOf(files), List.of(failure));
    }

    private Counterexample shrink(Counterexample found, DifferentialTester strict, Deadline time) throws IOException {
        Counterexample[] smallest = {found};
        boolean wasTried = context.shrink(found.input(), time, input -> {
            Optional<Counterexample> again = strict.repeat(found, input);
            smallest[0] = again.orElse(smallest[0]);
            return again.isPresent();
        });
        if (wasTried && !context.isValidated()) {
            session.warn("No input validator runs, so check that the shrunk input keeps the problem's rules", "");
        }
        if (wasTried && time.isOver()) {
            String option = session.frontEnd().name(Option.TIME_BUDGET);
            session.warn("Shrinking ran out of time", "a larger " + option + " may make the input smaller");
        }
        return smallest[0];
    }

    private void show(Counterexample found, String headline) throws IOException {
        context.showError(
                headline + " on this input:", Excerpts.head(found.input(), 10).text());
        if (found.answer() != null) {
            String answer = Excerpts.head(found.answer()).text();
            context.showError(reference.name() + " (the reference) says:", answer);
        }
        SolutionOutput output = found.output();
        context.showError(output.solution().name() + " says:", output.describe());
        if (output.verdict() == Verdict.WA) {
            context.showError("The difference:", output.message());
        }
    }

    private Path outputFile(String extension) {
        return settings.outputDirectory().resolve(FILE_STEM + "." + extension);
    }

    private List<Path> write(Counterexample found) throws IOException {
        List<Path> files = new ArrayList<>(List.of(copy(found.input(), outputFile("in"))));
        if (found.answer() != null) {
            files.add(copy(found.answer(), outputFile("ans")));
        }
        return files;
    }

    private static Path copy(Path from, Path to) throws IOException {
        OwnFiles.replace(to, out -> Files.copy(from, out));
        return to;
    }

    private List<Path> save(Counterexample found) throws IOException {
        Path answer = found.answer();
        Optional<String> doubt =
                answer == null ? Optional.of("the reference gives no answer") : doubtAbout(found, answer);
        if (doubt.isPresent()) {
            session.report(Diagnostic.error("Not saved as a case: " + doubt.get(), trustAnother));
            return List.of();
        }
        CaseAdder adder = newAdder();
        adder.addCase("the counterexample", FILE_STEM, false, found.input(), answer, reference);
        adder.refusals.forEach(
                refusal -> session.report(Diagnostic.error("Not saved as a case: " + refusal.message(), trustAnother)));
        return adder.saved;
    }

    /** Unless the user chose the reference, the other accepted solutions have to agree with it. */
    private Optional<String> doubtAbout(Counterexample found, Path answer) throws IOException {
        if (settings.reference() != null) {
            return Optional.empty();
        }
        if (Files.size(answer) == 0) {
            return Optional.of(reference.name() + " prints nothing");
        }
        List<Solution> others = new ArrayList<>(context.accepted());
        others.removeAll(List.of(reference, found.output().solution()));
        others.removeIf(other -> other.isDraft() && !reference.isDraft());
        boolean equallyTrusted = reference.mustBeAccepted()
                && reference.isDraft() == found.output().solution().isDraft()
                && !solutionsAreNamed;
        if (others.isEmpty() && equallyTrusted && found.output().verdict() == Verdict.WA) {
            return Optional.of("two accepted solutions disagree, and either may be right");
        }
        TestCase test = tester.caseFor(found.input(), answer);
        for (SolutionOutput other : session.inParallel(others, one -> context.check(context.run(one, test), test))) {
            if (other.verdict() == Verdict.WA) {
                return Optional.of(other.solution().name() + " disagrees with the reference too");
            }
        }
        return context.doubtAbout(reference);
    }
}
