package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.compile.BuildTarget;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Globs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/** A problem whose time limit is known, on a machine that can run it. Only it gives jobs. A {@link Preparation} makes one. */
public final class ReadyProblem {
    public final Problem problem;

    /** Without the allowance of any language. */
    public final Limits limits;

    public final Auxiliaries auxiliaries;
    public final Engine engine;

    ReadyProblem(Engine engine, Problem problem, Duration timeLimit) {
        this.engine = engine;
        this.problem = problem;
        limits = problem.limits().withCpuTime(timeLimit);
        auxiliaries = new Auxiliaries(engine, problem);
    }

    public Limits limitsFor(Solution solution) {
        return problem.withAllowance(limits, solution);
    }

    public Job job(Solution solution, TestCase test) {
        return new Job(this, solution, test, limitsFor(solution), Instrumentation.NONE, false);
    }

    BuildTarget targetOf(Solution solution) {
        return engine.builds.targetOf(problem, solution);
    }

    /** Tells whether a solution's compiler could read a file: any, or in the sandbox only its own. */
    public Predicate<Path> readableBy(Solution solution) {
        BuildTarget target = targetOf(solution);
        return file -> !target.isConfined()
                || (target.code() instanceof Code.Sources sources
                        && (sources.own().containsValue(file)
                                || sources.helpers().containsValue(file)));
    }

    BuildResult checkSize(Solution solution) {
        return engine.orFailure(BuildResult::new, () -> engine.builds.checkSize(solution.code(), limits.codeBytes()));
    }

    public BuildResult build(Solution solution) {
        BuildResult size = checkSize(solution);
        return size.succeeded() ? engine.orFailure(BuildResult::new, () -> compile(solution)) : size;
    }

    private BuildResult compile(Solution solution) {
        try {
            engine.builds.of(targetOf(solution));
            return BuildResult.SUCCESS;
        } catch (CompileException e) {
            String advice = "";
            if (e.lacksMain && solution.code() instanceof Code.Sources sources) {
                String glob =
                        Globs.literal("" + sources.location().getFileName()).replace('\'', '?');
                advice = ", or leave it out with "
                        + engine.settings.source().frontEnd().flag(Option.SOLUTION) + "='!*" + glob + "'";
            }
            return new BuildResult(
                    Verdict.CE,
                    e.getMessage() + advice + engine.sandbox.hintOnBuildOf(problem, solution),
                    e.wasStopped);
        }
    }

    /** Builds a solution, whatever its size, and throws {@link JudgeException} if that fails. */
    public Program programOf(Solution solution) {
        return requireSuccess(solution, compile(solution));
    }

    /** Throws {@link JudgeException} unless all of them can be judged. */
    public void requireBuilt(List<Solution> solutions) throws IOException {
        engine.workers.inParallel(solutions, solution -> requireSuccess(solution, build(solution)));
    }

    private Program requireSuccess(Solution solution, BuildResult build) {
        if (!build.succeeded()) {
            throw new JudgeException(solution.name() + " cannot be run", "correct it first")
                    .withDetails(build.verdict() + ": " + build.message());
        }
        return engine.builds.of(targetOf(solution));
    }

    /** Returns what a case's own files may have to do with a verdict. */
    public List<Diagnostic> hintsOn(TestCase test, Verdict verdict) {
        try {
            return engine.hints.of(engine.cleanCases.clean(test), verdict, limits);
        } catch (JudgeException removedMeanwhile) {
            return List.of();
        }
    }

    /** Returns a warning for each input that a solution has got as a clean copy. */
    public List<Diagnostic> uncleanInputs() {
        return problem.cases().stream()
                .flatMap(test -> engine.cleanCases.warningFor(test).stream())
                .toList();
    }
}
