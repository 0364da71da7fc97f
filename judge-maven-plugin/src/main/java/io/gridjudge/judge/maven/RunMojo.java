package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Runs one solution as the judge would, on a file, a case or standard input, and shows what it prints. */
@Mojo(name = "run", aggregator = true, threadSafe = true, requiresProject = false)
public final class RunMojo extends ProjectMojo {
    /** The solution to run. By default the only one, or the only accepted one. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** A file with the input. Without it or a case, standard input is read. */
    @Parameter(property = "judge.input")
    @Nullable
    String input;

    /** The case to run it on, whose answer is then checked. */
    @Parameter(property = "judge.case", alias = "case")
    @Nullable
    String testCase;

    /** Has a Java solution wait for a debugger on 127.0.0.1, with no time limit: true for port 5005, or another port. */
    @Parameter(property = "judge.debug")
    @Nullable
    String debug;

    /** Lets the build pass although a solution misses its expectation. A broken problem or judge still fails it. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    boolean testFailureIgnore;

    public RunMojo() {
        super(Goal.RUN);
    }
}
