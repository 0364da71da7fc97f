package io.gridjudge.judge.execution;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.Digests;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A digest of a problem's cases and source files that is the same on every machine. Built classes are left out, since two
 * builds of one revision may differ.
 */
final class ProblemDigest {
    private ProblemDigest() {}

    static String of(Problem problem) {
        Stream<Code> programs = Stream.concat(
                problem.solutions().stream().map(Solution::code),
                problem.validation().outputValidators().stream().map(AuxiliaryProgram::code));
        return Digests.of(Stream.concat(
                        problem.cases().stream().flatMap(test -> Stream.of(test.input(), test.answer())),
                        programs.flatMap(code -> code instanceof Code.Sources sources
                                ? sources.files().values().stream()
                                : Stream.empty()))
                .map(Digests::of)
                .collect(Collectors.joining()));
    }
}
