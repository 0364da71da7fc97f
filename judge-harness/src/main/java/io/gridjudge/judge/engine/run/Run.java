package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** What has become of a job. Its output is there until it is closed, and has not been checked. */
public final class Run implements AutoCloseable {
    public final Job job;
    private final Engine engine;
    private final RunFiles files;
    // The attempt that decides. There is none if the job could not be started, and the failure says why.
    private @Nullable Attempt attempt;
    private final CheckResult end;

    Run(Job job) {
        this.job = job;
        engine = job.ready().engine;
        files = new RunFiles(engine.files);
        end = engine.orFailure(CheckResult::new, () -> {
            Attempt decisive = engine.cases.run(PreparedCase.of(job, files));
            attempt = decisive;
            return decisive.result;
        });
    }

    /** Tells whether it has kept its limits, exited with 0 and left an output. */
    public boolean endedWell() {
        return end.accepts();
    }

    /** For an interactive run, that is what the interactor has written. */
    public Optional<Path> output() {
        return Optional.ofNullable(attempt).filter(last -> endedWell()).map(last -> last.output);
    }

    /** Returns the wall time inside the call of a method, as its driver has measured it. */
    public Optional<Double> callMillis() {
        return Optional.ofNullable(attempt)
                .map(last -> last.callTime)
                .filter(Files::isRegularFile)
                .map(file -> NumberUtils.toLong(Uncheck.get(() -> ProgramOutput.head(file))))
                .map(nanos -> Quantities.millis(Duration.ofNanos(Math.max(nanos, 0))));
    }

    /** Says how it has ended: AC means only that it ended well. */
    public CaseResult unchecked() {
        return resultOf(end, List.of());
    }

    /** Holds its output against the answer as that is now. */
    public CaseResult check() {
        Attempt last = attempt;
        return last == null ? unchecked() : orFailure(() -> last.check(this::resultOf));
    }

    CaseResult checkAndKeepOutput() {
        CaseResult result = check();
        Attempt last = attempt;
        return last == null
                ? result
                : orFailure(() -> engine.failedOutputs.keep(job, result, last.output, last.errors));
    }

    private CaseResult orFailure(IOSupplier<CaseResult> work) {
        return engine.orFailure(
                (verdict, message) -> CaseResults.unmeasured(job.test().name(), verdict, message), work);
    }

    private CaseResult resultOf(CheckResult result, List<String> phrases) {
        if (attempt == null) {
            return CaseResults.unmeasured(job.test().name(), result.verdict(), result.message());
        }
        Measurement run = attempt.measured;
        return new CaseResult(
                job.test().name(),
                result.verdict(),
                Quantities.millis(run.cpuTime()),
                Quantities.millis(run.wallTime()),
                run.peakKiB(),
                result.message(),
                attempt.isRepeat,
                false,
                result.score(),
                phrases,
                result.evidence());
    }

    @Override
    public void close() {
        files.close();
    }
}
