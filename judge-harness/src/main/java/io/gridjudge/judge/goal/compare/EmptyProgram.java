package io.gridjudge.judge.goal.compare;

import io.gridjudge.judge.engine.compile.EmptyPrograms;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** What a language costs before a solution has done anything. */
final class EmptyProgram {
    private static final int RUNS = 5;

    static OptionalDouble cpuMillis(Language language, Problem problem, JudgeSession session) throws IOException {
        Code code = EmptyPrograms.in(language, session.newFile()).orElse(null);
        if (code == null) {
            return OptionalDouble.empty();
        }
        Solution empty = new Solution("empty", code, List.of(), Solution.ACCEPTED, List.of());
        Path nothing = Files.createFile(session.newFile());
        TestCase test = TestData.NONE.newCase("empty", nothing, nothing);
        Samples samples = new Samples(empty);
        for (int run = 0; run < RUNS; run++) {
            samples.startRound();
            samples.add(session.judge(problem.limitsOnly(), empty, test));
        }
        return samples.isCorrect() ? OptionalDouble.of(samples.cpuMillis()) : OptionalDouble.empty();
    }
}
