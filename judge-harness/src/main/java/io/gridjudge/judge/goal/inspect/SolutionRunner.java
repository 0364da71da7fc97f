package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.RunRequest;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.Instrumentation;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.engine.run.Run;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.OneSolution;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.AppliedLimits;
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

/** Runs one solution once, as the judge would, and hands on what it prints. */
public record SolutionRunner(Call call, RunRequest request) {
    private static final String OWN_INPUT = "own-input";
    private static final long MAX_STREAM_BYTES = 1L << 30;
    private static final Duration DEBUGGING_TIME = Duration.ofDays(30);

    public RunResult run(Selection selection) throws IOException {
        OneSolution chosen = OneSolution.of(call, selection);
        Solution solution = chosen.solution();
        Problem problem = chosen.part().problem();
        Optional<Debugger> debugger = request.debugPort().map(port -> Debugger.of(chosen, port));
        boolean isOwnInput =
                request.inputFile().isPresent() || request.inputStream().isPresent();
        boolean isChecked = !isOwnInput || !problem.validation().isBatch();
        ReadyProblem ready = debugger.isPresent()
                ? Preparation.withTimeLimit(call.engine, problem, List.of(solution), DEBUGGING_TIME)
                : chosen.prepare();
        BuildResult build = ready.build(solution);
        CaseResult result = CaseResults.unmeasured("", build.verdict(), build.message());
        if (build.succeeded()) {
            TestCase test = isOwnInput ? ownCase(ready) : onlyCase(chosen.requireCases());
            call.info("Running " + solution.name() + " of " + problem.name() + " on "
                    + (isOwnInput ? "your input" : test.name()) + (problem.confines(solution) ? ", confined" : ""));
            if (debugger.isPresent() && problem.confines(solution)) {
                call.warn("for the debugger's sake, this run can use the network", "");
            }
            var observer = new LiveOutput(call, request, problem, debugger.orElse(null));
            var instrumentation = new Instrumentation(
                    debugger.map(Debugger::jvmOptions).orElse(List.of()), null, observer, debugger.isPresent());
            try (Run run = ready.job(solution, test)
                    .withInstrumentation(instrumentation)
                    .run()) {
                result = isChecked || !run.endedWell() ? run.check() : run.unchecked();
            }
        }
        AppliedLimits limits =
                debugger.isPresent() ? null : ready.limitsFor(solution).applied();
        return new RunResult(problem.name(), solution.name(), result, isChecked, solution.expectation(), limits);
    }

    private static TestCase onlyCase(List<TestCase> cases) {
        if (cases.size() > 1) {
            throw Workset.severalOf("cases", cases.stream().map(TestCase::name), Option.CASE);
        }
        return cases.get(0);
    }

    private TestCase ownCase(ReadyProblem ready) throws IOException {
        Path file = request.inputFile().orElse(null);
        if (file != null && (Files.isDirectory(file) || !Files.isReadable(file))) {
            throw new JudgeException(Option.INPUT, file + " is no readable file", "correct the path");
        }
        if (file == null) {
            call.info("Reading standard input. If you type it, end it with Ctrl-D");
        }
        Path input = call.newFile();
        // Also a file may be a pipe, which can be read only once, and may never end.
        long bytes = call.workers.awaitCancellably(() -> {
            try (InputStream in = file == null
                            ? CloseShieldInputStream.wrap(request.inputStream().orElseThrow())
                            : Files.newInputStream(file);
                    OutputStream out = Files.newOutputStream(input)) {
                return IOUtils.copyLarge(in, out, 0, MAX_STREAM_BYTES + 1);
            }
        });
        if (bytes > MAX_STREAM_BYTES) {
            throw new JudgeException(
                    Option.INPUT, "the input has more than 1 GiB", "save it as a case, which may be of any size");
        }
        TestCase secret = ready.problem.data().newCase("secret/" + OWN_INPUT, input, Files.createFile(call.newFile()));
        TestCase test = new TestCase(OWN_INPUT, input, secret.answer(), null, List.of(), secret.settings());
        InputValidation validation = ready.auxiliaries.validate(test, false);
        if (!validation.valid()) {
            call.diagnostic(Diagnostic.warning("your input is not valid for this problem", "")
                    .withDetails(validation.objection()));
        }
        return test;
    }
}
