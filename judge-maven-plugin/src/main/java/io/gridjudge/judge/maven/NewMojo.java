package io.gridjudge.judge.maven;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.result.Outcome;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Makes a problem folder, empty or from a contest's files. It never overwrites. */
@Mojo(name = "new", aggregator = true, threadSafe = true, requiresProject = false)
public final class NewMojo extends JudgeMojo {
    /** A Competitive Companion file or a folder of them, a statement in Markdown, or a folder or zip with cases, an ICPC package or a Polygon package. */
    @Parameter(property = "judge.from")
    private @Nullable String from;

    @Override
    List<Outcome> run() {
        try (Judge judge = Judge.open(withoutProject())) {
            String name = Values.given(problem).orElse(null);
            return List.of(judge.newProblem(name, path(Option.FROM, from).orElse(null), listener()));
        }
    }

    @Override
    String defaultProblems() {
        return "";
    }
}
