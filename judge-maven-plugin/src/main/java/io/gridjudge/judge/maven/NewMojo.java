package io.gridjudge.judge.maven;

import io.gridjudge.judge.importer.ProblemImporter;
import io.gridjudge.judge.report.Console;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Makes a problem folder, empty or from a contest's files. It never overwrites. */
@Mojo(name = "new", aggregator = true, threadSafe = true)
public final class NewMojo extends ProblemsMojo {
    /** A Competitive Companion file or a folder of them, a Markdown statement, or a folder or zip of cases. */
    @Parameter(property = "judge.from")
    private @Nullable String from;

    @Override
    void run(BuildLayout layout, Console console) throws IOException {
        new ProblemImporter(problemsDirectory(layout), Values.given(sources).isEmpty(), console)
                .make(
                        Values.given(problem).orElse(null),
                        path("judge.from", from, layout).orElse(null));
    }
}
