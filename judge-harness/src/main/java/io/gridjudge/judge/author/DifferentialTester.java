package io.gridjudge.judge.author;

import io.gridjudge.judge.check.InputValidation;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tries solutions against a reference on one valid input at a time. */
record DifferentialTester(AuthoringContext context, Solution reference) {
    sealed interface Finding {}

    record Passed() implements Finding {}

    /** A reference that is allowed to be slow or to run out of memory has done so. */
    record TooLarge() implements Finding {}

    record Failed(Counterexample counterexample) implements Finding {}

    DifferentialTester withTwiceTheTime() {
        Problem slower = context.problem()
                .withTimeLimit(context.problem().limits().cpuTime().multipliedBy(2));
        return new DifferentialTester(new AuthoringContext(context.session(), slower, context.solutions()), reference);
    }

    TestCase caseFor(Path input, Path answer) {
        return context.problem().data().newCase("secret/generated", input, answer);
    }

    InputValidation validate(Path input) throws IOException {
        return context.session().validate(context.problem(), caseFor(input, input));
    }

    /** Runs one program after another, on the calling thread. */
    Finding inTurn(Path input, List<Solution> suspects) throws IOException {
        return conclude(input, suspects, solution -> context.run(solution, caseFor(input, input)));
    }

    /** Tells whether another input shows the same failure. The solution and the reference run side by side. */
    Optional<Counterexample> repeat(Counterexample known, Path input) throws IOException {
        if (!validate(input).valid()) {
            return Optional.empty();
        }
        List<Solution> both =
                Stream.of(reference, known.output().solution()).distinct().toList();
        List<SolutionOutput> outputs =
                context.session().inParallel(both, solution -> context.run(solution, caseFor(input, input)));
        Finding finding = conclude(input, both.subList(1, both.size()), one -> outputs.get(both.indexOf(one)));
        return finding instanceof Failed failed
                ? Optional.of(failed.counterexample()).filter(known::isLike)
                : Optional.empty();
    }

    private Finding conclude(Path input, List<Solution> suspects, Function<Solution, SolutionOutput> outputOf)
            throws IOException {
        SolutionOutput trusted = outputOf.apply(reference);
        if (!trusted.accepted()) {
            boolean permitted = reference.expectation().permitted().contains(trusted.verdict());
            return permitted ? new TooLarge() : new Failed(new Counterexample(input, null, trusted));
        }
        Path answer = context.session().cleanCopy(trusted.file());
        Files.delete(trusted.file());
        for (Solution suspect : suspects) {
            SolutionOutput output = context.check(outputOf.apply(suspect), caseFor(input, answer));
            if (!output.accepted()) {
                return new Failed(new Counterexample(input, answer, output));
            }
            Files.delete(output.file());
        }
        Files.delete(answer);
        return new Passed();
    }
}
