package io.gridjudge.judge;

import io.gridjudge.judge.goal.search.audit.Auditor;
import java.nio.file.Path;
import java.time.Duration;

/** How {@link Judge#audit} searches, and what becomes of the inputs that it finds. */
public final class AuditRequest {
    private final Path outputDirectory;
    private String generators = "";
    private Duration timeBudget = Duration.ofSeconds(60);
    private long seed = 1;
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

    Auditor.Settings settings() {
        return new Auditor.Settings(outputDirectory, generators, timeBudget, seed, save);
    }
}
