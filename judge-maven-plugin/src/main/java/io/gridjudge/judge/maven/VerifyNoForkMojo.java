package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The same as verify, for binding to a phase: it judges what the build has already compiled. */
@Mojo(name = "verify-no-fork", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true, requiresProject = false)
public class VerifyNoForkMojo extends ProjectMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    /** The solutions to judge, as comma-separated globs. By default all. */
    @Parameter(property = "judge.solution")
    @Nullable
    String solution;

    /** The cases to run, as comma-separated globs. By default all. */
    @Parameter(property = "judge.case", alias = "case")
    @Nullable
    String testCase;

    /** This machine's share of the runs, as in 2/4. The report goal merges the shards' results. */
    @Parameter(property = "judge.shard")
    @Nullable
    String shard;

    /** Starts no more runs after the first unexpected verdict. */
    @Parameter(property = "judge.failFast", defaultValue = "false")
    boolean failFast;

    /** Reuses the results of earlier builds where nothing that they depend on has changed. */
    @Parameter(property = "judge.incremental", defaultValue = "false")
    boolean incremental;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    @Nullable
    String reportsDirectory;

    /** Lets the build pass although a solution misses its expectation. A broken problem or judge still fails it. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    boolean testFailureIgnore;

    public VerifyNoForkMojo() {
        super(Goal.VERIFY);
    }

    @Override
    final void run() throws IOException, MojoExecutionException, MojoFailureException {
        Optional<MavenProject> other = judgedModule().module.filter(this::leavesJudgingTo);
        if (other.isPresent()) {
            getLog().info("Judging is left to " + other.get().getArtifactId());
        } else {
            super.run();
        }
    }

    /** Bound to a phase, the goal finds the build compiled. */
    @Override
    public final void compile() {
        if (execution.getMojoDescriptor().isAggregator()) {
            super.compile();
        }
    }

    @Override
    final MavenProject defaultModule() {
        return execution.getMojoDescriptor().isAggregator() ? layout().top : project;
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
