package io.gridjudge.judge.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reused result is the result that a run would give. */
class ReuseTest {
    private static final Selection INCREMENTAL = new Selection().incremental(true);
    private Workspace work;
    private Judge judge;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
        judge = Workspace.open(work.config().threads(1));
    }

    @AfterEach
    void close() {
        judge.close();
    }

    private CaseResult judged() {
        return Workspace.only(judge.verify(new Selection().problems("p").incremental(true)))
                .cases()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource({"a.sh, echo no, echo ok", "1.ans, ok, no", "1.in, no, ok"})
    void aFixThatIsSavedDuringACallAndThenUndoneIsNotRemembered(String file, String before, String fix) {
        work.withCase("1", "no", "ok").write("p/a.sh", "cat").write("p/" + file, before + "\n");
        work.write("earlier/1.in", "")
                .write("earlier/1.ans", "")
                .write("earlier/saves.sh", "echo '%s' >'%s'".formatted(fix, work.file("p/" + file)));
        judge.verify(INCREMENTAL);

        work.write("p/" + file, before + "\n");

        assertThat(judged().verdict()).isEqualTo(Verdict.WA);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solutions: [{source: a.sh, args: ['-d${problem}/word']}]                      | cat "${1#-d}"
            solutions: [{source: a.sh, args: ['a,${problem}/word:b']}]                    | p=${1#a,}; cat "${p%:b}"
            solutions: [{source: a.sh, args: ['${problem}']}]                             | cat "$1/word"
            languages: {shell: {compile: [cp, PROBLEM/word, '${dir}']}}                   | cat "${0%/*}/word"
            languages: {shell: {compile: [sh, -c, 'cp $(echo PROBLEM/word) .']}}          | cat "${0%/*}/word"
            languages: {shell: {compile: [sh, '${source}', build]}}                       | if [ "$1" ]; then cp PROBLEM/word .; else cat "${0%/*}/word"; fi
            languages: {shell: {run: [sh, PROBLEM/../../wrapper]}}                        | ''
            languages: {shell: {run: [python3, -B, PROBLEM/../../tools/run.py]}}          | ''
            solutions: [{source: a.sh, args: ['${problem}/../../wrapper']}]               | "$1"
            """)
    void aFileThatACommandNamesOrACompilerReadsCounts(String settings, String solution) {
        String problem = work.file("p").toString();
        work.write("../tools/run.py", "import helper").write("../tools/helper.py", "print('ok')");
        work.script("wrapper", "cat '" + problem + "/word'");
        work.write("p/judge.yaml", settings.replace("PROBLEM", problem))
                .write("p/a.sh", solution.replace("PROBLEM", problem))
                .write("p/word", "ok");
        assertThat(judged().verdict()).isEqualTo(Verdict.AC);

        work.write("p/word", "no").write("../tools/helper.py", "print('no')");

        assertThat(judged().verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aHeaderCountsWhereverItLies() {
        work.write("../my headers/word.h", "#define WORD \"ok\"")
                .write("p/a.c", "#include \"" + work.root() + "/my headers/word.h\"\n" + Workspace.c("puts(WORD);"));
        judged();
        assertThat(judged()).matches(CaseResult::reused).matches(CaseResult::accepted);

        work.write("../my headers/word.h", "#define WORD \"no\"");

        assertThat(judged().verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void whatCannotBeHashedIsNeverReused() {
        work.write("p/a.sh", "echo ok").write("p/judge.yaml", "solutions: [{source: a.sh, args: [/proc/uptime]}]");
        judged();

        assertThat(judged().reused()).isFalse();
    }

    @Test
    void anAnswerThatIsEditedDuringItsOwnRunIsNotRememberedUnderItsOldContent() {
        Path edited = work.root().resolve("edited");
        work.write(
                "p/a.sh",
                "[ -e '%s' ] || { touch '%1$s'; echo no >'%s'; }; echo no".formatted(edited, work.file("p/1.ans")));
        judged();

        work.write("p/1.ans", "ok\n");

        assertThat(judged().verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void whatAProgramsOwnRunScriptNamesCounts() {
        work.write("../word", "ok").write("p/submissions/accepted/a/run", "cat '" + work.root() + "/word'");
        judged();

        work.write("../word", "no");

        assertThat(judged().verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aHeaderThatAnOutsideOneLookedForInVainCounts() {
        work.write("../outer.h", "#if __has_include(\"local.h\")\n#error found\n#endif\n")
                .write("p/a.c", "#include \"" + work.root() + "/outer.h\"\n" + Workspace.c("puts(\"ok\");"));
        judged();

        work.write("../local.h", "");

        assertThat(Workspace.only(judge.verify(INCREMENTAL)).verdict()).isEqualTo(Verdict.CE);
    }

    @Test
    void aHeaderThatWasLookedForInVainCounts() {
        work.write(
                "p/a.c",
                "#if __has_include(\"" + work.root() + "/local.h\")\n#error\n#endif\n" + Workspace.c("puts(\"ok\");"));
        judged();

        work.write("../local.h", "");

        assertThat(Workspace.only(judge.verify(INCREMENTAL)).verdict()).isEqualTo(Verdict.CE);
    }
}
