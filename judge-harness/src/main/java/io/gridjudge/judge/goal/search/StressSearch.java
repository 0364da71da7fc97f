package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs solutions on generated inputs until one fails in a fresh process, and counts what it has tried. */
final class StressSearch {

    // To pass, a search has to have tried this many inputs, or all that there are.
    private static final int MIN_INPUTS = 10;
    private static final int TURNS_TO_LARGEST = 8;

    // The same fault may show on a small input too, in a way that the large one would not shrink to.
    private static final int INPUTS_AFTER_A_LARGE_FAILURE = 60;

    // Without answers, there is little to learn once the largest inputs have run.
    private static final int MAX_UNCHECKED_INPUTS = 200;

    // Up to this size, a crash of the reference is a fault of it, and not the limit of a simple method.
    private static final long SMALL_BYTES = 1000;
    private static final int LEADING_NUMBERS = 4;

    // Once an input has been too much for the reference, it is not waited for longer than this.
    private static final Duration REFERENCE_PATIENCE = Duration.ofMillis(400);
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** Who is tested, and against whom. The reference is not held to the limits if it was only called in. */
    record Roles(@Nullable Solution reference, boolean isReferenceTested, List<Solution> suspects) {

        List<Solution> all() {
            return Stream.concat(Stream.ofNullable(reference), suspects.stream())
                    .toList();
        }
    }

    record Hit(InputSeries.Input input, Oracle.Reply failure) {}

    /** How much an input asks: its number of numbers, and the first few of them, which are where sizes stand. */
    private record Demand(long bytes, List<Double> figures) {

        static Demand of(Path input) throws IOException {
            List<Double> numbers = NUMBER.matcher(ProgramOutput.head(input))
                    .results()
                    .map(number -> Double.valueOf(number.group()))
                    .toList();
            return new Demand(
                    Files.size(input),
                    Stream.concat(
                                    Stream.of((double) numbers.size()),
                                    numbers.stream().limit(LEADING_NUMBERS))
                            .toList());
        }

        boolean isAtLeast(Demand other) {
            return bytes >= other.bytes
                    && IntStream.range(0, Math.min(figures.size(), other.figures.size()))
                            .allMatch(i -> figures.get(i) >= other.figures.get(i));
        }
    }

    int tried;
    int unchecked;
    long largestBytes;
    long largestCheckedBytes;

    private final SearchContext context;
    private final Roles roles;
    private final StressRequest request;
    private final InputSeries inputs;
    private final Set<String> firstDigests = new HashSet<>();

    // The reference is spared what asks as much as an input that was too much for it.
    private final List<Demand> tooMuch = new CopyOnWriteArrayList<>();

    StressSearch(SearchContext context, Roles roles, List<Generator> generators, StressRequest request) {
        this.context = context;
        this.roles = roles;
        this.request = request;
        inputs = new InputSeries(context.ready(), this::ask, generators, request.seed(), TURNS_TO_LARGEST);
    }

    private Answer ask(Draw draw, Path input) throws IOException {
        Demand demand = tooMuch.isEmpty() || !(draw instanceof Draw.OfSpec) ? null : Demand.of(input);
        boolean isChecking =
                roles.reference() != null && (demand == null || tooMuch.stream().noneMatch(demand::isAtLeast));
        return new Oracle(context.ready(), isChecking ? roles.all() : roles.suspects())
                .checking(isChecking)
                .asSearch(!draw.isExtreme())
                .withLimits(
                        (one, limits) -> demand != null && one.equals(roles.reference()) && !roles.isReferenceTested()
                                ? limits.withCpuTime(Collections.min(List.of(limits.cpuTime(), REFERENCE_PATIENCE)))
                                : limits)
                .ask(input);
    }

