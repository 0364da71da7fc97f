package io.gridjudge.judge.compare;

import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Constants;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** What a language costs before a solution has done anything. */
final class EmptyProgram {
    private static final int RUNS = 5;

    /** For any other language an empty file is tried, which suits most interpreters. */
    private static final Map<String, String> SOURCES = Map.of(
            "java", "public class Main { public static void main(String[] args) {} }",
            "c", "int main(void) { return 0; }",
            "cpp", "#include <iostream>\nint main() {}");

    private EmptyProgram() {}

    static OptionalDouble cpuMillis(Language language, Problem problem, JudgeSession session) throws IOException {
        if (language.extensions().isEmpty()) {
            return OptionalDouble.empty();
        }
        Path source = Files.writeString(session.newFile(), SOURCES.getOrDefault(language.name(), "") + "\n");
        Code code = new Code.Sources(
                source,
                language,
                Map.of("empty." + language.extensions().get(0), source),
                Map.of(),
                null,
                Constants.NONE,
                List.of());
        Solution empty = new Solution("empty", code, List.of(), Expectation.ACCEPTED, List.of());
        Path nothing = Files.createFile(session.newFile());
        TestCase test = TestData.NONE.newCase("empty", nothing, nothing);
        List<CaseResult> runs = Stream.generate(() -> session.judge(problem.limitsOnly(), empty, test))
                .limit(RUNS)
                .toList();
        return runs.stream().allMatch(CaseResult::accepted)
                ? OptionalDouble.of(Ratio.median(
                        runs.stream().mapToDouble(CaseResult::cpuMillisOrZero).toArray()))
                : OptionalDouble.empty();
    }
}
