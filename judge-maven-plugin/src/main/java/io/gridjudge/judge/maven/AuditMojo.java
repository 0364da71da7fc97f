package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Finds the cases that problems lack, by making wrong solutions of the accepted Java ones, and fails if it can prove a gap. */
@Mojo(name = "audit", aggregator = true, threadSafe = true, requiresProject = false)
public final class AuditMojo extends ProjectMojo {
    /** The accepted solutions to mutate, as comma-separated globs. By default all that are in Java. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** The generators to take turns, as comma-separated globs. By default all. */
    @Parameter(property = "judge.generator")
    @Nullable
    String generator;

    /** Seconds for all problems together; by default 60. */
    @Parameter(property = "judge.timeBudget")
    @Nullable
    String timeBudget;

    /** Another seed gives other inputs; by default 1. */
    @Parameter(property = "judge.stressSeed")
    @Nullable
    String stressSeed;

    /** Adds the cases that close the gaps, and a heavy one. */
    @Parameter(property = "judge.save", defaultValue = "false")
    boolean save;

    /** Ends the search after this many inputs. Shrinking one tries as many again. */
    @Parameter(property = "judge.maxInputs")
    @Nullable
    String maxInputs;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    @Nullable
    String reportsDirectory;

    /** Lets the build pass although a solution misses its expectation. A broken problem or judge still fails it. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    boolean testFailureIgnore;

    public AuditMojo() {
        super(Goal.AUDIT);
    }
}
