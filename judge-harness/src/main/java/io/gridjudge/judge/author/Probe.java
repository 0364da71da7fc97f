package io.gridjudge.judge.author;

import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tries solutions against a reference on one valid input at a time. */
record Probe(Subject subject, Solution reference) {
    sealed interface Finding {}

    record Passed() implements Finding {}

    /** A reference that is allowed to be slow or to run out of memory has done so. */
    record TooLarge() implements Finding {}

    record Failed(Failure failure) implements Finding {}

    Probe withTwiceTheTime() {
        Problem slower = subject.problem()
                .withTimeLimit(subject.problem().limits().cpuTime().multipliedBy(2));
        return new Probe(new Subject(slower, subject.solutions(), subject.bench(), subject.console()), reference);
    }

    TestCase caseFor(Path input, Path answer) {
        return subject.problem().data().newCase("secret/generated", input, answer);
    }

    /** Runs one program after another, on the calling thread. */
    Finding inTurn(Path input, List<Solution> suspects) throws IOException {
        Testimony trusted = subject.hear(reference, caseFor(input, input));
        return conclude(
                input,
                trusted,
                suspects.stream()
                        .map(suspect -> (Supplier<Testimony>) () -> subject.hear(suspect, caseFor(input, input)))
                        .toList());
    }

    /** Tells whether another input shows the same failure. The solution and the reference run side by side. */
    Optional<Failure> repeat(Failure failure, Path input) throws IOException {
        if (subject.objectionTo(caseFor(input, input)).isPresent()) {
            return Optional.empty();
        }
        List<Solution> both =
                Stream.of(reference, failure.said().solution()).distinct().toList();
        List<Testimony> heard =
                subject.bench().inParallel(both, solution -> subject.hear(solution, caseFor(input, input)));
        Finding finding = conclude(
                input,
                heard.get(0),
                heard.stream()
                        .skip(1)
                        .map(said -> (Supplier<Testimony>) () -> said)
                        .toList());
        return finding instanceof Failed failed && failed.failure().isLike(failure)
                ? Optional.of(failed.failure())
                : Optional.empty();
    }

    private Finding conclude(Path input, Testimony trusted, List<Supplier<Testimony>> suspects) throws IOException {
        Verdict verdict = Objects.requireNonNull(trusted.result().verdict());
        if (verdict != Verdict.AC) {
            return reference.expectation().permits(verdict)
                    ? new TooLarge()
                    : new Failed(new Failure(input, null, trusted));
        }
        Path answer = subject.bench().newFile();
        CleanText.copy(trusted.output(), answer);
        Files.delete(trusted.output());
        for (Supplier<Testimony> suspect : suspects) {
            Testimony said = subject.check(suspect.get(), caseFor(input, answer));
            if (!said.result().accepted()) {
                return new Failed(new Failure(input, answer, said));
            }
            Files.delete(said.output());
        }
        Files.delete(answer);
        return new Passed();
    }
}
