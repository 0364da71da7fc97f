package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes the reports from stored results. It merges shards, and fails if one is missing or anything stored has failed. */
@Mojo(name = "report", aggregator = true, threadSafe = true, requiresProject = false)
public final class ReportMojo extends JudgeMojo {
    /** Comma-separated results files, or folders to search for them. By default the reports directory. */
    @Parameter(property = "judge.from")
    @Nullable
    String from;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    @Nullable
    String reportsDirectory;

    /** Lets the build pass although a solution misses its expectation. A broken problem or judge still fails it. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    boolean testFailureIgnore;

    public ReportMojo() {
        super(Goal.REPORT);
    }
}
