package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonImportTest {
    private static final String XML = """
        <?xml version="1.0" encoding="utf-8" standalone="no"?>
        <problem short-name="p" url="https://polygon.example/p">
          <names><name language="russian" value="Дважды"/><name language="english" value="Twice: &quot;no&quot; #1"/></names>
          <judging input-file="" output-file="">
            <testset name="tests">
              <time-limit>20500</time-limit>
              <memory-limit>536870912</memory-limit>
              <input-path-pattern>tests/%02d</input-path-pattern>
              <answer-path-pattern>tests/%02d.a</answer-path-pattern>
              <tests>TESTS</tests>
              <groups>GROUPS</groups>
            </testset>
          </judging>
          <files>
            <resources><file path="files/seven.txt"/></resources>
            <executables>
              <executable><source path="files/gen.sh"/><binary path="files/gen.exe"/></executable>
              <executable><source path="files/many.sh"/></executable>
            </executables>
          </files>
          <assets>
            <checker type="testlib"><source path="files/check.sh"/></checker>
            <validators><validator><source path="files/val.sh"/></validator></validators>
            <solutions><solution tag="main"><source path="solutions/main.sh"/></solution>SOLUTIONS</solutions>
          </assets>
        </problem>
        """;
    private static final String SAMPLE = "<test method='manual' sample='true'/>";

    private final Lines console = new Lines();
    private final StringBuilder solutions = new StringBuilder();
    private Workspace work;

    @BeforeEach
    void startWithAPackageFromWindows(@TempDir Path folder) {
        work = new Workspace(folder).write("judge.yaml", Workspace.SHELL);
        add("tests/01", "1\r\n");
        add("files/seven.txt", "7\n");
        add("files/gen.sh", "echo $1");
        add("files/gen.exe", "MZ");
        add("files/many.sh", "cp seven.txt 03; echo 8 >4");
        add("files/check.sh", "cmp -s \"$2\" \"$3\"");
        add("files/val.sh", "[ \"$1 $2\" = '--testset tests' ] && grep -qx '[0-9]*'");
        add("solutions/main.sh", "read n; echo $((2 * n))");
    }

    private void add(String path, String text) {
        work.write("../polygon/" + path, text);
    }

    private void addSolution(String tag, String name, String body) {
        solutions.append("<solution tag='%s'><source path='solutions/%s'/></solution>".formatted(tag, name));
        add("solutions/" + name, body);
    }

    /** Adds a solution that fails on the inputs that match a pattern of the shell. */
    private void addFailingOn(String name, String inputs) {
        addSolution("rejected", name, "read n; case $n in " + inputs + ") echo 0;; *) echo $((2 * n));; esac");
    }

    private static String generated(int input, String group, int points) {
        return "<test cmd='gen %d' group='%s' points='%d.0' method='generated'/>".formatted(input, group, points);
    }

    /** Each further pair of texts is a replacement in the XML. */
    private void make(String tests, String groups, String... changes) {
        String xml = XML.replace("TESTS", tests).replace("GROUPS", groups).replace("SOLUTIONS", solutions);
        for (int i = 0; i < changes.length; i += 2) {
            xml = xml.replace(changes[i], changes[i + 1]);
        }
        add("problem.xml", "\uFEFF" + xml.replace("\n", "\r\n"));
        work.call(judge -> judge.newProblem(null, work.root().resolve("polygon"), console));
    }

    private List<String> cases() throws IOException {
        List<String> cases = new ArrayList<>();
        for (TestCase test : work.folders().read("p").cases()) {
            cases.add(test.name() + ":"
                    + (Files.readString(test.input()) + Files.readString(test.answer())).replace('\n', ';'));
        }
        return cases;
    }

    private Map<String, Double> scores() {
        return Workspace.assertAsExpected(work.judge()).entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, solution -> solution.getValue().score()));
    }

    @Test
    void aSeedNeverBecomesTheValueOfAFlag() {
        make(SAMPLE + "<test cmd='gen 5 -n -3 -odd --big'/>", "");
        assertThat(work.folders().read("p").generators().runnable().get(0).arguments())
                .containsExactly("5", "-n", "-3", "${seed}", "-odd", "--big");
    }

    @Test
    void missingTestsAndAnswersAreMadeAndTheRestIsKept() throws IOException {
        add("tests/05", "9\r\n");
        add("tests/05.a", "18\r\n");

        make(
                SAMPLE
                        + "<test cmd='gen 5'/><test cmd='many' from-file='3'/><test cmd='many' from-file='4'/><test cmd='gen 100'/>",
                "");

        assertThat(cases())
                .containsExactly(
                        "sample/01:1;2;", "secret/02:5;10;", "secret/03:7;14;", "secret/04:8;16;", "secret/05:9;18;");
        Problem problem = work.folders().read("p");
        assertThat(problem.limits()).isEqualTo(new Limits(Duration.ofMillis(20_500), 512 * 1024, 64 << 20, null));
        assertThat(problem.generators().runnable())
                .singleElement()
                .extracting(AuxiliaryProgram::arguments)
                .isEqualTo(List.of("5", "${seed}"));
        assertThat(work.file("p/problem.yaml")).content(UTF_8).contains("Twice: \"no\" #1");
        assertThat(console.lines()).noneMatch(line -> line.startsWith("W"));
        assertThat(Workspace.assertAsExpected(work.judge())).containsOnlyKeys("accepted/main.sh");
    }

    @Test
    void solutionsAreFiledByTheirTags() {
        addSolution("accepted", "b.sh", "echo 2");
        addSolution("presentation-error", "c.sh", "echo two");
        addSolution("time-limit-exceeded-or-accepted", "d.sh", "echo 2");
        addSolution("rejected", "e.sh", "exit 1");
        addSolution("do-not-run", "f.sh", "");

        make(SAMPLE, "");

        assertThat(Workspace.assertAsExpected(work.judge()))
                .containsOnlyKeys(
                        "accepted/main.sh",
                        "accepted/b.sh",
                        "wrong_answer/c.sh",
                        "time_limit_exceeded_or_accepted/d.sh",
                        "rejected/e.sh");
        assertThat(work.file("p/solution/f.sh")).exists();
        assertThat(console.text()).contains("the tag \"do-not-run\" of f.sh");
    }

    @Test
    void groupsKeepTheirPointsAndDependencies() throws IOException {
        addFailingOn("sample.sh", "1");
        addFailingOn("small.sh", "3");
        addFailingOn("large.sh", "4");
        addFailingOn("each.sh", "6");
        add("files/val.sh", "read n; [ $3 = --group ] && [ $n -lt 4 -o $4 != small ]");

        make(
                "<test sample='true' group='0' points='0'/>" + generated(2, "small", 20) + generated(3, "small", 0)
                        + generated(4, "large", 50) + generated(5, "each", 10) + generated(6, "each", 20),
                """
            <group name="0" points-policy="each-test"/>
            <group name="each" points-policy="each-test"/>
            <group name="large" points="50" points-policy="complete-group">
              <dependencies><dependency group="0"/><dependency group="small"/></dependencies>
            </group>
            <group name="small" points="20" points-policy="complete-group"/>
            """);

        assertThat(scores())
                .isEqualTo(Map.of(
                        "accepted/main.sh",
                        100.0,
                        "rejected/sample.sh",
                        50.0,
                        "rejected/small.sh",
                        30.0,
                        "rejected/large.sh",
                        50.0,
                        "rejected/each.sh",
                        80.0));
        assertThat(cases()).contains("secret/1-small/02:2;4;", "secret/2-large/04:4;8;");
    }

    @Test
    void aSampleWithPointsCountsAndSoDoTestsWithoutAGroup() {
        addFailingOn("sample.sh", "1");
        addFailingOn("last.sh", "3");

        make("<test sample='true' points='1.5'/>" + generated(2, "", 4) + generated(3, "", 4), "");

        assertThat(scores())
                .isEqualTo(Map.of("accepted/main.sh", 9.5, "rejected/sample.sh", 8.0, "rejected/last.sh", 5.5));
    }

    @ParameterizedTest
    @CsvSource({"0, false, 6", "50, false, 6", "50, true, 3"})
    void aCheckersPointsCount(int points, boolean asPercent, double score) {
        add("files/check.sh", "echo points 3 >&2; exit 7 # as quitp(3) does");
        addSolution("rejected", "b.sh", "echo 0");

        make(
                SAMPLE + generated(2, "", points) + generated(3, "", points),
                "",
                "<judging",
                "<judging treat-points-from-checker-as-percent='" + asPercent + "'");

        assertThat(scores()).containsEntry("rejected/b.sh", score);
    }

    @Test
    void aProblemWithoutPointsGetsNoScoresWhateverItsCheckerMentions() {
        add("files/check.sh", "# no quitp(x) here");

        make(SAMPLE, "");

        assertThat(work.folders().read("p").data().scoring()).isNull();
    }

    @Test
    void aGeneratorInPython2IsNotRunAsPython3() {
        add("files/half.py", "print(5 / 2)");

        assertThatThrownBy(() -> make(
                        SAMPLE + "<test cmd='half'/>",
                        "",
                        "<executables>",
                        "<executables><executable><source path='files/half.py' type='python.2'/></executable>"))
                .hasMessageContainingAll("needs the generator half", "python2", "judge.yaml of the problems directory");
    }

    @Test
    void namedFilesAreUsedForInputAndOutput() throws IOException {
        add("solutions/main.sh", "read n <in.txt; echo $((2 * n)) >out.txt");

        make(SAMPLE, "", "input-file=\"\"", "input-file='in.txt'", "output-file=\"\"", "output-file='out.txt'");

        assertThat(cases()).containsExactly("sample/01:1;2;");
        Workspace.assertAsExpected(work.judge());
    }

    @Test
    void anInteractorsOutputIsTheAnswer() throws IOException {
        add("files/talk.sh", "cat \"$1\"; read said; echo heard $said >\"$2\"");
        addSolution("wrong-answer", "b.sh", "read n; echo 0");

        make(SAMPLE, "", "<validators>", "<interactor><source path='files/talk.sh'/></interactor><validators>");

        assertThat(cases()).containsExactly("sample/01:1;heard 2;");
        Workspace.assertAsExpected(work.judge());
    }

    @Test
    void aGraderIsBuiltWithTheSolutionsOfItsLanguage() {
        add("files/grader.c", "#include <stdio.h>\nint twice(int);\nint main(void) { printf(\"%d\\n\", twice(1)); }");
        addSolution("accepted", "b.c", "int twice(int n) { return 2 * n; }");

        make(
                SAMPLE,
                "",
                "<resources>",
                "<resources><file for-types='c.*' path='files/grader.c'><assets><asset name='solution'/></assets></file>");

        assertThat(Workspace.assertAsExpected(work.judge())).containsKey("accepted/b.c");
    }

    @Test
    void whatIsNotCarriedOverIsListed() {
        add("pretests/01", "1\n");
        add("notes.txt", "");
        add("files/check.sh", "cat 'seven.txt'");
        addSolution("accepted", "b.pas", "begin end.");

        make(
                SAMPLE,
                "",
                "</judging>",
                "<testset name='pretests'/></judging><stresses><list><stress/></list></stresses>");

        assertThat(console.text())
                .contains(
                        "the testset pretests",
                        "notes.txt, pretests/*",
                        "the stress tests",
                        "can read seven.txt",
                        "accepted/b.pas")
                .doesNotContain("gen.exe");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        </problem>         | ``                                   | problem.xml: line
        <problem           | <!DOCTYPE problem []><problem        | DOCTYPE
        20500              | soon                                 | time-limit is "soon"
        files/check.sh     | ../problems/judge.yaml               | points outside the package
        files/check.sh     | /check.sh                            | points outside the package
        files/val.sh       | files/absent.sh                      | files/absent.sh is not in the package
        tests/%02d<        | other/%02d<                          | other/01 is not in the package
        tests/%02d<        | tests/%s<                            | has no place for a test's number
        cmd='gen 2'        | cmd='absent'                         | needs the generator absent
        cmd='gen 2'        | cmd='many' from-file='2'             | has written no file 2
        cmd='gen 2'        | cmd='gen (('                         | main.sh gets RTE there
        tag="main"         | tag="accepted"                       | it has no main solution
        input-file=""      | input-file="../in"                   | is no plain file name
        <groups>           | <groups><group name='a'><dependencies><dependency group='a'/></dependencies></group> | depends on itself
        """)
    void aBrokenPackageLeavesNothingBehind(String given, String changed, String cause) {
        assertThatThrownBy(() -> make(SAMPLE + generated(2, "a", 0), "", given, changed))
                .isInstanceOf(JudgeException.class)
                .hasMessageContainingAll("polygon", cause);
        assertThat(work.file("").toFile().list()).containsExactly("judge.yaml");
    }

    @Test
    void whatWouldChangeVerdictsIfLeftOutIsRefused() {
        assertThatThrownBy(() -> make(SAMPLE, "", "<judging", "<judging run-count='2'"))
                .hasMessageContaining("2 times");
        assertThat(work.file("p")).doesNotExist();
    }
}
