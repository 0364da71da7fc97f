package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Times the accepted solutions against each other in paired rounds, and perhaps against an old revision. */
@Mojo(name = "compare", aggregator = true, threadSafe = true, requiresProject = false)
public final class CompareMojo extends ProjectMojo {
    /** The solutions to compare, as comma-separated globs. By default all that are expected to be accepted. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** The cases to run, as comma-separated globs. By default all. */
    @Parameter(property = "judge.case", alias = "case")
    @Nullable
    String testCase;

    /** The number of rounds. By default as many as make the intervals tight, within the time budget. */
    @Parameter(property = "judge.rounds")
    @Nullable
    String rounds;

    /** Seconds for all problems together; by default 60. Each problem gets at least three rounds. */
    @Parameter(property = "judge.timeBudget")
    @Nullable
    String timeBudget;

    /** Also runs generated inputs of doubling sizes, and measures how each solution's time grows. */
    @Parameter(property = "judge.growth", defaultValue = "false")
    boolean growth;

    /** A git revision to build and run beside this one. */
    @Parameter(property = "judge.baseline")
    @Nullable
    String baseline;

    /** Fails the build if a solution surely takes more than this many times its baseline's time, as in 1.10. */
    @Parameter(property = "judge.maxSlowdown")
    @Nullable
    String maxSlowdown;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    @Nullable
    String reportsDirectory;

    /** Lets the build pass although a solution misses its expectation. A broken problem or judge still fails it. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    boolean testFailureIgnore;

    public CompareMojo() {
        super(Goal.COMPARE);
    }
}
