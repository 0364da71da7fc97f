package io.gridjudge.judge.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.execution.Deadline;
import io.gridjudge.judge.execution.NameFilter;
import io.gridjudge.judge.format.BrokenProblemException;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.RerunCommand;
import io.gridjudge.judge.report.Ticker;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.shrink.Shrinker;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Excerpt;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds an input on which a solution departs from the reference, and makes it small enough to read. */
public final class StressTester {
    /** However short the search, shrinking gets this long. */
    private static final Duration MIN_SHRINKING = Duration.ofSeconds(30);

    private static final long MAX_BYTES_TO_SHRINK = 4 << 20;

    private final AuthoringContext subject;
    private final Request request;
    private final Console console;
    private final Ticker ticker;
    private final DifferentialTester probe;
    private final List<Solution> suspects;

    /**
     * What to test, and for how long.
     *
     * @param solutions those to test; by default the ones that are expected to be accepted
     * @param save whether to add the counterexample as a case
     */
    public record Request(
            NameFilter solutions,
            @Nullable String reference,
            NameFilter generators,
            Duration budget,
            long seed,
            boolean save,
            @Nullable String caseName) {}

    public StressTester(AuthoringContext subject, Request request) {
        this.subject = subject;
        this.request = request;
        console = subject.console();
        ticker = new Ticker(console);
        if (!subject.problem().validation().isBatch()) {
            throw new JudgeException(
                    "stress needs a reference's output as the answer, which an interactive or multi-pass problem does not have; add cases with judge:add");
        }
        List<Solution> chosen =
                request.solutions().isGiven() ? subject.matching(request.solutions()) : subject.accepted();
        Solution reference = request.reference() != null
                ? subject.reference(request.reference())
                : defaultReference(subject, chosen);
        probe = new DifferentialTester(subject, reference);
        suspects =
                chosen.stream().filter(solution -> !solution.equals(reference)).toList();
        if (suspects.isEmpty()) {
            throw new JudgeException(
                    "there is only " + reference.name()
                            + ", the reference, to test; add a second solution such as a brute force, and name the two with -Djudge.solution and -Djudge.reference");
        }
    }

    /** An accepted solution that is not on trial; failing that a brute force, and last the first accepted one. */
    private static Solution defaultReference(AuthoringContext subject, List<Solution> chosen) {
        Stream<Solution> bruteForce = subject.solutions().stream()
                .filter(solution -> solution.expectation().name().equals("brute_force"));
        return Stream.concat(
                        Stream.concat(subject.accepted().stream(), bruteForce)
                                .filter(solution -> !chosen.contains(solution)),
                        subject.accepted().stream())
                .findFirst()
                .orElseThrow(() -> new JudgeException(
                        "no solution is expected to be accepted; name the one to trust with -Djudge.reference"));
    }

    /** Returns a line about the failure, if one is found. */
    public Optional<String> run(CounterexampleFiles files, RerunCommand rerun) throws IOException {
        CounterexampleSearch search =
                new CounterexampleSearch(probe, suspects, subject.generators(request.generators()), request.seed());
        files.clear();
        subject.requireBuilt(
                Stream.concat(Stream.of(probe.reference()), suspects.stream()).toList());
        console.info(ControlChars.escape("Testing "
                + String.join(", ", suspects.stream().map(Solution::name).toList()) + " against "
                + probe.reference().name()));
        console.info(ControlChars.escape(
                "Replay: " + rerun.of("judge:stress", List.of("-Djudge.stressSeed=" + request.seed()))));
        Optional<CounterexampleSearch.Hit> hit = search.run(new Deadline(request.budget()), ticker);
        if (search.tooLarge() > 0) {
            console.warn(Quantities.count(search.tooLarge(), "input") + " left out, as too much for the reference");
        }
        if (search.tried() == 0) {
            throw new JudgeException(
                    "the reference answered no input; name another with -Djudge.reference, or have the generator print smaller ones");
        }
        if (hit.isEmpty()) {
            console.info("No failure on " + Quantities.count(search.tried(), "input"));
            return Optional.empty();
        }
        Counterexample found = hit.get().failure();
        String headline = found.said().solution().name() + " gets "
                + found.said().result().verdict();
        console.info(ControlChars.escape(headline + " on input " + search.tried() + " ("
                + hit.get().draw() + ", " + Quantities.bytes(Files.size(found.input())) + "); shrinking it"));
        Duration budget = Collections.max(List.of(request.budget(), MIN_SHRINKING));
        Deadline time = new Deadline(budget);
        DifferentialTester strict = probe;
        if (found.said().result().verdict() == Verdict.TLE) {
            console.info(
                    "Smaller inputs have to take twice the time limit, since one at the limit would pass on another day");
            strict = probe.withTwiceTheTime();
        }
        Counterexample generated = search.atSmallerSize(hit.get(), strict, budget);
        Counterexample small = shrink(generated, strict, time);
        show(small, headline);
        Path written = files.write(small.input(), small.answer());
        if (request.save()) {
            if (!isValidated()) {
                console.warn("Saving the generator's own input, since no validator vouches for the shrunk one");
            }
            save(isValidated() ? small : generated);
        }
        return Optional.of(headline + " on " + BrokenProblemException.shown(written)
                + (request.save() ? "" : "; -Djudge.save adds it as a case"));
    }

