package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters of every goal that runs the solutions of a project. */
abstract class ProjectMojo extends ProgramsMojo {
    /** Folders of Java classes that solutions may import, comma-separated. */
    @Parameter(property = "judge.sourcepath")
    @Nullable
    String sourcepath;

    /** The languages to run, comma-separated, as in java,cpp. The others are listed as not judged. */
    @Parameter(property = "judge.languages")
    @Nullable
    String languages;

    /** The module whose class path judge.yaml refers to: an artifact id, or a folder below the top of the build. */
    @Parameter(property = "judge.module")
    @Nullable
    String module;

    ProjectMojo(Goal goal) {
        super(goal);
    }
}
