package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Searches generated inputs for one that breaks a solution, shrinks it, and then fails the build. */
@Mojo(name = "stress", aggregator = true, threadSafe = true, requiresProject = false)
public final class StressMojo extends ProjectMojo {
    /** The solutions to test, as comma-separated globs. By default those that are expected to be accepted. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** The solution whose answers are trusted. */
    @Parameter(property = "judge.reference")
    @Nullable
    String reference;

    /** The generators to take turns, as comma-separated globs. By default all. */
    @Parameter(property = "judge.generator")
    @Nullable
    String generator;

    /** How many seconds to search; by default 30. Shrinking gets as many again, and at least 30. */
    @Parameter(property = "judge.timeBudget")
    @Nullable
    String timeBudget;

    /** Replays the run that printed this seed. */
    @Parameter(property = "judge.stressSeed")
    @Nullable
    String stressSeed;

    /** Adds the counterexample as a case. */
    @Parameter(property = "judge.save", defaultValue = "false")
    boolean save;

    /** The name of the saved case, as in secret/my-case. */
    @Parameter(property = "judge.caseName")
    @Nullable
    String caseName;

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

    public StressMojo() {
        super(Goal.STRESS);
    }
}
