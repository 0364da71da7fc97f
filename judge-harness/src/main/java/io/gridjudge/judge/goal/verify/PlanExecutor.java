package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.cache.CacheKeys;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.engine.run.CachingRunner;
import io.gridjudge.judge.engine.run.DerivedTimeLimit;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.engine.run.JudgedCase;
import io.gridjudge.judge.goal.Plan;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out a plan once: the problems' own checks, then all builds, then all runs. The results keep the plan's order. */
public final class PlanExecutor {
    private final JudgeSession session;
    private final CachingRunner runner;
    private final Filters filters;
    private final Plan plan;
    private final RoundOrder order;
    private final Consumer<List<String>> failures;
    private final Map<Plan.Part, ProblemRun> problems = new LinkedHashMap<>();
    private final AtomicInteger runsDone = new AtomicInteger();
    private int runs;
    private volatile boolean failed;

    public PlanExecutor(JudgeSession session, Filters filters) {
        this(session, filters, RoundOrder.NONE, run -> {});
    }

    /** The consumer gets the problem, solution and case of each failed run. */
    public PlanExecutor(JudgeSession session, Filters filters, RoundOrder order, Consumer<List<String>> failures) {
        this.order = order;
        this.failures = failures;
        this.session = session;
        this.filters = filters;
        runner = session.caching(filters.incremental(), order::reusesTimeOuts);
        plan = new Plan(session.source(), filters, filters.shard());
        plan.ready().forEach(part -> problems.put(part, new ProblemRun(part)));
    }

    public Results run() throws IOException {
        Map<ProblemRun, DerivedTimeLimit> limits = new LinkedHashMap<>();
        for (ProblemRun problem : problems.values()) {
            session.sandbox.requireUsable(
                    problem.problem,
                    problem.part.entries().stream().map(Plan.Entry::solution).toList());
            limits.put(problem, new DerivedTimeLimit(runner, problem.problem, problem.part.entries()));
            problem.part.entries().forEach(entry -> runs += entry.cases().size());
        }
        Stream<Integer> extraRuns = limits.values().stream().map(DerivedTimeLimit::extraRuns);
        int timingRuns = extraRuns.reduce(0, Integer::sum);
        runs += timingRuns;
        session.send(listener -> listener.started(runs, timingRuns));
        // An incremental call may not need them at all.
        session.expectRuns(filters.incremental() ? 0 : runs);
        // What has just been edited waits for no other problem.
        for (boolean isTouched : List.of(true, false)) {
            Map<ProblemRun, DerivedTimeLimit> group = new LinkedHashMap<>(limits);
            group.keySet().removeIf(run -> order.touches(run.problem) != isTouched);
            for (Map.Entry<ProblemRun, DerivedTimeLimit> limit : group.entrySet()) {
                limit.getKey().prepare(limit.getValue());
            }
            group.keySet().forEach(ProblemRun::submitBuilds);
            group.forEach(ProblemRun::submitRuns);
        }
        return results();
    }

    /** Waits for all that was submitted. Before {@link #run}, no case has a verdict. */
    public Results results() throws IOException {
        List<ProblemResult> results = new ArrayList<>();
        for (Plan.Part part : plan.parts) {
            results.add(
                    part instanceof Plan.Broken fault
                            ? broken(fault.name(), fault.error())
                            : Objects.requireNonNull(problems.get(part)).await());
        }
        String meter = session.settings.meter().toString();

        return new Results(
                Objects.toString(filters.shard(), null), meter, plan.folders.warnings(), List.copyOf(results));
    }

    private static ProblemResult broken(String name, Diagnostic error) {
        return new ProblemResult(name, error, null, null, false, null, List.of(), List.of(), List.of());
    }

    /** One problem on its way through the stages. */
    private final class ProblemRun {
        private final Plan.Ready part;
        private final List<Diagnostic> warnings;
        private final Map<Plan.Entry, CompletableFuture<BuildResult>> builds = new LinkedHashMap<>();
        private final Map<String, CompletableFuture<SolutionResult>> results = new HashMap<>();

        private Problem problem;
        private @Nullable Diagnostic error;

        ProblemRun(Plan.Ready part) {
            this.part = part;
            problem = part.problem();
            warnings = new ArrayList<>(problem.warnings());
        }

        /** On an invalid input, no verdict would say anything about a solution. */
        void prepare(DerivedTimeLimit limit) throws IOException {
            ValidatorChecks checks = new ValidatorChecks(runner, problem);
            error = checks.fault(part.cases()).orElse(null);
            if (error != null) {
                failed = true;
            } else {
                problem = limit.derive(this::countRun, warnings::add);
                warnings.addAll(checks.warnings(part.cases()));
            }
        }

