package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Makes a problem folder, empty or from a contest's files. It never overwrites. */
@Mojo(name = "new", aggregator = true, threadSafe = true, requiresProject = false)
public final class NewMojo extends ProgramsMojo {
    /** A Competitive Companion file or a folder of them, a statement in Markdown, or a folder or zip with cases, an ICPC package or a Polygon package. */
    @Parameter(property = "judge.from")
    @Nullable
    String from;

    public NewMojo() {
        super(Goal.NEW);
    }
}
