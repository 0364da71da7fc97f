package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.run.DerivedTimeLimit;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Plan.Filters;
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
public record Profiler(JudgeSession session) {
    private static final Duration MIN_RECORDING = Duration.ofSeconds(3);
    private static final long PROFILER_KIB = 64 << 10;
    // The recording is one of the program's files.
    private static final long MIN_OUTPUT_BYTES = 256 << 20;

    public Profile profile(Filters filters) throws IOException {
        ChosenSolution chosen = ChosenSolution.of(session, filters);
        chosen.requireJava(
                "profiled",
                "use that language's own profiler on a case's .in file, such as perf or python3 -m cProfile");
        Path recording = session.newFile();
        ProfilerAgent agent = new ProfilerAgent(recording);
        Solution solution = chosen.solution();
        List<TestCase> cases = chosen.cases(filters.cases());
        BuildResult build = session.build(chosen.problem(), solution);
        if (!build.succeeded()) {
            throw new JudgeException(solution.name() + " cannot be run", "correct it first")
                    .withDetails(build.verdict() + ": " + build.message());
        }
        Problem problem = DerivedTimeLimit.apply(session, chosen.problem(), session::report);
        Map.Entry<TestCase, CaseResult> slowest = slowest(problem, solution, cases);
        session.info("Profiling " + solution.name() + " of " + problem.name() + " on "
                + slowest.getKey().name());

        Limits limits = problem.limitsFor(solution);
        Duration length =
                Collections.max(List.of(MIN_RECORDING, limits.cpuTime().plusSeconds(1)));
        // The agent ends the run. These limits only have to leave it room, however many threads the solution has.
        Duration cpuTime =
                length.plusSeconds(20).multipliedBy(Runtime.getRuntime().availableProcessors());
        Problem roomy = problem.withLimitsForAll(new Limits(
                cpuTime, limits.memoryKiB() + PROFILER_KIB, Math.max(limits.outputBytes(), MIN_OUTPUT_BYTES), null));
        Path output = problem.validation().isBatch() ? session.newFile() : null;
        CaseResult profiled = session.run(roomy, solution, slowest.getKey(), output, agent.recordingFor(length))
                .result();
        if (!Files.exists(recording)) {
            throw new JudgeException("the solution ended before a profile was written", "correct that first")
                    .withDetails(profiled.describe());
        }
        var sources =
                new SourceLines(session.snapshotOf(solution), session.source().project());
        boolean isCutOff = Objects.requireNonNullElse(profiled.wallMillis(), 0.0) >= length.toSeconds() * 1000.0;
        return new ProfileBuilder(sources)
                .read(recording)
                .build(problem.name(), solution.name(), slowest.getValue(), isCutOff);
    }

    /** Tries the largest inputs first, since the first time-out settles it. */
    private Map.Entry<TestCase, CaseResult> slowest(Problem problem, Solution solution, List<TestCase> cases)
            throws IOException {
        List<TestCase> largestFirst = cases.stream()
                .sorted(Comparator.comparing(test -> -test.input().toFile().length()))
                .toList();
        AtomicBoolean hasTimedOut = new AtomicBoolean();
        AtomicInteger done = new AtomicInteger();
        List<Map.Entry<TestCase, CaseResult>> runs = session.inParallel(largestFirst, test -> {
            CaseResult run = hasTimedOut.get()
                    ? CaseResults.unmeasured(test.name(), null, "")
                    : session.judge(problem, solution, test);
            hasTimedOut.compareAndSet(false, run.verdict() == Verdict.TLE);
            if (run.verdict() == Verdict.JE) {
                throw new JudgeException(run.describe(), "");
            }
            session.progress("Timed " + done.incrementAndGet() + " of " + Quantities.count(cases.size(), "case"));
            return Map.entry(test, run);
        });
        return Collections.max(
                runs,
                Map.Entry.comparingByValue(Comparator.comparing((CaseResult run) -> run.verdict() == Verdict.TLE)
                        .thenComparing(CaseResult::cpuMillisOrZero)));
    }
}
