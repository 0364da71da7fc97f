package io.gridjudge.judge.goal.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.BundleRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.language.JavaLauncher;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.OneSolution;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Bundles a solution, and writes the bundle if it gets the solution's verdicts. */
public record Bundler(Call call, BundleRequest request) {
    public AuthoringResult bundle(Selection selection) throws IOException {
        OneSolution chosen = OneSolution.of(call, selection);
        Solution solution = chosen.solution();
        Language language = solution.code().language();
        String name = "Main." + (language.isJava() ? "java" : language.isCalled("cpp") ? "cpp" : "c");
        Path usual = request.directory().resolve(chosen.part().name()).resolve(name);
        Path given = request.output().orElse(usual);
        Path output = Files.isDirectory(given) ? given.resolve(name) : given;
        if (language.callsMethod()) {
            throw new JudgeException("a method cannot be bundled", "submit its class as it is");
        } else if (!language.isJava() && !language.isC()) {
            throw new JudgeException(
                    "only Java, C and C++ can be bundled, and " + solution.name() + " is in " + language.name(),
                    "submit that file as it is");
        }
        BundleFile.requireReplaceable(output);
        BundleFile.requireReplaceable(usual);
        // An old bundle would pass for this solution's.
        Files.deleteIfExists(usual);

        ReadyProblem ready = chosen.prepare();
        // Only the bundle is submitted, so the limit on the source's size is not for its parts.
        Program program = ready.programOf(solution);
        Draft draft = language.isJava() ? ofJava(solution, program) : ofC(solution, ready);
        String text = BundleFile.signed(draft.text());
        Path file = Files.writeString(Files.createDirectory(call.newFile()).resolve(name), text);
        Code code = new Code.Sources(
                file,
                draft.language(),
                Map.of(name, file),
                draft.included(),
                Map.of(),
                language.isJava() ? "Main" : null,
                Code.Constants.NONE,
                Map.of(),
                draft.limits(),
                UTF_8);
        Solution bundle = new Solution("the bundle", code, List.of(), solution.expectation(), solution.bounds());
        Optional<Diagnostic> fault = faultOf(bundle, chosen, ready).or(draft::fault);
        if (fault.isPresent()) {
            return AuthoringResult.of(
                    List.of(), List.of(fault.get().about(ready.problem.name() + ", " + solution.name())));
        }
        BundleFile.requireReplaceable(output);
        AtomicFiles.replace(output, text);
        call.info("Wrote " + Names.ofFile(output) + ": " + Quantities.bytes(Files.size(file)));
        return AuthoringResult.of(List.of(output), List.of());
    }

    /** A bundle that has yet to be judged, with the files that the problem adds to it, and any fault that no verdict would show. */
    private record Draft(
            String text,
            Language language,
            Map<String, Path> included,
            CompileLimits limits,
            Optional<Diagnostic> fault) {}

    private Draft ofJava(Solution solution, Program program) {
        var sources = (Code.Sources) call.engine.snapshots.of(BundleSources.of(solution.code(), call.source.project()));
        String mainClass = ((JavaLauncher) program.launcher()).mainClass();
        BundleWriter writer =
                call.workers.awaitCancellably(() -> new BundleWriter(ResolvedProgram.of(sources), mainClass));
        String text = call.workers.awaitCancellably(writer::text);
        return new Draft(text, sources.language(), Map.of(), sources.compileLimits(), writer.changedNameInUse());
    }

    private static Draft ofC(Solution solution, ReadyProblem ready) throws IOException {
        var sources = (Code.Sources) solution.code();
        HeaderInliner inliner = new HeaderInliner(sources, ready.readableBy(solution));
        return new Draft(
                inliner.text(),
                inliner.languageOfBundle(),
                sources.included(),
                sources.compileLimits(),
                Optional.empty());
    }

    private Optional<Diagnostic> faultOf(Solution bundle, OneSolution chosen, ReadyProblem ready) throws IOException {
        BuildResult build = ready.build(bundle);
        if (build.verdict() == Verdict.JE) {
            throw new JudgeException(build.message(), "");
        } else if (build.verdict() == Verdict.SLE) {
            return Optional.of(
                    Diagnostic.error("the bundle gets SLE: " + build.message(), "use fewer or smaller helpers"));
        } else if (!build.succeeded()) {
            return Optional.of(reported(
                    Diagnostic.error("the bundle gets CE", "write that line more plainly, or rename what clashes")
                            .withDetails(build.message())));
        }
        if (ready.problem.cases().isEmpty()) {
            call.warn("the bundle is compiled, not judged, since " + ready.problem.name() + " has no cases", "");
            return Optional.empty();
        }
        List<TestCase> cases = chosen.requireCases();
        List<CaseResult> own = judge(ready, chosen.solution(), cases);
        List<CaseResult> bundled = judge(ready, bundle, cases);
        for (int i = 0; i < cases.size(); i++) {
            if (own.get(i).verdict() != bundled.get(i).verdict()) {
                String message = "it gets " + own.get(i).verdict() + " on "
                        + cases.get(i).name() + ", but its bundle gets "
                        + bundled.get(i).verdict();
                return Optional.of(reported(Diagnostic.error(
                                message, "do without arguments, resources, and the names of classes and packages")
                        .withDetails(bundled.get(i).message())));
            }
        }
        Optional<CaseResult> failed =
                bundled.stream().filter(CaseResult::failed).findFirst();
        failed.ifPresentOrElse(
                run -> call.warn(
                        "the bundle gets " + run.verdict() + " on " + run.name() + ", as the solution does",
                        "correct that before you submit it"),
                () -> call.info(
                        "The bundle gets AC on " + Quantities.count(cases.size(), "case") + ", as the solution does"));
        return Optional.empty();
    }

    /** The outcome's summary leaves the details out. */
    private Diagnostic reported(Diagnostic fault) {
        call.diagnostic(fault);
        return fault;
    }

    private List<CaseResult> judge(ReadyProblem ready, Solution solution, List<TestCase> cases) throws IOException {
        return call.workers.inParallel(
                cases,
                test -> CaseResults.requireJudged(ready.job(solution, test).judge()));
    }
}
