package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Adds cases to a problem. An answer is saved only if the accepted solutions agree on it, or you stand for it. */
@Mojo(name = "add", aggregator = true, threadSafe = true, requiresProject = false)
public final class AddMojo extends ProjectMojo {
    /** The input: a file, or a folder of them. */
    @Parameter(property = "judge.input")
    @Nullable
    String input;

    /** A file with the known answer to the one input. */
    @Parameter(property = "judge.answer")
    @Nullable
    String answer;

    /** Seeds for the generator, as in 1..20, in place of an input. */
    @Parameter(property = "judge.seeds")
    @Nullable
    String seeds;

    /** The size for the generator, from 1 to 100. By default each seed has its own. */
    @Parameter(property = "judge.size")
    @Nullable
    String size;

    /** The generators to take turns, as comma-separated globs. By default all. */
    @Parameter(property = "judge.generator")
    @Nullable
    String generator;

    /** The solution to trust where they disagree. */
    @Parameter(property = "judge.reference")
    @Nullable
    String reference;

    /** The name of the new case, as in secret/my-case. For several cases, the start of their names. */
    @Parameter(property = "judge.caseName")
    @Nullable
    String caseName;

    public AddMojo() {
        super(Goal.ADD);
    }
}
