package io.gridjudge.judge.goal.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.language.JavaLauncher;
import io.gridjudge.judge.engine.run.DerivedTimeLimit;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.goal.inspect.ChosenSolution;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem;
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
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bundles a solution, and writes the bundle if it gets the solution's verdicts. */
public record Bundler(JudgeSession session, Settings settings) {

    /** See {@code BundleRequest}. */
    public record Settings(Path directory, @Nullable Path output) {}

    public AuthoringResult bundle(Filters filters) throws IOException {
        ChosenSolution chosen = ChosenSolution.of(session, filters);
        Solution solution = chosen.solution();
        Path usual = settings.directory().resolve(chosen.problem().name()).resolve(BundleFile.NAME);
        Path given = Objects.requireNonNullElse(settings.output(), usual);
        Path output = Files.isDirectory(given) ? given.resolve(BundleFile.NAME) : given;
        BundleFile.requireReplaceable(output);
        BundleFile.requireReplaceable(usual);
        // An old bundle would pass for this solution's.
        Files.deleteIfExists(usual);

        chosen.requireJava("bundled", "submit that file as it is");
        Code.Sources sources = session.snapshotOf(
                BundleSources.of(solution.code(), session.source().project()));

        // Only the bundle is submitted, so the limit on the source's size is not for its parts.
        String mainClass =
                ((JavaLauncher) session.programOf(chosen.problem(), solution).launcher()).mainClass();
        BundleWriter writer = session.awaitCancellably(() -> new BundleWriter(ResolvedProgram.of(sources), mainClass));
        String text = BundleFile.signed(session.awaitCancellably(writer::text));

        Path file = Files.writeString(Files.createDirectory(session.newFile()).resolve(BundleFile.NAME), text);
        Code code = new Code.Sources(
                file,
                sources.language(),
                Map.of(BundleFile.NAME, file),
                Map.of(),
                Map.of(),
                "Main",
                Code.Constants.NONE,
                Map.of(),
                sources.compileLimits(),
                UTF_8);
        Solution bundle = new Solution("the bundle", code, List.of(), solution.expectation(), solution.bounds());
        Optional<Diagnostic> fault = faultOf(bundle, chosen, filters).or(writer::changedNameInUse);
        if (fault.isPresent()) {
            return new AuthoringResult(
                    List.of(), List.of(fault.get().about(chosen.problem().name() + ", " + solution.name())));
        }
        BundleFile.requireReplaceable(output);
        AtomicFiles.replace(output, text);
        session.info("Wrote " + Names.ofFile(output) + ": " + Quantities.bytes(Files.size(file)));
        return new AuthoringResult(List.of(output), List.of());
    }

    private Optional<Diagnostic> faultOf(Solution bundle, ChosenSolution chosen, Filters filters) throws IOException {
        BuildResult build = session.build(chosen.problem(), bundle);
        if (build.verdict() == Verdict.JE) {
            throw new JudgeException(build.message(), "");
        } else if (build.verdict() == Verdict.SLE) {
            return Optional.of(
                    Diagnostic.error("the bundle gets SLE: " + build.message(), "use fewer or smaller helpers"));
        } else if (!build.succeeded()) {
            return Optional.of(reported(Diagnostic.error(
                            "the bundle gets CE",
                            "write that line more plainly, or give the classes that clash other names")
                    .withDetails(build.message())));
        }
        if (chosen.problem().cases().isEmpty()) {
            session.warn(
                    "the bundle is compiled, not judged, since "
                            + chosen.problem().name() + " has no cases",
                    "");
            return Optional.empty();
        }
        Problem problem = DerivedTimeLimit.apply(session, chosen.problem(), session::report);
        List<TestCase> cases = chosen.cases(filters.cases());
        List<CaseResult> own = judge(problem, chosen.solution(), cases);
        List<CaseResult> bundled = judge(problem, bundle, cases);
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
                run -> session.warn(
                        "the bundle gets " + run.verdict() + " on " + run.name() + ", as the solution does",
                        "correct that before you submit it"),
                () -> session.info(
                        "The bundle gets AC on " + Quantities.count(cases.size(), "case") + ", as the solution does"));
        return Optional.empty();
    }

    /** The outcome's summary leaves the details out. */
    private Diagnostic reported(Diagnostic fault) {
        session.report(fault);
        return fault;
    }

    private List<CaseResult> judge(Problem problem, Solution solution, List<TestCase> cases) throws IOException {
        return session.inParallel(cases, test -> {
            CaseResult run = session.judge(problem, solution, test);
            if (run.verdict() == Verdict.JE) {
                throw new JudgeException(run.describe(), "");
            }
            return run;
        });
    }
}
