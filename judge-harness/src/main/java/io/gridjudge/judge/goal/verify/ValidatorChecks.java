package io.gridjudge.judge.goal.verify;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.Auxiliaries;
import io.gridjudge.judge.engine.run.CachingRunner;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;

/** Makes sure that a problem's inputs are valid, and that its validators pass their own tests. */
record ValidatorChecks(CachingRunner runner, Auxiliaries validators) {
    private static final int MAX_MORE_SHOWN = 4;

    /** Returns what is wrong, if anything is. Takes the cases that are about to be run. */
    Optional<Diagnostic> fault(List<TestCase> cases) throws IOException {
        List<IORunnable> checks = new ArrayList<>();
        if (validators.problem().validation().checksInputs()) {
            cases.forEach(test -> checks.add(() -> requireValid(test)));
        }
        tests(false).filter(this::canRun).forEach(test -> checks.add(() -> run(test)));
        Set<Diagnostic> faults = new LinkedHashSet<>();
        runner.engine().workers.inParallel(checks, this::faultOf).forEach(fault -> fault.ifPresent(faults::add));
        List<String> more = faults.stream().skip(1).map(Diagnostic::toString).toList();
        String others = String.join("\n", Shortlist.lines(more, MAX_MORE_SHOWN));
        return faults.stream().findFirst().map(first -> first.withDetails((first.details() + "\n" + others).strip()));
    }

    private Optional<Diagnostic> faultOf(IORunnable check) {
        try {
            check.run();
            return Optional.empty();
        } catch (IOException | JudgeException | InvalidPathException e) {
            return Optional.of(JudgeException.of(e)
                    .diagnostic(runner.engine().settings.source().frontEnd()));
        }
    }

    /** A wrong example misleads solvers, but changes no verdict. Takes the cases that are about to be run. */
    List<Diagnostic> warnings(List<TestCase> cases) throws IOException {
        Set<String> names = cases.stream().map(TestCase::name).collect(Collectors.toSet());
        List<TestData.ValidatorTest> examples = tests(true)
                .filter(example ->
                        canRun(example) && names.contains(example.test().name()))
                .toList();
        return Stream.concat(
                        tests(false).filter(test -> !canRun(test)).map(ValidatorChecks::notRun),
                        runner.engine().workers.inParallel(examples, this::objectionTo).stream()
                                .flatMap(Optional::stream))
                .toList();
    }

    private Stream<TestData.ValidatorTest> tests(boolean examples) {
        return validators.problem().data().validatorTests().stream().filter(test -> test.isExample() == examples);
    }

    private Optional<Diagnostic> objectionTo(TestData.ValidatorTest example) throws IOException {
        Path output = Objects.requireNonNull(example.output());
        CheckResult result = runner.checkExample(validators, example.test(), output);
        String message = Names.ofFile(output) + " is shown as a right output, but gets WA: "
                + ProgramOutput.firstLine(result.message());
        return result.verdict() == Verdict.WA
                ? Optional.of(Diagnostic.warning(message, "correct it"))
                : Optional.empty();
    }

    private static Diagnostic notRun(TestData.ValidatorTest test) {
        String reason = test.output() == null
                ? "it may be meant for an input validator that is not run"
                : "an interactive or multi-pass problem has no one output";
        return Diagnostic.warning(test.test().name() + " is not run: " + reason, "");
    }

    private boolean canRun(TestData.ValidatorTest test) {
        ValidationConfig config = validators.problem().validation();
        return test.output() == null ? config.unrunInputValidators().isEmpty() : config.isBatch();
    }

    private void requireValid(TestCase test) throws IOException {
        InputValidation input = runner.validate(validators, test, false);
        if (!input.valid()) {
            throw fault(test, "is not a valid input", input.objection());
        }
    }

    private void run(TestData.ValidatorTest validatorTest) throws IOException {
        TestCase test = validatorTest.test();
        Path output = validatorTest.output();
        if (output == null) {
            // As it was saved, since a CRLF may be the very flaw.
            if (runner.validate(validators, test, true).valid()) {
                throw fault(test, "should be invalid, but no input validator rejects it", "");
            }
            return;
        }
        requireValid(test);
        CheckResult result = validators.check(test, output);
        if (result.verdict() == Verdict.JE) {
            throw new JudgeException(result.message(), "");
        }
        if (result.accepts() != validatorTest.valid()) {
            String wanted = validatorTest.valid() ? "valid" : "invalid, but it is accepted";
            throw fault(test, "has an output that should be " + wanted, result.message());
        }
    }

    private static JudgeException fault(TestCase test, String message, String details) {
        String remedy = "correct it, or what validates it";
        return new JudgeException(message, remedy).at(test.input()).withDetails(details);
    }
}
