package io.gridjudge.judge.execution;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.check.ExpectationCheck;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.SolutionResult;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** Carries out a plan once: the problems' own checks, then all builds, then all runs; the results keep the plan's order. */
public final class PlanExecutor {
    private final Plan plan;
    private final JudgeSession session;
    private final TimeLimits timeLimits;
    private final boolean failFast;
    private final JudgeConfig.Progress progress;
    private final int runs;
    private final AtomicInteger runsDone = new AtomicInteger();
    private final IdentityHashMap<Plan.Entry, CompletableFuture<CaseResult>> builds = new IdentityHashMap<>();
    private final IdentityHashMap<Plan.Entry, CompletableFuture<SolutionResult>> results = new IdentityHashMap<>();
    private volatile boolean failed;

    public PlanExecutor(Plan plan, JudgeSession session, boolean failFast, JudgeConfig.Progress progress) {
        this.plan = plan;
        this.session = session;
        this.failFast = failFast;
        this.progress = progress;
        timeLimits = new TimeLimits(session);
        runs = plan.runs();
    }

    public List<ProblemResult> run() {
        progress.update(0, runs, "");
        List<Plan.Part> parts = plan.parts().stream()
                .map(part -> part instanceof Plan.Sound sound ? prepare(sound) : part)
                .toList();
        forEachEntry(
                parts,
                (problem, entry) -> builds.put(entry, session.submit(() -> session.build(problem, entry.solution()))));
        forEachEntry(
                parts,
                (problem, entry) ->
                        results.put(entry, submitRuns(problem, entry, Objects.requireNonNull(builds.get(entry)))));
        return parts.stream()
                .map(part -> part instanceof Plan.Broken broken
                        ? ProblemResult.broken(broken.name(), broken.error())
                        : await((Plan.Sound) part))
                .toList();
    }

    /** Leaves out the solutions of which another shard has every run. */
    private static void forEachEntry(List<Plan.Part> parts, BiConsumer<Problem, Plan.Entry> action) {
        for (Plan.Part part : parts) {
            if (part instanceof Plan.Sound sound) {
                sound.entries().stream()
                        .filter(entry ->
                                !entry.cases().isEmpty() || sound.cases().isEmpty())
                        .forEach(entry -> action.accept(sound.problem(), entry));
            }
        }
    }

    /** On an invalid input, no verdict would say anything about a solution. */
    private Plan.Part prepare(Plan.Sound part) {
        Problem problem = part.problem().withInputValidatorsIn(plan::takes);
        ValidatorChecks checks = new ValidatorChecks(session, problem);
        Optional<String> fault = checks.fault(part.cases());
        if (fault.isPresent()) {
            failed = true;
            return new Plan.Broken(problem.name(), fault.get());
        }
        return part.withProblem(timeLimits.settle(problem, plan::takes).withWarnings(checks.warnings()));
    }

    private CompletableFuture<SolutionResult> submitRuns(
            Problem problem, Plan.Entry entry, CompletableFuture<CaseResult> build) {
        List<CompletableFuture<CaseResult>> cases = entry.cases().stream()
                .map(test -> session.submit(
                        () -> runCase(problem, entry.solution(), build.join().accepted(), test)))
                .toList();
        return CompletableFuture.allOf(cases.toArray(CompletableFuture<?>[]::new))
                .thenCombine(build, (done, built) -> {
                    SolutionResult result = conclude(problem, entry.solution(), built, cases);
                    if (!result.ok()) {
                        failed = true;
                    }
                    return result;
                });
    }

    private CaseResult runCase(Problem problem, Solution solution, boolean isBuilt, TestCase test) {
        CaseResult result = CaseResult.notRun(test.name());
        if (isBuilt && !(failFast && failed)) {
            result = timeLimits.timed(problem, solution, test).orElseGet(() -> session.judge(problem, solution, test));
            if (!ExpectationCheck.isPermitted(solution.expectation(), result)) {
                failed = true;
            }
        }
        progress.update(runsDone.incrementAndGet(), runs, problem.name());
        return result;
    }

    private static SolutionResult conclude(
            Problem problem, Solution solution, CaseResult build, List<CompletableFuture<CaseResult>> cases) {
        return build.accepted()
                ? SolutionResult.of(
                        problem,
                        solution,
                        cases.stream().map(CompletableFuture::join).toList())
                : SolutionResult.notRun(problem, solution)
                        .notBuilt(Objects.requireNonNull(build.verdict()), build.message());
    }

    private ProblemResult await(Plan.Sound part) {
        Problem problem = part.problem();
        List<SolutionResult> solutions = part.entries().stream()
                .map(entry -> results.getOrDefault(
                                entry,
                                CompletableFuture.completedFuture(SolutionResult.notRun(problem, entry.solution())))
                        .join())
                .toList();
        List<String> warnings = new ArrayList<>(problem.warnings());
        problem.cases().forEach(test -> session.warningFor(test).ifPresent(warnings::add));
        warnings.addAll(TimeLimits.marginWarnings(problem, solutions));
        TimeLimitRules timing = problem.timeLimitRules();
        return new ProblemResult(
                problem.name(),
                null,
                AppliedLimits.of(problem.limits()),
                plan.isShard() ? ProblemDigest.of(problem) : null,
                timing != null && timing.derived(),
                problem.data().scoreGroups(),
                warnings,
                part.notJudged(),
                solutions);
    }
}
