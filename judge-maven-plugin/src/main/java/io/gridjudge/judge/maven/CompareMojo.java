package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.compare.Baseline;
import io.gridjudge.judge.compare.Comparer;
import io.gridjudge.judge.compare.GitRevision;
import io.gridjudge.judge.execution.Plan;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.ConsoleComparison;
import io.gridjudge.judge.report.ReportsDirectory;
import io.gridjudge.judge.report.Ticker;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.text.ControlChars;
import java.io.IOException;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Times the accepted solutions against each other in paired rounds, and perhaps against an old revision. */
@Mojo(name = "compare", aggregator = true, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class CompareMojo extends RunningMojo {
    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    /** The solutions to compare, as comma-separated globs. By default all that are expected to be accepted. */
    @Parameter(property = "judge.solution")
    private @Nullable String solution;

    /** The cases to run, as comma-separated globs. By default all. */
    @Parameter(property = "judge.case", alias = "case")
    private @Nullable String testCase;

    /** The number of rounds. By default as many as make the intervals tight, within the time budget. */
    @Parameter(property = "judge.rounds")
    private @Nullable String rounds;

    /** Seconds for all problems together; by default 60. Each problem gets at least three rounds. */
    @Parameter(property = "judge.timeBudget")
    private @Nullable String timeBudget;

    /** A git revision to build and run beside this one. */
    @Parameter(property = "judge.baseline")
    private @Nullable String baseline;

    /** Fails the build if a solution surely takes more than this many times its baseline's time, as in 1.10. */
    @Parameter(property = "judge.maxSlowdown")
    private @Nullable String maxSlowdown;

    @Override
    void run(BuildLayout layout, Console console) throws IOException, MojoExecutionException, MojoFailureException {
        ReportsDirectory reports = reports(layout);
        reports.clearComparison(rerun());
        Comparer comparer = comparer(layout);
        Plan plan = new Plan(folders(layout, module(layout, layout.top())), selection(solution, testCase, null));
        Ticker ticker = new Ticker(console);
        Optional<String> revision = Values.given(baseline);
        Comparison comparison;
        if (revision.isEmpty()) {
            comparison = comparer.compare(plan, null, ticker::show);
        } else {
            console.info("Building " + ControlChars.escape(revision.get()));
            try (GitRevision files = new GitRevision(layout.directory(), revision.get())) {
                Baseline old = new BaselineBuild(session, plugin.getId(), files, revision.get())
                        .build(layout.top().getFile().toPath(), problemsDirectory(layout), outsideSources(layout));
                comparison = comparer.compare(plan, old, ticker::show);
            }
        }
        new ConsoleComparison(console, rerun()).show(comparison);
        reports.write(comparison, rerun());
        decide(reports, console, comparison.errors(), comparison.failures());
    }

    private Comparer comparer(BuildLayout layout) {
        Optional<Integer> fixedRounds =
                Values.whole("judge.rounds", rounds, 1, Comparer.MAX_ROUNDS).map(Long::intValue);
        Optional<Double> gate = Values.positive("judge.maxSlowdown", maxSlowdown, "a ratio, such as 1.10");
        if (gate.isPresent() && (Values.given(baseline).isEmpty() || fixedRounds.equals(Optional.of(1)))) {
            throw new JudgeException(
                    "judge.maxSlowdown needs a judge.baseline and at least two rounds; give those, or leave it out");
        }
        JudgeConfig usual = judge(layout);
        JudgeConfig oneAtATime = new JudgeConfig(usual.jvm(), usual.meter(), 1, usual.workDirectory());
        return new Comparer(oneAtATime, fixedRounds.orElse(null), Values.timeBudget(timeBudget, 60), gate.orElse(null));
    }
}
