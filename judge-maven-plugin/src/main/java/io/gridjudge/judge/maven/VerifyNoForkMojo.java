package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The same as verify, for binding to a phase: it judges what the build has already compiled. */
@Mojo(name = "verify-no-fork", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true, requiresProject = false)
public class VerifyNoForkMojo extends JudgeMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    /** The solutions to judge, as comma-separated globs. By default all. */
    @Parameter(property = "judge.solution")
    private @Nullable String solution;

    /** The cases to run, as comma-separated globs. By default all. */
    @Parameter(property = "judge.case", alias = "case")
    private @Nullable String testCase;

    /** This machine's share of the runs, as in 2/4. The report goal merges the shards' results. */
    @Parameter(property = "judge.shard")
    private @Nullable String shard;

    /** Starts no more runs after the first unexpected verdict. */
    @Parameter(property = "judge.failFast", defaultValue = "false")
    private boolean failFast;

    /** Reuses the results of earlier builds where nothing that they depend on has changed. */
    @Parameter(property = "judge.incremental", defaultValue = "false")
    private boolean incremental;

    Selection selection() {
        Selection selection = selection(solution, testCase).failFast(failFast).incremental(incremental);
        Values.given(shard).ifPresent(selection::shard);
        return selection;
    }

    @Override
    final List<? extends Outcome> run() throws IOException {
        Optional<MavenProject> other = judgedModule().module.filter(this::leavesJudgingTo);
        if (other.isPresent()) {
            getLog().info("Judging is left to " + other.get().getArtifactId());
            return List.of();
        }
        reports().clear(Goal.VERIFY);
        compileFirst();
        try (Judge judge = Judge.open(config().failedOutputsDirectory(reports().failedOutputsDirectory()))) {
            Results results = judge.verify(selection(), listener());
            console().show(results);
            reports().write(results);
            return reported(List.of(results));
        }
    }

    /** Bound to a phase, the goal finds the build compiled. */
    void compileFirst() {}

    @Override
    final MavenProject defaultModule() {
        return execution.getMojoDescriptor().isAggregator() ? layout().top : project;
    }

    /** A rerun from the command line sees neither the settings of a bound execution nor those of a module. */
    @Override
    final Map<Option, String> impliedOptions() {
        Map<Option, String> options = super.impliedOptions();
        if (execution.getSource() != MojoExecution.Source.CLI) {
            Values.given(languages).ifPresent(list -> options.put(Option.LANGUAGES, list));
            Values.given(sources).ifPresent(list -> options.put(Option.SOURCES, list));
            Values.given(sandbox).ifPresent(mode -> options.put(Option.SANDBOX, mode));
            Values.given(sandboxPaths).ifPresent(paths -> options.put(Option.SANDBOX_PATHS, paths));
            Values.given(meter).ifPresent(name -> options.put(Option.METER, name));
            Values.given(StringUtils.join(sharedFolders(), ","))
                    .ifPresent(list -> options.put(Option.SOURCEPATH, list));
            path(Option.JVM, jvm).ifPresent(jdk -> options.put(Option.JVM, jdk.toString()));
            path(Option.PROBLEMS_DIRECTORY, problemsDirectory)
                    .ifPresent(folder -> options.put(Option.PROBLEMS_DIRECTORY, folder.toString()));
            boolean isDefault =
                    project.equals(layout().top) || layout().hasModuleIn(layout().defaultProblemsDirectory());
            Values.given(module)
                    .or(() -> Optional.of(project.getArtifactId()).filter(name -> !isDefault))
                    .ifPresent(name -> options.put(Option.MODULE, name));
        }
        return options;
    }

    /** A binding in a parent POM runs in every module, and one judging is enough. Typed, the goal runs only once. */
    private boolean leavesJudgingTo(MavenProject judged) {
        return execution.getSource() != MojoExecution.Source.CLI
                && !execution.getMojoDescriptor().isAggregator()
                && !judged.equals(project)
                && binding(judged).equals(binding(project));
    }

    /** Returns all that a module says about this execution. */
    private List<?> binding(MavenProject module) {
        Plugin declared = module.getPlugin(execution.getPlugin().getKey());
        PluginExecution bound =
                declared == null ? null : declared.getExecutionsAsMap().get(execution.getExecutionId());
        if (bound == null) {
            return List.of();
        }
        Map<Object, Object> properties = new HashMap<>(module.getProperties());
        properties.keySet().removeIf(name -> !name.toString().startsWith("judge."));
        return List.of(bound.getGoals(), "" + bound.getPhase(), "" + bound.getConfiguration(), properties);
    }
}
