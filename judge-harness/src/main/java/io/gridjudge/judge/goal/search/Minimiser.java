package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.search.shrink.Shrinker;
import io.gridjudge.judge.problem.Draw;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOPredicate;

/** Makes a failing input small, until its time is up or it has tried a number of others. */
public final class Minimiser {
    private static final int SMALLER_SIZES = 8;
    private static final long MAX_BYTES_TO_SHRINK = 4 << 20;

    private final SearchContext context;
    private final Oracle oracle;
    private final IOPredicate<Answer> stillFails;
    private final Deadline time;
    private int triesLeft;
    private Answer smallest;

    /** The predicate gets the oracle's answer to each valid candidate. */
    public Minimiser(
            SearchContext context,
            Oracle oracle,
            Answer found,
            IOPredicate<Answer> stillFails,
            Deadline time,
            int maxTries) {
        this.context = context;
        this.oracle = oracle;
        this.stillFails = stillFails;
        this.time = time;
        smallest = found;
        triesLeft = maxTries;
    }

    /** Keeps the first failure among the replies as it is. A time-out has to take twice the limit, since a narrow miss may pass next time. */
    public static Minimiser ofDissent(SearchContext context, Answer found, Deadline time, int maxTries) {
        Oracle.Reply failure = found.dissent().orElseThrow();
        int factor = failure.verdict() == Verdict.TLE ? 2 : 1;
        List<Solution> both = Stream.of(found.replies().get(0).solution(), failure.solution())
                .distinct()
                .toList();
        var oracle = new Oracle(
                context.ready(),
                both,
                limits -> limits.withCpuTime(limits.cpuTime().multipliedBy(factor)));
        return new Minimiser(
                context,
                oracle,
                found,
                other -> other.dissent().filter(failure::failsLike).isPresent(),
                time,
                maxTries);
    }

    public Answer smallest() {
        return smallest;
    }

    boolean isExhausted() {
        return triesLeft <= 0 || time.isOver();
    }

    /** Calls the generator with smaller sizes, for a quarter of the time at most. */
    public Minimiser bySize(Draw draw) throws IOException {
        Deadline share = time.share(0.25);
        for (int size = draw.size(), tries = 0;
                tries < SMALLER_SIZES && size > 1 && !share.isOver() && !isExhausted();
                tries++) {
            Path input =
                    context.ready().auxiliaries.generate(new Draw(draw.generator(), draw.seed() ^ tries, size / 2));
            size = Files.size(input) < smallest.bytes() && takes(input) ? size / 2 : size;
        }
        return this;
    }

    /** Takes items out, and makes numbers smaller. Tells whether the input is a text that can be shrunk. */
    public boolean byText() throws IOException {
        Optional<String> text = smallest.bytes() > MAX_BYTES_TO_SHRINK
                ? Optional.empty()
                : SavedText.ifUtf8(Files.readAllBytes(smallest.test().input()));
        IOPredicate<String> test =
                candidate -> takes(Files.writeString(context.call().newFile(), candidate));
        text.ifPresent(
                whole -> new Shrinker(whole, context.isValidated(), this::isExhausted, test.asPredicate()).shrink());
        return text.isPresent();
    }

    private boolean takes(Path input) throws IOException {
        triesLeft--;
        Answer candidate = oracle.ask(input);
        boolean fails = candidate.objection() == null && stillFails.test(candidate);
        if (fails) {
            smallest = candidate;
        } else {
            candidate.deleteFiles();
        }
        context.call().progress("Shrunk to " + Quantities.bytes(smallest.bytes()) + "; at most " + time + " left");
        return fails;
    }
}
