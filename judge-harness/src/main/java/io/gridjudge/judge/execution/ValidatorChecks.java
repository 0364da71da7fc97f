package io.gridjudge.judge.execution;

import io.gridjudge.judge.format.BrokenProblemException;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Shortlist;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes sure that a problem's inputs are valid, and that its validators pass their own tests. */
record ValidatorChecks(JudgeSession session, Problem problem) {
    private static final int MAX_SHOWN = 5;

    /** Returns what is wrong, if anything is. Takes the cases that are about to be run. */
    Optional<String> fault(List<TestCase> cases) {
        List<Supplier<Optional<String>>> checks = new ArrayList<>();
        if (!problem.validation().inputValidators().isEmpty()) {
            cases.forEach(test -> checks.add(() -> requireValid(test)));
        }
        problem.data().validatorTests().stream().filter(this::canRun).forEach(test -> checks.add(() -> run(test)));
        List<String> faults = session.inParallel(checks, Supplier::get).stream()
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        return faults.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", Shortlist.lines(faults, MAX_SHOWN)));
    }

    List<String> warnings() {
        return problem.data().validatorTests().stream()
                .filter(test -> !canRun(test))
                .map(test -> test.test().name() + " is not run: "
                        + (test.output() == null
                                ? "it may be meant for an input validator that is not run"
                                : "an interactive or multi-pass problem has no one output"))
                .toList();
    }

    private boolean canRun(TestData.ValidatorTest test) {
        return test.output() == null
                ? problem.validation().unrunInputValidators().isEmpty()
                : problem.validation().isBatch();
    }

    private Optional<String> requireValid(TestCase test) {
        return unless(
                Verdict.AC,
                session.validate(problem, test),
                test,
                "is not a valid input; correct it, or the validator");
    }

    private Optional<String> run(TestData.ValidatorTest validatorTest) {
        TestCase test = validatorTest.test();
        Path output = validatorTest.output();
        if (output == null) {
            // As it was saved, since a CRLF may be the very flaw.
            return unless(
                    Verdict.WA,
                    session.validate(problem, test, test.input()),
                    test,
                    "should be invalid, but no input validator rejects it; correct one of them");
        }
        return requireValid(test)
                .or(
                        () -> validatorTest.valid()
                                ? unless(
                                        Verdict.AC,
                                        session.check(problem, test, output),
                                        test,
                                        "has an output that should be valid; correct it, or the validator")
                                : unless(
                                        Verdict.WA,
                                        session.check(problem, test, output),
                                        test,
                                        "has an output that should be invalid, but it is accepted; correct it, or the validator"));
    }

    private static Optional<String> unless(Verdict wanted, CaseResult result, TestCase test, String complaint) {
        if (result.verdict() == wanted) {
            return Optional.empty();
        }
        return Optional.of(
                result.verdict() == Verdict.JE
                        ? "the validator " + result.message().replaceFirst("^the validator ", "")
                        : (BrokenProblemException.shown(test.input()) + ": " + complaint + "\n" + result.message())
                                .strip());
    }
}