        /** Leaves out the solutions of which another shard has every run. */
        void submitBuilds() {
            for (Plan.Entry entry : order.sorted(problem, part.entries())) {
                if (error == null && (!entry.cases().isEmpty() || part.cases().isEmpty())) {
                    builds.put(entry, session.workers.submit(() -> runner.build(problem, entry.solution())));
                }
            }
        }

        void submitRuns(DerivedTimeLimit limit) {
            builds.forEach((entry, build) -> {
                Solution solution = entry.solution();
                List<CompletableFuture<CaseResult>> cases = new ArrayList<>();
                for (TestCase test : entry.cases()) {
                    cases.add(session.workers.submit(() -> judge(solution, Futures.join(build), test, limit)));
                }
                CompletableFuture<?> done = CompletableFuture.allOf(cases.toArray(CompletableFuture<?>[]::new));
                results.put(solution.name(), done.thenCombine(build, (all, built) -> conclude(solution, built, cases)));
            });
        }

        private CaseResult judge(Solution solution, BuildResult build, TestCase test, DerivedTimeLimit limit)
                throws IOException {
            if (!build.succeeded() || (filters.failFast() && failed)) {
                countRun();
                return CaseResults.unmeasured(test.name(), null, "");
            }
            Optional<JudgedCase> timed = limit.resultWithin(problem.limitsFor(solution), solution, test);
            JudgedCase judged = timed.isPresent() ? timed.get() : runner.judge(problem, solution, test);
            CaseResult result = judged.result();

            if (result.failed()) {
                failures.accept(List.of(problem.name(), solution.name(), test.name()));
            }
            session.send(listener -> listener.caseJudged(problem.name(), solution.name(), result));
            if (!solution.expectation().permits(result)) {
                failed = true;
                session.send(listener -> listener.caseFailed(problem.name(), solution.name(), result));
            }
            countRun();
            return result;
        }

        private void countRun() {
            session.progress("Judged " + runsDone.incrementAndGet() + " of " + runs + " (" + problem.name() + ")");
        }

        private SolutionResult conclude(
                Solution solution, BuildResult build, List<CompletableFuture<CaseResult>> runs) {
            List<CaseResult> cases = runs.stream().map(CompletableFuture::join).toList();
            SolutionResult judged = build.succeeded()
                    ? SolutionVerdict.ofRuns(problem, solution, cases)
                    : SolutionVerdict.ofFailedBuild(problem, solution, build);
            SolutionResult result = SolutionVerdict.confined(judged, problem.confines(solution));
            if (!result.ok()) {
                failed = true;
            }
            session.send(listener -> listener.solutionJudged(problem.name(), result));
            return result;
        }

        /** Where every solution fails a case and none fails the build for it, as in a class, no message would be read. */
        private Set<Diagnostic> unseenHints(List<SolutionResult> solutions) {
            Set<Diagnostic> hints = new LinkedHashSet<>();
            for (int i = 0; i < problem.cases().size(); i++) {
                int index = i;
                List<SolutionResult> ran = solutions.stream()
                        .filter(one -> one.cases().get(index).verdict() != null)
                        .toList();
                if (ran.stream().allMatch(one -> one.cases().get(index).failed() && one.ok())) {
                    ran.forEach(one -> hints.addAll(session.hintsFor(
                            problem.cases().get(index),
                            Objects.requireNonNull(one.cases().get(index).verdict()),
                            problem.limits())));
                }
            }
            return hints;
        }

        ProblemResult await() throws IOException {
            if (error != null) {
                return broken(problem.name(), error);
            }
            List<SolutionResult> solutions = new ArrayList<>();
            for (Plan.Entry entry : part.entries()) {
                Solution solution = entry.solution();
                CompletableFuture<SolutionResult> result = results.get(solution.name());
                solutions.add(result == null ? SolutionVerdict.notRun(problem, solution) : Futures.join(result));
            }
            problem.cases().forEach(test -> session.files.warningFor(test).ifPresent(warnings::add));

            warnings.addAll(unseenHints(solutions));
            warnings.addAll(TimeLimitMargins.warnings(problem, solutions));
            return new ProblemResult(
                    problem.name(),
                    null,
                    problem.limits().applied(),
                    filters.shard() == null ? null : CacheKeys.ofContent(problem),
                    problem.derivesTimeLimit(),
                    problem.data().scoreGroups(),
                    List.copyOf(warnings),
                    part.notJudged(),
                    List.copyOf(solutions));
        }
    }
}
