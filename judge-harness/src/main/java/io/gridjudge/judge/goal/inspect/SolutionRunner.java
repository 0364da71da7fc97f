package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.DerivedTimeLimit;
import io.gridjudge.judge.engine.run.Instrumentation;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.RunResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** Runs one solution once, as the judge would, and hands on what it prints. */
public record SolutionRunner(JudgeSession session, Settings settings) {
    private static final String OWN_INPUT = "own-input";
    private static final long MAX_STREAM_BYTES = 1L << 30;
    private static final Duration DEBUGGING_TIME = Duration.ofDays(30);

    /** See {@code RunRequest}. */
    public record Settings(
            @Nullable Path inputFile,
            @Nullable InputStream inputStream,
            OutputStream output,
            OutputStream errors,
            @Nullable Integer debugPort) {}

    public RunResult run(Filters filters) throws IOException {
        ChosenSolution chosen = ChosenSolution.of(session, filters);
        Solution solution = chosen.solution();
        Optional<Debugger> debugger = Optional.ofNullable(settings.debugPort()).map(port -> Debugger.of(chosen, port));
        boolean isOwnInput = settings.inputFile() != null || settings.inputStream() != null;
        boolean isChecked = !isOwnInput || !chosen.problem().validation().isBatch();
        Problem problem = chosen.problem();
        BuildResult build = session.build(problem, solution);
        CaseResult run = CaseResults.unmeasured("", build.verdict(), build.message());
        if (build.succeeded()) {
            TestCase test = isOwnInput ? ownCase(problem) : onlyCase(chosen, filters);
            problem = debugger.isPresent()
                    ? problem.withTimeLimit(DEBUGGING_TIME)
                    : DerivedTimeLimit.apply(session, problem, session::report);
            session.info("Running " + solution.name() + " of " + problem.name() + " on "
                    + (isOwnInput ? "your input" : test.name())
                    + (problem.confines(solution) ? ", confined" : ""));
            var observer = new LiveOutput(session, settings, problem, debugger.orElse(null));
            var instrumentation = new Instrumentation(
                    debugger.map(Debugger::jvmOptions).orElse(List.of()), null, observer, debugger.isPresent());
            if (debugger.isPresent() && problem.confines(solution)) {
                session.warn("for the debugger's sake, this run can use the network", "");
            }
            run = session.run(problem, solution, test, isChecked ? null : session.newFile(), instrumentation)
                    .result();
        }
        return new RunResult(
                problem.name(),
                solution.name(),
                run,
                isChecked,
                solution.expectation(),
                debugger.isPresent() ? null : problem.limitsFor(solution).applied());
    }

    private TestCase onlyCase(ChosenSolution chosen, Filters filters) {
        List<TestCase> cases = chosen.cases(filters.cases());
        if (cases.size() > 1) {
            throw ChosenSolution.severalOf(
                    "cases", cases.stream().map(TestCase::name).toList(), session.flag(Option.CASE));
        }
        return cases.get(0);
    }

    private TestCase ownCase(Problem problem) throws IOException {
        Path file = settings.inputFile();
        if (file != null && (Files.isDirectory(file) || !Files.isReadable(file))) {
            throw new JudgeException(Option.INPUT, file + " is no readable file", "correct the path");
        }
        if (file == null) {
            session.info("Reading standard input. If you type it, end it with Ctrl-D");
        }
        Path input = session.newFile();
        // Also a file may be a pipe, which can be read only once, and may never end.
        long bytes = session.awaitCancellably(() -> {
            try (InputStream in = file == null
                            ? CloseShieldInputStream.wrap(settings.inputStream())
                            : Files.newInputStream(file);
                    OutputStream out = Files.newOutputStream(input)) {
                return IOUtils.copyLarge(in, out, 0, MAX_STREAM_BYTES + 1);
            }
        });
        if (bytes > MAX_STREAM_BYTES) {
            throw new JudgeException(
                    Option.INPUT, "the input has more than 1 GiB", "save it as a case, which may be of any size");
        }
        TestCase secret = problem.data().newCase("secret/" + OWN_INPUT, input, Files.createFile(session.newFile()));
        TestCase test = new TestCase(OWN_INPUT, input, secret.answer(), null, List.of(), secret.settings());
        InputValidation validation = session.validate(problem, test, false);
        if (!validation.valid()) {
            session.report(Diagnostic.warning("your input is not valid for this problem", "")
                    .withDetails(validation.objection()));
        }
        return test;
    }
}
