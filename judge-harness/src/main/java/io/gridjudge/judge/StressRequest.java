package io.gridjudge.judge;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** How {@link Judge#stress} searches, and what becomes of the input that it finds. */
public final class StressRequest {
    private final Path outputDirectory;
    private String generators = "";
    private @Nullable String reference;
    private Duration timeBudget = Duration.ofSeconds(30);
    private long seed = new Random().nextLong(1_000_000_000);
    private int maxInputs = Integer.MAX_VALUE;
    private boolean save;
    private @Nullable String caseName;

    /** Takes the folder for {@code counterexample.in} and {@code counterexample.ans}. */
    public StressRequest(Path outputDirectory) {
        this.outputDirectory = outputDirectory.toAbsolutePath();
    }

    /** Narrows the generators that take turns, by comma-separated globs. */
    public StressRequest generators(String globs) {
        generators = globs;
        return this;
    }

    /** Sets the solution whose answers are trusted. By default an accepted one that is not being tested. */
    public StressRequest reference(String solution) {
        reference = solution;
        return this;
    }

    /** Sets how long to search; by default 30 s. Shrinking gets as long again, and at least 30 s. */
    public StressRequest timeBudget(Duration budget) {
        timeBudget = budget;
        return this;
    }

    /** Ends the search after this many inputs, if its time has not ended it. Shrinking tries as many again. */
    public StressRequest maxInputs(int count) {
        maxInputs = Option.MAX_INPUTS.requireWithin(count, 1, Integer.MAX_VALUE);
        return this;
    }

    /** Replays the inputs of the search that had this seed. */
    public StressRequest seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Adds the counterexample to the problem's cases. */
    public StressRequest save(boolean save) {
        this.save = save;
        return this;
    }

    /** Sets the name of the saved case, as in {@code secret/my-case}. */
    public StressRequest caseName(String name) {
        caseName = name;
        return this;
    }

    public Path outputDirectory() {
        return outputDirectory;
    }

    public String generators() {
        return generators;
    }

    public Optional<String> reference() {
        return Optional.ofNullable(reference);
    }

    public Duration timeBudget() {
        return timeBudget;
    }

    public long seed() {
        return seed;
    }

    public int maxInputs() {
        return maxInputs;
    }

    public boolean save() {
        return save;
    }

    public Optional<String> caseName() {
        return Optional.ofNullable(caseName);
    }
}
