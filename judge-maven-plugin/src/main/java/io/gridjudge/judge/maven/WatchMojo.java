package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Judges, and judges again whenever a solution, a case or a setting changes, until it is stopped with Ctrl-C. */
@Mojo(name = "watch", aggregator = true, threadSafe = true, requiresProject = false)
public final class WatchMojo extends ProjectMojo {
    /** The solutions to judge, as comma-separated globs. By default all. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** The cases to run, as comma-separated globs. By default all. */
    @Parameter(property = "judge.case", alias = "case")
    @Nullable
    String testCase;

    /** Ends a round after its first unexpected verdict. */
    @Parameter(property = "judge.failFast", defaultValue = "false")
    boolean failFast;

    /** Receives problems from the Competitive Companion browser extension on 127.0.0.1: true for port 10043, or another port. */
    @Parameter(property = "judge.listen")
    @Nullable
    String listen;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    @Nullable
    String reportsDirectory;

    public WatchMojo() {
        super(Goal.WATCH);
    }
}
