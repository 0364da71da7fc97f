package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.cache.CacheKeys;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.engine.run.CachingRunner;
import io.gridjudge.judge.engine.run.Job;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Shard;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a workset once: the problems' own checks, then all builds, then all runs. The results keep the workset's order. */
public final class Verifier {
    private final Call call;
    private final CachingRunner runner;
    private final Selection selection;
    private final Workset workset;
    private final RoundOrder order;
    private final Map<String, ProblemRun> problems = new LinkedHashMap<>();
    private final AtomicInteger runsDone = new AtomicInteger();
    private long runsInAllShards;
    private int runs;
    private volatile boolean failed;

    /** A solution, and the cases to run it on; there may be none in this shard. */
    record Entry(Solution solution, List<TestCase> cases) {}

    public Verifier(Call call, Selection selection) {
        this(call, selection, selection.incremental(), RoundOrder.NONE, Workset.Need.CASES);
    }

    /** For a round of a watch. */
    public Verifier(Call call, Selection selection, RoundOrder order) {
        this(call, selection, true, order, Workset.Need.CASES, Workset.Need.EDITED);
    }

    private Verifier(Call call, Selection selection, boolean incremental, RoundOrder order, Workset.Need... needs) {
        this.call = call;
        this.selection = selection;
        this.order = order;
        runner = new CachingRunner(call.engine, incremental, order::reusesTimeOuts);
        workset = new Workset(call, selection, needs).requireSolutions();
        workset.selected().forEach(part -> problems.put(part.name(), new ProblemRun(part)));
    }

    /** Has the helpers start up while the problems are read, which takes as long. */
    public static void startHelpers(Call call, Selection selection) {
        if (!selection.incremental()) {
            if (call.source.mayHoldJava(selection.solutionFile().orElse(call.source.directory()))) {
                call.engine.runner.startCompiler();
            }
            call.engine.runner.startSupervisors(1);
        }
    }

    /** Returns the names of the problems whose files have changed since the last round of a watch. */
    public List<String> touchedProblems() {
        return workset.parts.stream()
                .filter(part -> part instanceof Workset.Selected one
                        ? order.touches(one.problem())
                        : order.touches(call.source.directory().resolve(part.name())))
                .map(Workset.Part::name)
                .toList();
    }

    public Results run() throws IOException {
        Map<ProblemRun, Preparation> preparations = new LinkedHashMap<>();
        for (ProblemRun run : problems.values()) {
            preparations.put(run, new Preparation(runner, run.problem, run.part.solutions(), run::isSelected));
            run.entries.forEach(entry -> runs += entry.cases().size());
        }
        int timingRuns =
                preparations.values().stream().mapToInt(Preparation::extraRuns).sum();
        runs += timingRuns;
        call.send(listener -> listener.started(runs, timingRuns));
        // The supervisors start while the compilers work. An incremental call may not need any helper.
        call.engine.runner.startSupervisors(runner.incremental() ? 0 : Math.min(runs, call.engine.settings.threads()));

        // What has just been edited waits for no other problem.
        for (boolean isTouched : List.of(true, false)) {
            Map<ProblemRun, Preparation> group = new LinkedHashMap<>(preparations);
            group.keySet().removeIf(run -> order.touches(run.problem) != isTouched);
            for (Map.Entry<ProblemRun, Preparation> next : group.entrySet()) {
                next.getKey().prepare(next.getValue());
            }
            group.keySet().forEach(ProblemRun::submitBuilds);
            group.forEach(ProblemRun::submitRuns);
        }
        return results();
    }

    /** Waits for all that was submitted. Before {@link #run}, no case has a verdict. */
    public Results results() {
        List<ProblemResult> results = workset.parts.stream()
                .map(part -> part instanceof Workset.Broken broken
                        ? broken(part.name(), broken.fault().diagnostic(call.frontEnd))
                        : Objects.requireNonNull(problems.get(part.name())).await())
                .toList();
        return new Results(
                selection.shard().orElse(null), "" + call.engine.settings.meter(), workset.warnings, results);
    }

    private static ProblemResult broken(String name, Diagnostic error) {
        return new ProblemResult(name, error, null, null, false, null, List.of(), List.of(), List.of(), List.of());
    }

    /** One problem on its way through the stages. */
    private final class ProblemRun {
        private final Workset.Selected part;
        private final Problem problem;
        private final List<Entry> entries = new ArrayList<>();
        private final Set<List<String>> selectedRuns = new HashSet<>();
        private final List<Diagnostic> warnings;
        private final List<Map.Entry<Entry, CompletableFuture<BuildResult>>> builds = new ArrayList<>();
        private final Map<String, CompletableFuture<SolutionResult>> results = new HashMap<>();
        private @Nullable ReadyProblem ready;
        private @Nullable Diagnostic error;

        ProblemRun(Workset.Selected part) {
            this.part = part;
            problem = part.problem();
            warnings = new ArrayList<>(problem.warnings());
            Optional<Shard> shard = selection.shard().map(Shard::parse);
            for (Solution solution : part.solutions()) {
                List<TestCase> share = new ArrayList<>(part.cases());
                share.removeIf(test -> shard.isPresent() && !shard.get().takes(runsInAllShards++));
                share.forEach(test -> selectedRuns.add(List.of(solution.name(), test.name())));
                entries.add(new Entry(solution, share));
            }
        }

