package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Shows where a Java solution spends its time and memory, also one that times out, and writes a flame graph. */
@Mojo(name = "profile", aggregator = true, threadSafe = true, requiresProject = false)
public final class ProfileMojo extends ProjectMojo {
    /** The solution to profile. By default the only one, or the only accepted one. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** The cases of which the slowest is profiled, as comma-separated globs. By default all. */
    @Parameter(property = "judge.case", alias = "case")
    @Nullable
    String testCase;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    @Nullable
    String reportsDirectory;

    public ProfileMojo() {
        super(Goal.PROFILE);
    }
}
