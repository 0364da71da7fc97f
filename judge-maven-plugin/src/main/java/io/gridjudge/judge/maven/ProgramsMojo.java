package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters of every goal that may run programs. */
abstract class ProgramsMojo extends JudgeMojo {
    /** The problems to judge or compare, as comma-separated globs; by default all. For the other goals, one problem. */
    @Parameter(property = "judge.problem")
    @Nullable
    String problem;

    /** Patterns for solutions that lie elsewhere below the top of the build, comma-separated, as in src/BOJ_{problem}.java. */
    @Parameter(property = "judge.sources")
    @Nullable
    String sources;

    /** How many cases run at once. By default the number of processors, and at most 8; compare times one at a time. */
    @Parameter(property = "judge.threads")
    @Nullable
    String threads;

    /** The JDK's folder, or its java, for Java solutions. By default the build's toolchain, else Maven's own. */
    @Parameter(property = "judge.jvm")
    @Nullable
    String jvm;

    /** How to measure: kernel (exact; the default on Linux) or portable (sampled; the default elsewhere). */
    @Parameter(property = "judge.meter")
    @Nullable
    String meter;

    /** Which programs are confined by bubblewrap: on (all), off, or auto (as judge.yaml says, and else the ungraded solutions). By default auto. */
    @Parameter(property = "judge.sandbox")
    @Nullable
    String sandbox;

    /** Files and folders that confined programs may read, comma-separated, such as parts of a toolchain. */
    @Parameter(property = "judge.sandboxPaths")
    @Nullable
    String sandboxPaths;

    ProgramsMojo(Goal goal) {
        super(goal);
    }
}
