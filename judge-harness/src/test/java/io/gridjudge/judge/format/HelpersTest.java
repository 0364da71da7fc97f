package io.gridjudge.judge.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Globs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpersTest {
    private static final String WORDS = "public class Words { public static String ok() { return \"ok\"; } }";

    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withCase("1", "", "ok");
    }

    @ParameterizedTest
    @ValueSource(strings = {"p/", "p/submissions/accepted/"})
    void filesBesideASourceServeItAndAreNoSolutions(String folder) {
        work.write(folder + "Main.java", Workspace.java("System.out.println(Words.ok());"))
                .write(
                        folder + "Words.java",
                        WORDS.replace("\"ok\"", "util.More.OK").getBytes(StandardCharsets.UTF_16))
                .write(folder + "util/More.java", "package util; public interface More { String OK = \"ok\"; }")
                .write(
                        folder + "a.cpp",
                        "#include <cstdio>\n#include \"word.h\"\n#include \"inline.cpp\"\nint main() { puts(word() + zero); }")
                .write(folder + "word.h", "\uFEFF#include \"../lib.h\"\r\nconst char* word();")
                .write(folder + "word.cpp", "#include \"word.h\"\nconst char* word() { return OK; }")
                .write(folder + "inline.cpp", "int zero;")
                .write(folder + "../lib.h", "#define OK \"ok\"")
                .write(folder + "a.py", "import sys, words as w\nprint(w.ok)")
                .write(folder + "words.py", "from pack.first import ok")
                .write(folder + "pack/first.py", "from .second import ok")
                .write(folder + "pack/second.py", "ok = 'ok'");

        assertThat(Workspace.assertAsExpected(work.judge()).keySet())
                .map(FilenameUtils::getName)
                .containsExactlyInAnyOrder("Main.java", "a.cpp", "a.py");
    }

    @Test
    void solutionsNamedLikeALibraryStaySolutionsAndHideNothing() {
        work.write(
                        "p/Main.java",
                        Workspace.java("Stack<String> s = new Stack<>(); s.push(\"ok\"); System.out.println(s.pop());"))
                .write(
                        "p/Stack.java",
                        Workspace.java("System.out.println(\"ok\");").replace("Main", "Stack"))
                .write("p/a.py", "import heapq\nprint(heapq.heappop(['ok']))")
                .write("p/heapq.py", "import sys\nsys.stdout.write('ok')");

        assertThat(Workspace.assertAsExpected(work.judge())).hasSize(4);
    }

    @Test
    void onlyTheSolutionsThatUseAnEditedHelperRunAgain() {
        work.write(
                        "../src/boj/P_p.java",
                        "package boj; import util.*; " + Workspace.java("System.out.println(Words.ok());"))
                .write("../src/boj/Q_p.java", Workspace.java("System.out.println(\"ok\"); // Words"))
                .write("../src/util/Words.java", "package util; " + WORDS);
        try (Judge judge = Workspace.open(work.config().sources(List.of("**/?_{problem}.java")))) {
            assertThat(judge.verify(new Selection().incremental(true)).passed()).isTrue();
            work.write("../src/util/Words.java", "package util; " + WORDS.replace("\"ok\"", "\"no\""));

            assertThat(judge.verify(new Selection().incremental(true)).solutions())
                    .map(solution ->
                            solution.verdict() + " " + solution.cases().get(0).reused())
                    .containsExactly("WA false", "AC true");
        }
    }

    @Test
    void aStudentCannotUseAnothersFile() {
        work.write("p/submissions/ungraded/a.py", "import b")
                .write("p/submissions/ungraded/b.py", "import sys; sys.stdout.write('ok')");

        assertThat(work.judge().solutions()).map(SolutionResult::verdict).containsExactly(Verdict.RTE, Verdict.AC);
    }

    @Test
    void theAdviceForAFileThatIsNotJudgedWorks() {
        work.write("p/a.py", "print('ok')")
                .write("p/src/b.py", "from pack.words import ok\nprint(ok)")
                .write("p/src/pack/words.py", "ok = 'ok'")
                .write("p/src/Words.java", WORDS);
        List<String> advice = Workspace.texts(work.judge().problems().get(0).notJudged());
        assertThat(advice).hasSize(2);
        assertThat(advice.get(0)).contains("src/Words.java: it has no main, and no solution uses it");

        work.write("p/judge.yaml", StringUtils.substringBetween(advice.get(1), "\""))
                .write("p/Main.java", "import src.Words;" + Workspace.java("System.out.println(Words.ok());"))
                .write("p/src/Words.java", "package src;" + WORDS);

        assertThat(Workspace.assertAsExpected(work.judge())).containsOnlyKeys("a.py", "b.py", "Main.java");
    }

    @Test
    void aFileWithoutMainCanBeLeftOut() {
        work.write("p/a.py", "print('ok')")
                .write("../src/B_15596.java", WORDS)
                .write("../src/B_p.java", Workspace.java("System.out.println(\"ok\");"));
        JudgeConfig config = work.config().sources(List.of("src/B_{problem}.java"));
        String advice = Workspace.call(config, Judge::verify).failures().get(0).toString();
        Selection advised = new Selection().solutions(StringUtils.substringBetween(advice, "solutions='", "'"));

        assertThat(Workspace.call(config, judge -> judge.verify(advised)).solutions())
                .hasSize(2)
                .allMatch(SolutionResult::ok);
        config.sources(List.of("!**/*15596*", "src/B_{problem}.java", "!problems/p"));
        assertThat(Workspace.only(Workspace.call(config, Judge::verify)).name()).isEqualTo("src/B_p.java");
    }

    @Test
    void everyFilterCanLeaveOut() {
        work.withCase("2", "", "no")
                .write("p/a.py", "print('ok')")
                .write("p/b.c", "")
                .write("p/!c.py", "")
                .write("q/1.in", "");
        Selection selection =
                new Selection().problems("!q").cases("!2, !absent").solutions("!" + Globs.literal("!c.py"));

        Results results = Workspace.call(work.config().languages(List.of("!c")), judge -> judge.verify(selection));

        assertThat(Workspace.only(results).casesRun()).map(CaseResult::verdict).containsExactly(Verdict.AC);
        assertThatThrownBy(() -> work.judge(new Selection().problems("!*")))
                .hasMessageContaining("everything is left out");
    }
}
