package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.goal.search.AuthoringContext.SolutionOutput;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries solutions against a reference on one valid input at a time. */
record DifferentialTester(AuthoringContext context, Solution reference) {
    sealed interface Finding {}

    record Passed() implements Finding {}

    /** A reference that is allowed to be slow or to run out of memory has done so. */
    record TooLarge() implements Finding {}

    record Failed(Counterexample counterexample) implements Finding {}

    DifferentialTester withTwiceTheTime() {
        Problem problem = context.problem();
        Problem slower = problem.withTimeLimit(problem.limits().cpuTime().multipliedBy(2));
        return new DifferentialTester(new AuthoringContext(context.session(), slower, context.solutions()), reference);
    }

    TestCase caseFor(Path input, Path answer) {
        return context.problem().data().newCase("secret/generated", input, answer);
    }

    InputValidation validate(Path input) throws IOException {
        return context.session().validate(context.problem(), caseFor(input, input), false);
    }

    Finding inTurn(Path input, List<Solution> suspects) throws IOException {
        return conclude(input, suspects, solution -> context.run(solution, caseFor(input, input)));
    }

    /** Tells whether another input shows the same failure. The solution and the reference run side by side. */
    Optional<Counterexample> repeat(Counterexample known, Path input) throws IOException {
        if (!validate(input).valid()) {
            return Optional.empty();
        }
        Solution suspect = known.output().solution();
        List<Solution> both = Stream.of(reference, suspect).distinct().toList();
        TestCase test = caseFor(input, input);
        List<SolutionOutput> outputs = context.session().inParallel(both, solution -> context.run(solution, test));
        Finding finding = conclude(input, both.subList(1, both.size()), one -> outputs.get(both.indexOf(one)));
        return Optional.ofNullable(finding instanceof Failed failed ? failed.counterexample() : null)
                .filter(known::isLike);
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

    /** An input on which a solution fails, with the reference's output unless it is the reference that fails. */
    record Counterexample(Path input, @Nullable Path answer, SolutionOutput output) {
        private static final Pattern EXCEPTION = Pattern.compile("\\b\\w+(Exception|Error)\\b");

        boolean isLike(Counterexample other) {
            return output.solution().equals(other.output.solution()) && kind().equals(other.kind());
        }

        /** Crashes are told apart by the exception that the program names, or else by their signal or status. */
        private String kind() {
            Matcher exception = EXCEPTION.matcher(output.message());
            String crash = exception.find() ? exception.group() : ProgramOutput.firstLine(output.message());
            return output.verdict() + (output.verdict() == Verdict.RTE ? crash : "");
        }
    }
}
