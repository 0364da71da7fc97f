package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.ConsoleComparison;
import io.gridjudge.judge.report.ReportsDirectory;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes the reports from stored results. It merges shards, and fails if one is missing or an expectation is not met. */
@Mojo(name = "report", aggregator = true, threadSafe = true)
public final class ReportMojo extends GoalMojo {
    /** Comma-separated results files, or folders to search for them. By default the reports directory. */
    @Parameter(property = "judge.from")
    private @Nullable String from;

    @Override
    void run(BuildLayout layout, Console console) throws IOException, MojoExecutionException, MojoFailureException {
        ReportsDirectory reports = reports(layout);
        List<Path> sources = paths("judge.from", from, layout);
        Optional<Comparison> comparison =
                reports.gatherComparison(sources.isEmpty() ? List.of(reports.path()) : sources);
        Optional<Results> results = reports.gather(sources.isEmpty() ? List.of(reports.path()) : sources);
        if (comparison.isPresent()) {
            new ConsoleComparison(console, rerun()).show(comparison.get());
            reports.write(comparison.get(), rerun());
        }
        if (results.isPresent()) {
            conclude(results.get(), reports, console);
        } else if (comparison.isPresent()) {
            decide(reports, console, comparison.get().errors(), comparison.get().failures());
        } else {
            throw new JudgeException("found no results in " + (sources.isEmpty() ? reports.path() : from)
                    + "; run judge:verify first, or name the results with -Djudge.from");
        }
    }
}
