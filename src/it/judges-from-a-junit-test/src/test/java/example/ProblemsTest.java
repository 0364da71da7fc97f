package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.junit.JudgeTests;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ProblemsTest {
    @TestFactory
    Stream<DynamicNode> problems() {
        return JudgeTests.in(Path.of("problems"));
    }

    @Test
    void theSameJudgeSeesAnEdit(@TempDir Path problem) throws IOException {
        String source = "public class Main { public static void main(String[] a) { System.out.println(%d); } }";
        Files.writeString(problem.resolve("1.in"), "3\n");
        Files.writeString(problem.resolve("1.ans"), "9\n");
        Files.writeString(problem.resolve("Main.java"), source.formatted(6));
        try (Judge judge = Judge.open(problem)) {
            assertEquals(
                    Verdict.WA,
                    judge.verify().solutions().findFirst().orElseThrow().verdict());

            Files.writeString(problem.resolve("Main.java"), source.formatted(9));
            assertTrue(judge.verify().passed());
        }
    }
}