        boolean isSelected(Solution solution, TestCase test) {
            return selectedRuns.contains(List.of(solution.name(), test.name()));
        }

        /** On an invalid input, no verdict would say anything about a solution. */
        void prepare(Preparation preparation) throws IOException {
            ValidatorChecks checks = new ValidatorChecks(runner, preparation.auxiliaries());
            error = checks.fault(part.cases()).orElse(null);
            if (error != null) {
                failed = true;
            } else {
                ready = preparation.finish(this::countRun, warnings::add);
                warnings.addAll(checks.warnings(part.cases()));
            }
        }

        private ReadyProblem ready() {
            return Objects.requireNonNull(ready);
        }

        /** Leaves out the solutions of which another shard has every run. */
        @SuppressWarnings("FutureReturnValueIgnored")
        void submitBuilds() {
            for (Entry entry : order.sorted(problem, entries)) {
                if (error == null && (!entry.cases().isEmpty() || part.cases().isEmpty())) {
                    builds.add(Map.entry(entry, call.workers.submit(() -> runner.build(ready(), entry.solution()))));
                }
            }
            if (!runner.incremental() && !builds.isEmpty() && !part.cases().isEmpty()) {
                // Beside the solutions, rather than after them. The first run reports a failure.
                call.workers.submit(ready().auxiliaries::buildOutputValidators);
            }
        }

        void submitRuns(Preparation preparation) {
            builds.forEach(entry -> {
                Solution solution = entry.getKey().solution();
                CompletableFuture<BuildResult> build = entry.getValue();
                List<CompletableFuture<CaseResult>> cases = entry.getKey().cases().stream()
                        .map(test -> call.workers.submit(
                                () -> judge(ready().job(solution, test), Futures.join(build), preparation)))
                        .toList();
                CompletableFuture<?> done = CompletableFuture.allOf(cases.toArray(CompletableFuture<?>[]::new));
                results.put(solution.name(), done.thenCombine(build, (all, built) -> conclude(solution, built, cases)));
            });
        }

        private CaseResult judge(Job job, BuildResult build, Preparation preparation) throws IOException {
            if (!build.succeeded() || (selection.failFast() && failed)) {
                countRun();
                return CaseResults.unmeasured(job.test().name(), null, "");
            }
            Optional<CaseResult> timed = preparation.resultOf(job);
            CaseResult result = timed.isPresent() ? timed.get() : runner.judge(job);
            String solution = job.solution().name();
            if (result.failed()) {
                order.failures().accept(List.of(problem.name(), solution, result.name()));
            }
            call.send(listener -> listener.caseJudged(problem.name(), solution, result));
            if (!job.solution().expectation().permits(result)) {
                failed = true;
                call.send(listener -> listener.caseFailed(problem.name(), solution, result));
            }
            countRun();
            return result;
        }

        private void countRun() {
            call.progress("Judged " + runsDone.incrementAndGet() + " of " + runs + " (" + problem.name() + ")");
        }

        private SolutionResult conclude(
                Solution solution, BuildResult build, List<CompletableFuture<CaseResult>> runs) {
            Limits limits = ready().limitsFor(solution);
            SolutionResult result = build.succeeded()
                    ? SolutionVerdict.ofRuns(
                            problem,
                            solution,
                            limits,
                            runs.stream().map(CompletableFuture::join).toList())
                    : SolutionVerdict.ofFailedBuild(problem, solution, limits, build);
            if (!result.ok()) {
                failed = true;
            }
            call.send(listener -> listener.solutionJudged(problem.name(), result));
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
                    Stream<Verdict> verdicts =
                            ran.stream().map(one -> one.cases().get(index).verdict());
                    verdicts.forEach(verdict ->
                            hints.addAll(ready().hintsOn(problem.cases().get(index), verdict)));
                }
            }
            return hints;
        }

        ProblemResult await() {
            if (error != null) {
                return broken(problem.name(), error);
            }
            Limits limits = ready == null ? problem.limits() : ready.limits;
            List<SolutionResult> judged = part.solutions().stream()
                    .map(solution -> results.containsKey(solution.name())
                            ? Futures.join(results.get(solution.name()))
                            : SolutionVerdict.notRun(problem, solution, problem.withAllowance(limits, solution)))
                    .toList();
            List<SolutionResult> solutions = UnfitCases.asJudgeErrors(problem, judged);
            if (ready != null) {
                warnings.addAll(ready.uncleanInputs());
                warnings.addAll(unseenHints(solutions));
                warnings.addAll(TimeLimitMargins.warnings(problem, limits, solutions));
            }
            return new ProblemResult(
                    problem.name(),
                    null,
                    limits.applied(),
                    selection.shard().isEmpty() ? null : CacheKeys.ofContent(problem),
                    problem.derivesTimeLimit(),
                    problem.data().scoreGroups(),
                    List.copyOf(warnings),
                    part.notJudged(),
                    solutions,
                    problem.submissions());
        }
    }
}