    Optional<Hit> run() throws IOException {
        Deadline time = new Deadline(request.timeBudget());
        int most =
                roles.reference() == null ? Math.min(request.maxInputs(), MAX_UNCHECKED_INPUTS) : request.maxInputs();
        Optional<Hit> large = Optional.empty();
        do {
            Optional<InputSeries.Input> next = inputs.next();
            Optional<Hit> hit = next.isPresent() ? tryOne(next.get()) : Optional.empty();
            if (hit.isPresent() && !hit.get().input().draw().isLargest()) {
                return hit;
            } else if (hit.isPresent() && large.isEmpty()) {
                large = hit;
                most = Math.min(most, tried + INPUTS_AFTER_A_LARGE_FAILURE);
                inputs.leaveOutLargest();
            }
            context.call().progress("Tried " + Quantities.count(tried, "input") + "; " + time + " left");
        } while (tried < most && !inputs.isExhausted() && (inputs.hasMadeAhead() || !time.isOver()));
        return large;
    }

    private Optional<Hit> tryOne(InputSeries.Input input) throws IOException {
        Answer answer = input.answer();
        if (answer.objection() != null) {
            Diagnostic fault = input.invalidity();
            throw new JudgeException(fault.message(), fault.remedy()).withDetails(fault.details());
        }
        Path file = answer.test().input();
        if (failureIn(input.draw(), answer).isPresent()
                && !input.draw().isExtreme()
                && roles.all().stream().anyMatch(context::mayRunWarm)) {
            answer = new Oracle(
                            context.ready(),
                            answer.replies().stream()
                                    .map(Oracle.Reply::solution)
                                    .toList())
                    .checking(answer.isChecked())
                    .ask(file);
        }
        tried++;
        largestBytes = Math.max(largestBytes, answer.bytes());
        if (answer.isGiven()) {
            largestCheckedBytes = Math.max(largestCheckedBytes, answer.bytes());
        } else {
            unchecked++;
            if (answer.isChecked()) {
                tooMuch.add(Demand.of(file));
            }
        }
        if (firstDigests.size() < 2) {
            firstDigests.add(Digests.of(file));
        }
        Optional<Oracle.Reply> failure = failureIn(input.draw(), answer);
        if (failure.isPresent()) {
            return Optional.of(new Hit(new InputSeries.Input(input.draw(), answer), failure.get()));
        }
        answer.deleteFiles();
        return Optional.empty();
    }

    private Optional<Oracle.Reply> failureIn(Draw draw, Answer answer) {
        return answer.replies().stream()
                .filter(reply -> !reply.run().accepted() && !isExcused(reply, draw, answer))
                .findFirst();
    }

    /** A reference may be allowed to be slow, or to run out of memory. A spec goes up to sizes that a simple one is not meant for. */
    private boolean isExcused(Oracle.Reply reply, Draw draw, Answer answer) {
        boolean isOutgrown = draw instanceof Draw.OfSpec
                && !roles.isReferenceTested()
                && reply.verdict() != Verdict.WA
                && (reply.verdict() != Verdict.RTE || draw.isLargest() || answer.bytes() > SMALL_BYTES);
        return reply.solution().equals(roles.reference())
                && (isOutgrown || reply.solution().expectation().permitted().contains(reply.verdict()));
    }

    boolean isComplete() {
        return inputs.isExhausted();
    }

    /** Throws {@link JudgeException} unless it has tried enough to pass. */
    void requireEnoughInputs() {
        int counted = roles.reference() == null ? tried : tried - unchecked;
        if (counted == 0 && tried > 0) {
            throw new JudgeException(
                    "the reference answered no input",
                    ui -> "name the solution to trust with " + ui.flag(Option.REFERENCE)
                            + ", or generate smaller ones");
        }
        if (counted < MIN_INPUTS && !(isComplete() && counted > 0)) {
            Option bound = tried < request.maxInputs() ? Option.TIME_BUDGET : Option.MAX_INPUTS;
            throw new JudgeException(
                    "only " + Quantities.count(counted, "input") + " could be tried, and a pass takes " + MIN_INPUTS,
                    ui -> "raise " + ui.name(bound) + ", or generate smaller inputs");
        }
        if (firstDigests.size() == 1 && !isComplete()) {
            throw new JudgeException(
                    "the generator printed the same input every time", "have it use its first argument as the seed");
        }
    }
}
