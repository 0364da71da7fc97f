package io.gridjudge.judge;

import io.gridjudge.judge.build.Jvm;
import io.gridjudge.judge.cache.ResultCache;
import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.execution.Plan;
import io.gridjudge.judge.execution.PlanExecutor;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The settings under which programs are run.
 *
 * @param workDirectory where the judge may keep files while it runs
 */
public record JudgeConfig(Jvm jvm, Meter meter, int threads, Path workDirectory) {
    /** Hears of the work as it goes, from several threads. */
    public interface Progress {
        void update(int runsDone, int runs, String problem);
    }

    public JudgeSession openSession() throws IOException {
        return new JudgeSession(this, null);
    }

    /**
     * Judges problems, and throws {@link JudgeException} if the selection leaves nothing to judge.
     *
     * @param failFast whether to start no more runs after an unexpected verdict
     * @param cache null to run everything
     */
    public Results judge(
            ProblemFolders folders,
            Selection selection,
            boolean failFast,
            @Nullable ResultCache cache,
            Progress progress)
            throws IOException {
        Plan plan = new Plan(folders, selection);
        try (JudgeSession session = new JudgeSession(this, cache)) {
            return new Results(
                    Results.FORMAT_VERSION,
                    Objects.toString(selection.shard(), null),
                    meter.toString(),
                    folders.warnings(),
                    new PlanExecutor(plan, session, failFast, progress).run());
        }
    }
}
