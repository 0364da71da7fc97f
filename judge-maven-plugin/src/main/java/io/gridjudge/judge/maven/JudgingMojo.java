package io.gridjudge.judge.maven;

import io.gridjudge.judge.cache.CacheFile;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.ConsoleProgress;
import io.gridjudge.judge.report.ReportsDirectory;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A goal that judges every solution on every case. */
abstract class JudgingMojo extends RunningMojo {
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

    /** Returns the module to judge when neither a parameter nor a module in the problems directory says. */
    abstract MavenProject defaultModule(BuildLayout layout);

    /** Tells whether the module will run this goal itself, later or earlier in the build. */
    abstract boolean leavesJudgingTo(MavenProject judged);

    @Override
    final void run(BuildLayout layout, Console console)
            throws IOException, MojoExecutionException, MojoFailureException {
        JudgedModule judged = module(layout, defaultModule(layout));
        if (judged.project().filter(this::leavesJudgingTo).isPresent()) {
            console.info("Judging is left to " + judged.project().orElseThrow().getArtifactId());
            return;
        }
        ReportsDirectory reports = reports(layout);
        reports.clearResults(rerun());
        CacheFile cache = incremental
                ? new CacheFile(layout.buildDirectory().resolve("judge-cache/results.json.gz"), console)
                : null;
        Results results = judge(layout)
                .judge(
                        folders(layout, judged),
                        selection(solution, testCase, shard),
                        failFast,
                        cache,
                        new ConsoleProgress(console));
        if (cache != null) {
            cache.save(console);
        }
        conclude(results, reports, console);
    }
}
