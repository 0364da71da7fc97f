package io.gridjudge.judge.maven;

import io.gridjudge.judge.author.CounterexampleFiles;
import io.gridjudge.judge.author.StressTester;
import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.execution.NameFilter;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.RerunCommand;
import java.io.IOException;
import java.util.Random;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Searches generated inputs for one that breaks a solution, shrinks it, and then fails the build. */
@Mojo(name = "stress", aggregator = true, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class StressMojo extends AuthoringMojo {
    private static final long LARGEST_SEED = 999_999_999_999_999_999L;

    /** The solutions to test, as comma-separated globs. By default those that are expected to be accepted. */
    @Parameter(property = "judge.solution")
    private @Nullable String solution;

    /** How many seconds to search; by default 30. Shrinking gets as many again, and at least 30. */
    @Parameter(property = "judge.timeBudget")
    private @Nullable String timeBudget;

    /** Replays the run that printed this seed. */
    @Parameter(property = "judge.stressSeed")
    private @Nullable String stressSeed;

    /** Adds the counterexample as a case. */
    @Parameter(property = "judge.save", defaultValue = "false")
    private boolean save;

    @Override
    void run(BuildLayout layout, Console console) throws IOException, MojoFailureException {
        CounterexampleFiles files = new CounterexampleFiles(reports(layout).path());

        long seed = Values.whole("judge.stressSeed", stressSeed, -LARGEST_SEED, LARGEST_SEED)
                .orElseGet(() -> new Random().nextLong(1_000_000_000));
        StressTester.Request request = new StressTester.Request(
                new NameFilter("judge.solution", solution),
                reference(),
                generators(),
                Values.timeBudget(timeBudget, 30),
                seed,
                save,
                caseName());
        RerunCommand rerun = rerun("problem", "solution", "reference", "generator", "languages", "timeBudget");
        try (JudgeSession session = judge(layout).openSession()) {
            failOn(new StressTester(subject(layout, session, console), request)
                    .run(files, rerun).stream().toList());
        }
    }
}
