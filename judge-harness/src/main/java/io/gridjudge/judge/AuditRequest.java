package io.gridjudge.judge;

import java.nio.file.Path;
import java.time.Duration;

/** How {@link Judge#audit} searches, and what becomes of the inputs that it finds. */
public final class AuditRequest {
    private final Path outputDirectory;
    private String generators = "";
    private Duration timeBudget = Duration.ofSeconds(60);
    private long seed = 1;
    private int maxInputs = Integer.MAX_VALUE;
    private boolean save;

    /** Takes the folder below which the inputs are written, as {@code audit/PROBLEM/1.in}. */
    public AuditRequest(Path outputDirectory) {
        this.outputDirectory = outputDirectory.toAbsolutePath();
    }

    /** Narrows the generators that take turns, by comma-separated globs. */
    public AuditRequest generators(String globs) {
        generators = globs;
        return this;
    }

    /** Sets the time for all problems together; by default 60 s. Runs that have begun are finished. */
    public AuditRequest timeBudget(Duration budget) {
        timeBudget = budget;
        return this;
    }

    /** Sets how many inputs the survivors of each problem are tried on at most. Shrinking one tries as many again. */
    public AuditRequest maxInputs(int count) {
        maxInputs = Option.MAX_INPUTS.requireWithin(count, 1, Integer.MAX_VALUE);
        return this;
    }

    /** Sets the seed of the inputs, and of the order of the mutants; by default 1. */
    public AuditRequest seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Adds the cases that close the gaps, and a heavy one, to the problem. */
    public AuditRequest save(boolean save) {
        this.save = save;
        return this;
    }

    public Path outputDirectory() {
        return outputDirectory;
    }

    public String generators() {
        return generators;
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
}
