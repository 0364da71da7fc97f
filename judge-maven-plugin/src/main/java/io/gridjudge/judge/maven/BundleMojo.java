package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Makes one Main.java of a Java solution and the helpers that it uses, and writes it if it gets the same verdicts. */
@Mojo(name = "bundle", aggregator = true, threadSafe = true, requiresProject = false)
public final class BundleMojo extends ProjectMojo {
    /** The solution to bundle. By default the only one, or the only accepted one. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** The cases to judge the bundle on, as comma-separated globs. By default all. */
    @Parameter(property = "judge.case", alias = "case")
    @Nullable
    String testCase;

    /** The file to write. By default target/judge-bundles/PROBLEM/Main.java. */
    @Parameter(property = "judge.output")
    @Nullable
    String output;

    public BundleMojo() {
        super(Goal.BUNDLE);
    }
}
