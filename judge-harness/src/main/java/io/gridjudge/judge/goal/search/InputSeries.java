package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.Digests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;

/**
 * The generated inputs of one seed, with their answers. The series is the same for any number of threads. A spec's input
 * is left out if it has come before, or if a validator beside the spec refuses it.
 */
public final class InputSeries {

    // After this many in a row, a spec has probably no others.
    private static final int MAX_REPEATS = 3000;
    private static final int MAX_REFUSALS = 300;

    // While inputs are quick, the threads take several at a time, or they would mostly wait for each other.
    private static final Duration QUICK = Duration.ofMillis(100);
    private static final int QUICK_INPUTS_A_THREAD = 4;

    // So that memory stays level.
    private static final int MAX_REMEMBERED = 20_000;

    public record Input(Draw draw, Oracle.Answer answer) {

        /** For one that an input validator has refused. */
        public Diagnostic invalidity() {
            String message = "the generator printed an invalid input when called as \"" + draw + "\"";
            return Diagnostic.warning(message, "correct it, or the validator").withDetails("" + answer.objection());
        }
    }

    /** Gives an input its answer, on any thread. */
    public interface Asker {
        Oracle.Answer ask(Draw draw, Path input) throws IOException;
    }

    private final ReadyProblem ready;
    private final Asker asker;
    private final List<Generator> generators;
    private final Random random;
    private final int turnsToLargest;
    private final Queue<Input> ahead = new ArrayDeque<>();
    private final Set<String> digests = new HashSet<>();
    private int turns;
    private int repeats;
    private int refusals;
    private boolean isQuick;
    private boolean leavesOutLargest;

    public InputSeries(ReadyProblem ready, Asker asker, List<Generator> generators, long seed, int turnsToLargest) {
        this.ready = ready;
        this.asker = asker;
        this.generators = generators;
        this.turnsToLargest = turnsToLargest;
        random = new Random(seed);
    }

    /** Returns nothing if this turn's input is left out. The threads work side by side, so the next few may be there already. */
    public Optional<Input> next() throws IOException {
        if (ahead.isEmpty()) {
            List<IOSupplier<Input>> work = new ArrayList<>();
            long start = System.nanoTime();
            while (work.size() < ready.engine.settings.threads() * (isQuick ? QUICK_INPUTS_A_THREAD : 1)
                    && !isExhausted()) {
                draw().ifPresent(work::add);
            }
            ahead.addAll(ready.engine.workers.inParallel(work, IOSupplier::get));
            isQuick = System.nanoTime() - start < QUICK.toNanos();
        }
        Input input = ahead.poll();
        if (input == null || input.answer().objection() == null || !(input.draw() instanceof Draw.OfSpec drawn)) {
            refusals = 0;
            return Optional.ofNullable(input);
        }
        drawn.spec().requireReadable(input.answer().test().input());
        input.answer().deleteFiles();
        if (++refusals == MAX_REFUSALS) {
            throw new JudgeException(
                            "the validator refuses " + MAX_REFUSALS + " inputs of " + InputSpec.FILE + " in a row",
                            "say more of its rules in the spec, or add a generator")
                    .withDetails(input.answer().objection());
        }
        return Optional.empty();
    }

    void leaveOutLargest() {
        leavesOutLargest = true;
    }

    boolean hasMadeAhead() {
        return !ahead.isEmpty();
    }

    /** Tells whether a spec with few inputs has given them all. */
    public boolean isExhausted() {
        return repeats >= MAX_REPEATS && ahead.isEmpty();
    }

    /** The generators take turns. A spec's input is written here, in order, so that it is always the later of two that is left out. */
    private Optional<IOSupplier<Input>> draw() throws IOException {
        Draw draw = generators.get(turns % generators.size()).ofTurn(turns / generators.size(), random, turnsToLargest);
        turns++;
        if (leavesOutLargest && draw.isLargest()) {
            return Optional.empty();
        } else if (!(draw instanceof Draw.OfSpec)) {
            repeats = 0;
            return Optional.of(() -> new Input(draw, asker.ask(draw, draw.write(ready))));
        }
        ready.engine.runner.checkNotCancelled();
        Path input = draw.write(ready);
        String digest = Digests.of(input);
        if (digests.size() < MAX_REMEMBERED ? !digests.add(digest) : digests.contains(digest)) {
            repeats++;
            Files.delete(input);
            return Optional.empty();
        }
        repeats = 0;
        return Optional.of(() -> new Input(draw, asker.ask(draw, input)));
    }
}
