package io.gridjudge.judge.author;

import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.CleanText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tries solutions against a reference on one valid input at a time. */
record DifferentialTester(AuthoringContext subject, Solution reference) {
    sealed interface Finding {}

    record Passed() implements Finding {}

    /** A reference that is allowed to be slow or to run out of memory has done so. */
    record TooLarge() implements Finding {}

    record Failed(Counterexample failure) implements Finding {}

    DifferentialTester withTwiceTheTime() {
        Problem slower = subject.problem()
                .withTimeLimit(subject.problem().limits().cpuTime().multipliedBy(2));
        return new DifferentialTester(
                new AuthoringContext(slower, subject.solutions(), subject.session(), subject.console()), reference);
    }

    TestCase caseFor(Path input, Path answer) {
        return subject.problem().data().newCase("secret/generated", input, answer);
    }

    /** Runs one program after another, on the calling thread. */
    Finding inTurn(Path input, List<Solution> suspects) throws IOException {
        SolutionOutput trusted = subject.hear(reference, caseFor(input, input));
        return conclude(
                input,
                trusted,
                suspects.stream()
                        .map(suspect -> (Supplier<SolutionOutput>) () -> subject.hear(suspect, caseFor(input, input)))
                        .toList());
    }

    /** Tells whether another input shows the same failure. The solution and the reference run side by side. */
    Optional<Counterexample> repeat(Counterexample failure, Path input) throws IOException {
        if (subject.objectionTo(caseFor(input, input)).isPresent()) {
            return Optional.empty();
        }
        List<Solution> both =
                Stream.of(reference, failure.said().solution()).distinct().toList();
        List<SolutionOutput> heard =
                subject.session().inParallel(both, solution -> subject.hear(solution, caseFor(input, input)));
        Finding finding = conclude(
                input,
                heard.get(0),
                heard.stream()
                        .skip(1)
                        .map(said -> (Supplier<SolutionOutput>) () -> said)
                        .toList());
        return finding instanceof Failed failed && failed.failure().isLike(failure)
                ? Optional.of(failed.failure())
                : Optional.empty();
    }

    private Finding conclude(Path input, SolutionOutput trusted, List<Supplier<SolutionOutput>> suspects)
            throws IOException {
        Verdict verdict = Objects.requireNonNull(trusted.result().verdict());
        if (verdict != Verdict.AC) {
            return reference.expectation().permits(verdict)
                    ? new TooLarge()
                    : new Failed(new Counterexample(input, null, trusted));
        }
        Path answer = subject.session().newFile();
        CleanText.copy(trusted.output(), answer);
        Files.delete(trusted.output());
        for (Supplier<SolutionOutput> suspect : suspects) {
            SolutionOutput said = subject.check(suspect.get(), caseFor(input, answer));
            if (!said.result().accepted()) {
                return new Failed(new Counterexample(input, answer, said));
            }
            Files.delete(said.output());
        }
        Files.delete(answer);
        return new Passed();
    }
}
