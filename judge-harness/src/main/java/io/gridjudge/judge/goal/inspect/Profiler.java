package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.run.Job;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.engine.run.Run;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.OneSolution;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds a Java solution's slowest case, and runs it again under a profiler. */
public record Profiler(Call call) {
    private static final Duration MIN_RECORDING = Duration.ofSeconds(3);
    private static final long PROFILER_KIB = 64 << 10;
    // The recording is one of the program's files.
    private static final long MIN_OUTPUT_BYTES = 256 << 20;

    public Profile profile(Selection selection) throws IOException {
        OneSolution chosen = OneSolution.of(call, selection);
        chosen.requireJava(
                "profiled",
                "use that language's own profiler on a case's .in file, such as perf or python3 -m cProfile");
        Path recording = call.newFile();
        ProfilerAgent agent = new ProfilerAgent(recording);
        Solution solution = chosen.solution();
        List<TestCase> cases = chosen.requireCases();
        ReadyProblem ready = chosen.prepare();
        ready.requireBuilt(List.of(solution));
        Problem problem = ready.problem;
        Map.Entry<TestCase, CaseResult> slowest = slowest(ready, solution, cases);
        call.info("Profiling " + solution.name() + " of " + problem.name() + " on "
                + slowest.getKey().name());

        Limits limits = ready.limitsFor(solution);
        Duration length =
                Collections.max(List.of(MIN_RECORDING, limits.cpuTime().plusSeconds(1)));
        // The agent ends the run. These limits only have to leave it room, however many threads the solution has.
        Duration cpuTime =
                length.plusSeconds(20).multipliedBy(Runtime.getRuntime().availableProcessors());
        var roomy = new Limits(
                cpuTime, limits.memoryKiB() + PROFILER_KIB, Math.max(limits.outputBytes(), MIN_OUTPUT_BYTES), null);
        CaseResult profiled;
        try (Run run = new Job(ready, solution, slowest.getKey(), roomy, agent.recordingFor(length), false).run()) {
            profiled = run.unchecked();
        }
        if (!Files.exists(recording)) {
            throw new JudgeException("the solution ended before a profile was written", "correct that first")
                    .withDetails(profiled.describe());
        }
        var sources = new SourceLines(call.engine.snapshots.of(solution.code()), call.source.project());
        boolean isCutOff = Objects.requireNonNullElse(profiled.wallMillis(), 0.0) >= length.toSeconds() * 1000.0;
        return new ProfileBuilder(sources)
                .read(recording)
                .build(problem.name(), solution.name(), slowest.getValue(), isCutOff);
    }

    /** Tries the largest inputs first, since the first time-out settles it. */
    private Map.Entry<TestCase, CaseResult> slowest(ReadyProblem ready, Solution solution, List<TestCase> cases)
            throws IOException {
        List<TestCase> largestFirst = cases.stream()
                .sorted(Comparator.comparing(test -> -test.input().toFile().length()))
                .toList();
        AtomicBoolean hasTimedOut = new AtomicBoolean();
        AtomicInteger done = new AtomicInteger();
        List<Map.Entry<TestCase, CaseResult>> runs = call.workers.inParallel(largestFirst, test -> {
            CaseResult run = hasTimedOut.get()
                    ? CaseResults.unmeasured(test.name(), null, "")
                    : CaseResults.requireJudged(ready.job(solution, test).judge());
            hasTimedOut.compareAndSet(false, run.verdict() == Verdict.TLE);

            call.progress("Timed " + done.incrementAndGet() + " of " + Quantities.count(cases.size(), "case"));
            return Map.entry(test, run);
        });
        return Collections.max(
                runs,
                Map.Entry.comparingByValue(Comparator.comparing((CaseResult run) -> run.verdict() == Verdict.TLE)
                        .thenComparing(CaseResult::cpuMillisOrZero)));
    }
}
