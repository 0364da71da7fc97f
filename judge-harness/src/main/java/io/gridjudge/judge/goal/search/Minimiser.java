package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.search.shrink.Shrinker;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.io.function.IORunnable;

/**
 * Makes a failing input small, until its time is up or it has tried a number of others. It searches in warm JVMs, and
 * gives only what fresh processes have confirmed.
 */
public final class Minimiser {

    private static final int SMALLER_SIZES = 8;
    // Where a program runs out of time, memory or stack, a try is slow, and an input at the very edge may pass next
    // time.
    private static final int MAX_LARGE_TRIES = 4;
    private static final long LARGE_BYTES = 1 << 10;
    private static final Pattern OUT_OF_STACK =
            Pattern.compile("StackOverflowError|RecursionError|SIGSEGV|stack overflow|call stack size");
    private static final long MAX_BYTES_TO_SHRINK = 4 << 20;

    /** Tells whether an input is still the one that is sought. It may use warm JVMs only for a search. */
    public interface Failure {
        boolean isIn(Answer answer, boolean isSearch) throws IOException;
    }

    private final SearchContext context;
    private final Oracle oracle;
    private final Failure failure;
    private final Deadline time;
    private int triesLeft;
    private int largeTries;
    private Answer smallest;
    private boolean isSearch;

    /** The failure gets the oracle's answer to each valid candidate. */
    public Minimiser(SearchContext context, Oracle oracle, Answer found, Failure failure, Deadline time, int maxTries) {
        this.context = context;
        this.oracle = oracle;
        this.failure = failure;
        this.time = time;
        smallest = found;
        triesLeft = maxTries;
    }

    /**
     * Keeps one reply's failure as it is. A time-out has to take twice the limit, since a narrow miss may pass next time.
     * Where the inputs are sure to be valid, only a wrong answer needs the first solution.
     */
    public static Minimiser ofFailure(
            SearchContext context, InputSeries.Input found, Oracle.Reply failure, Deadline time, int maxTries) {
        int factor = failure.verdict() == Verdict.TLE ? 2 : 1;
        boolean isChecking = found.answer().isChecked()
                && (failure.verdict() == Verdict.WA
                        || (found.answer().isGiven() && !(found.draw() instanceof Draw.OfSpec)));
        Solution first = isChecking ? found.answer().replies().get(0).solution() : failure.solution();
        Oracle oracle = new Oracle(
                        context.ready(),
                        Stream.of(first, failure.solution()).distinct().toList())
                .checking(isChecking)
                .withLimits((one, limits) -> limits.withCpuTime(limits.cpuTime().multipliedBy(factor)));
        return new Minimiser(
                context,
                oracle,
                found.answer(),
                (other, isSearch) -> other.dissent().filter(failure::failsLike).isPresent(),
                time,
                maxTries);
    }

    public Answer smallest() {
        return smallest;
    }

    boolean isExhausted() {
        return triesLeft <= 0 || time.isOver();
    }

    private boolean isOutOfResources() {
        return smallest.replies().stream()
                .anyMatch(reply -> reply.verdict() == Verdict.TLE
                        || reply.verdict() == Verdict.MLE
                        || OUT_OF_STACK.matcher(reply.run().message()).find());
    }

    private boolean mustStop() {
        return isExhausted() || largeTries >= MAX_LARGE_TRIES;
    }

    /** Shrinks it to what its generator itself could have made. */
    public Minimiser byGenerator(Draw draw) throws IOException {
        confirming(() -> {
            if (draw instanceof Draw.OfSpec drawn) {
                drawn.spec().shrink(drawn.recipe(), context.call()::newFile, this::takes, this::mustStop);
            } else {
                bySize((Draw.OfProgram) draw);
            }
        });
        return this;
    }

    /** Calls the generator with smaller sizes, for a quarter of the time at most. */
    private void bySize(Draw.OfProgram draw) throws IOException {
        Deadline share = time.share(0.25);
        for (int size = draw.size(), tries = 0;
                tries < SMALLER_SIZES && size > 1 && !share.isOver() && !mustStop();
                tries++) {
            Path input = new Draw.OfProgram(draw.generator(), draw.seed() ^ tries, size / 2).write(context.ready());
            size = Files.size(input) < smallest.bytes() && takes(input) ? size / 2 : size;
        }
    }

    /** Takes items out of a program's input, and makes numbers smaller. Tells whether it is such a text. */
    public boolean byText(Draw draw) throws IOException {
        Optional<String> text = draw instanceof Draw.OfSpec || smallest.bytes() > MAX_BYTES_TO_SHRINK
                ? Optional.empty()
                : SavedText.ifUtf8(Files.readAllBytes(smallest.test().input()));
        IOPredicate<String> test =
                candidate -> takes(Files.writeString(context.call().newFile(), candidate));
        confirming(() -> text.ifPresent(
                whole -> new Shrinker(whole, context.isValidated(), this::mustStop, test.asPredicate()).shrink()));
        return text.isPresent();
    }

    /** If a fresh process does not confirm what the search has found, the shrinking starts again without warm JVMs. */
    private void confirming(IORunnable shrinking) throws IOException {
        Answer confirmed = smallest;
        isSearch = !isOutOfResources() && oracle.solutions().stream().anyMatch(context::mayRunWarm);
        shrinking.run();
        if (isSearch && !smallest.equals(confirmed)) {
            isSearch = false;
            Path found = smallest.test().input();
            smallest = confirmed;
            if (!takes(found)) {
                shrinking.run();
            }
        }
    }

    private boolean takes(Path input) throws IOException {
        triesLeft--;
        Answer candidate = oracle.asSearch(isSearch).ask(input);
        boolean fails = candidate.objection() == null && failure.isIn(candidate, isSearch);

        largeTries += candidate.bytes() > LARGE_BYTES && isOutOfResources() ? 1 : 0;
        if (fails) {
            smallest = candidate;
        } else {
            candidate.deleteFiles();
        }
        context.call().progress("Shrunk to " + Quantities.bytes(smallest.bytes()) + "; at most " + time + " left");
        return fails;
    }
}