    private boolean isValidated() {
        return !subject.problem().validation().inputValidators().isEmpty();
    }

    private Counterexample shrink(Counterexample failure, DifferentialTester strict, Deadline time) throws IOException {
        Optional<String> text = Files.size(failure.input()) > MAX_BYTES_TO_SHRINK
                ? Optional.empty()
                : SavedText.strictly(Files.readAllBytes(failure.input()), "UTF-8");
        if (text.isEmpty()) {
            return failure;
        }
        AtomicReference<Counterexample> smallest = new AtomicReference<>(failure);
        if (!isValidated()) {
            console.warn("No input validator runs, so check that the shrunk input keeps the problem's rules");
        }
        Shrinker.shrink(text.get(), isValidated(), time::isOver, candidate -> {
            try {
                Path input = Files.write(subject.session().newFile(), candidate.getBytes(UTF_8));
                Optional<Counterexample> again = strict.repeat(failure, input);
                again.ifPresentOrElse(smallest::set, () -> input.toFile().delete());
                ticker.show("Shrunk to "
                        + Quantities.bytes(Files.size(
                                Objects.requireNonNull(smallest.get()).input())) + "; at most " + time + " left");
                return again.isPresent();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        if (time.isOver()) {
            console.warn("Shrinking ran out of time; a larger judge.timeBudget may make the input smaller");
        }
        return Objects.requireNonNull(smallest.get());
    }

    private void show(Counterexample failure, String headline) throws IOException {
        AuthoringContext.show(
                console::error,
                headline + " on this input:",
                Excerpt.head(failure.input(), 10).text());
        Path answer = failure.answer();
        if (answer != null) {
            AuthoringContext.show(
                    console::error,
                    probe.reference().name() + " (the reference) says:",
                    Excerpt.head(answer).text());
        }
        SolutionOutput said = failure.said();
        AuthoringContext.show(console::error, said.solution().name() + " says:", said.account());
        if (said.result().verdict() == Verdict.WA) {
            AuthoringContext.show(
                    console::error, "The difference:", said.result().message());
        }
    }

    private void save(Counterexample failure) throws IOException {
        Path answer = failure.answer();
        Optional<String> doubt =
                answer == null ? Optional.of("the reference gives no answer") : doubtAbout(failure, answer);
        if (doubt.isPresent()) {
            console.error(ControlChars.escape(
                    "Not saved as a case: " + doubt.get() + "; name the solution to trust with -Djudge.reference"));
            return;
        }
        new CaseAdder(subject, request.caseName(), null)
                .add("the counterexample", "counterexample", false, failure.input(), answer);
    }

    /** Unless the user chose the reference, the other accepted solutions have to agree with it. */
    private Optional<String> doubtAbout(Counterexample failure, Path answer) {
        if (request.reference() != null) {
            return Optional.empty();
        }
        if (answer.toFile().length() == 0) {
            return Optional.of(probe.reference().name() + " prints nothing");
        }
        List<Solution> others = subject.accepted().stream()
                .filter(solution -> !solution.equals(probe.reference())
                        && !solution.equals(failure.said().solution()))
                .toList();
        if (others.isEmpty()
                && probe.reference().expectation().demandsAccepted()
                && !request.solutions().isGiven()
                && failure.said().result().verdict() == Verdict.WA) {
            return Optional.of("two accepted solutions disagree, and either may be right");
        }
        TestCase test = probe.caseFor(failure.input(), answer);
        return subject
                .session()
                .inParallel(others, solution -> subject.check(subject.hear(solution, test), test))
                .stream()
                .filter(said -> said.result().verdict() == Verdict.WA)
                .findFirst()
                .map(said -> said.solution().name() + " disagrees with the reference too")
                .or(() -> subject.doubtAbout(probe.reference()));
    }
}
