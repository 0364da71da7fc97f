package io.gridjudge.judge.goal.search.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.program.Jvm;
import io.gridjudge.judge.report.AuditDocument;
import io.gridjudge.judge.report.ConsoleRenderer;
import io.gridjudge.judge.report.json.AuditFile;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(300)
class AuditorTest {
    // The number of inputs ends each search, never the clock.
    private static final int INPUTS = 8;

    @TempDir
    Path folder;

    private AuditRequest request() {
        return new AuditRequest(folder.resolve("reports"))
                .timeBudget(Duration.ofHours(1))
                .maxInputs(INPUTS);
    }

    private static AuditedProblem incompleteAudit(Workspace work, AuditRequest request) {
        Audit audit = work.call(judge -> judge.audit(new Selection(), request, JudgeListener.NONE));
        assertThat(audit.errors()).hasSize(1);
        return audit.problems().get(0);
    }

    private static AuditedProblem audit(Workspace work, AuditRequest request) {
        Audit audit = work.call(judge -> judge.audit(new Selection(), request, JudgeListener.NONE));
        assertThat(audit.errors()).isEmpty();
        AuditedProblem problem = audit.problems().get(0);
        assertThat(audit.passed())
                .isEqualTo(problem.gaps().isEmpty() && problem.disagreements().isEmpty());
        assertThat(problem.caught() + problem.gaps().size() + problem.undecided() + problem.untried())
                .isEqualTo(problem.mutants());
        return problem;
    }

    @ParameterizedTest
    @EnumSource
    void theSavedCasesCatchWrongSolutionsAndNoGapIsFalse(WeakProblem weak) throws Exception {
        Workspace work = weak.writeTo(folder);

        AuditedProblem problem = audit(work, request().save(true));

        assertThat(problem.saved()).hasSizeBetween(1, 5);
        assertEachGapIsReal(work, problem);
        List<String> wrong = weak.wrongSolutions();
        wrong.forEach(source -> work.write("p/submissions/rejected/" + wrong.indexOf(source) + ".java", source));
        assertThat(Workspace.assertAsExpected(work.judge()).values())
                .hasSize(wrong.size() + 1)
                .allMatch(solution -> solution.cases().get(0).accepted());
    }

    /** Makes the mutants anew, and runs them with a plain {@code java}. One with the gap's line and words has to pass the sample and fail the input. */
    private void assertEachGapIsReal(Workspace work, AuditedProblem problem) throws Exception {
        Path classes = folder.resolve("classes");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-g", "-d", "" + classes, "" + work.file("p/Main.java"));
        ClassFiles files = new ClassFiles(List.of(classes));
        List<Mutant> mutants = Stream.concat(
                        new PitMutants(files).of("Main").stream(), new ContestSlips(files, "Main").mutants().stream())
                .toList();
        assertThat(problem.gaps()).isNotEmpty().allSatisfy(gap -> {
            List<Mutant> alike = mutants.stream()
                    .filter(mutant -> mutant.line() == gap.line()
                            && gap.change()
                                    .replaceFirst(" \\(place.*", "")
                                    .equals(mutant.change().apply(gap.text())))
                    .toList();
            int place = NumberUtils.toInt(StringUtils.substringBetween(gap.change(), "(place ", " of"), 1);
            Files.write(
                    classes.resolve("Main.class"),
                    alike.get(place - 1).classFile().get());
            assertThat(passes(classes, work.file("p/data/sample/1.in")))
                    .as("%s on the sample", gap)
                    .isTrue();
            assertThat(passes(classes, folder.resolve("reports").resolve(gap.input())))
                    .as("%s", gap)
                    .isFalse();
        });
    }

    private boolean passes(Path classes, Path input) throws Exception {
        Path output = folder.resolve("output");
        Process run = new ProcessBuilder("" + Jvm.current().java(), "-cp", "" + classes, "Main")
                .redirectInput(input.toFile())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        boolean succeeded = run.waitFor(20, TimeUnit.SECONDS) && run.exitValue() == 0;
        run.destroyForcibly();
        return succeeded && Files.mismatch(output, Path.of(FilenameUtils.removeExtension("" + input) + ".ans")) < 0;
    }

    @Test
    void onlySavingChangesTheProblemAndThenNoGapIsLeft() throws IOException {
        Workspace work = WeakProblem.LARGEST_SUM.writeTo(folder).write("p/Main.java", Workspace.java("""
                long sum = 0; Scanner in = new Scanner(System.in);
                for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt(); // <b>
                System.out.println(sum);"""));
        List<Path> before = FileTrees.files(work.file(""));

        AuditedProblem first = audit(work, request());
        assertThat(FileTrees.files(work.file(""))).isEqualTo(before);
        assertThat(first.gaps())
                .singleElement()
                .satisfies(gap -> assertThat(List.of(gap.file(), gap.line(), gap.change(), gap.input()))
                        .containsExactly("Main.java", 3, "+ is worked out in int, not long", "audit/p/1.in"));

        Audit stored = new Audit(1, List.of(first));
        new Reports(folder.resolve("reports"), FrontEnd.LIBRARY).write(stored);
        assertThat(AuditFile.read(folder.resolve("reports/audit.json"))
                        .problems()
                        .get(0)
                        .gaps())
                .isEqualTo(first.gaps());
        Lines console = new Lines();
        new ConsoleRenderer(console::print, false, false).show(new AuditDocument(stored, FrontEnd.LIBRARY).document());
        assertThat(console.text())
                .contains(
                        "Main.java:3: + is worked out in int, not long (WA)",
                        "sum += in.nextInt(); // <b>",
                        "Input:",
                        "of its time limit");

        Files.copy(folder.resolve("reports/audit/p/1.in"), work.file("p/2.in"));
        Files.copy(folder.resolve("reports/audit/p/1.ans"), work.file("p/2.ans"));
        assertThat(audit(work, request()).gaps()).isEmpty();
    }

    @Test
    void changesAreToldInTheWordsOfTheSource() throws IOException {
        List<String> lines = List.of(
                "class Main { static boolean f(int a, int b, boolean[] seen, long big) {",
                "if (a < 0 || b >= 5) return true;",
                "if (!seen[a]) seen[b] = true;",
                "int[] table = {7, 8};",
                "b += 2;",
                "big = big * a;",
                "if (a == 1 && b != 2 || a == 3) b = '.';",
                "switch (String.valueOf(a)) { case \"x\": break; default: }",
                "return new int[200][a] == null; } }");
        Path source = Files.write(folder.resolve("Main.java"), lines);
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-g", "" + source);
        ClassFiles files = new ClassFiles(List.of(folder));

        Stream<String> changes = Stream.concat(
                        new PitMutants(files).of("Main").stream(), new ContestSlips(files, "Main").mutants().stream())
                .map(mutant -> mutant.line() + ": " + mutant.change().apply(lines.get(mutant.line() - 1)));

        assertThat(changes.toList())
                .contains(
                        "2: < became <=",
                        "2: >= became >",
                        "2: the test with < is always true",
                        "2: 5 became 6",
                        "2: true became false",
                        "2: it returns false here",
                        "3: the array's element is taken as true",
                        "5: b changes by -2, not by 2",
                        "6: * became /",
                        "6: * is worked out in int, not long",
                        "7: the test with != is always false",
                        "7: '.' became '/'",
                        "9: the array has 1 row less")
                .filteredOn(change -> change.matches("[48]:.*"))
                .containsExactly("4: 7 became 8", "4: 8 became 9");
    }

    @Test
    void acceptedSolutionsThatDisagreeComeBeforeAnyMutant() {
        Workspace work = WeakProblem.LARGEST_SUM
                .writeTo(folder)
                .write("p/other.py", "input(); print(sum(map(int, input().split())))");

        AuditedProblem problem = audit(work, request().save(true));

        assertThat(problem.disagreements())
                .singleElement()
                .asString()
                .contains("other.py gets WA on the valid input audit/p/disagreement.in, against Main.java");
        assertThat(folder.resolve("reports/audit/p/disagreement.in")).content().startsWith("2\n");
        assertThat(problem.mutants()).isZero();
        assertThat(problem.saved()).isEmpty();
    }

    @Test
    void survivorsWithoutAGeneratorAreCountedAndAreAnError() {
        Workspace work = new Workspace(folder)
                .withCase("1", "", "ok")
                .write(
                        "p/Main.java",
                        Workspace.java("if (args.length > 5) System.out.println();\nSystem.out.println(\"ok\");"));

        AuditedProblem problem = incompleteAudit(work, request());

        assertThat(List.of(problem.caught(), problem.undecided())).allMatch(count -> count > 0);
        assertThat(problem.error()).asString().contains("no generator", "SEED SIZE");
    }

    @Test
    void aSolutionInAnotherLanguageIsOnlyOfferedAHeavyValidInput() {
        Workspace work = new Workspace(folder)
                .withCase("1", "0", "ok")
                .write(
                        "p/a.py",
                        "import time\nend = time.process_time() + (int(input()) == 100) * 0.7\nwhile time.process_time() < end: pass\nprint('ok')")
                .write("p/problem.yaml", "limits: {time_limit: 20}")
                .write("p/generators/g.py", "import sys; print(sys.argv[2])")
                .write("p/input_validators/v.py", "exit(43 if input() == '20' else 42)");

        AuditedProblem problem = incompleteAudit(work, request().save(true));

        assertThat(problem.error()).asString().contains("only Java is mutated");
        assertThat(problem.heavyInput().input()).isEqualTo("audit/p/heavy.in");
        assertThat(work.file("p/data/secret/audit-heavy.in")).hasContent("100");
        assertThat(Workspace.texts(problem.warnings()).toString()).contains("printed an invalid input");
    }

    @Test
    void aGeneratorWithoutAValidInputIsAnError() {
        Workspace work = WeakProblem.KNAPSACK.writeTo(folder).write("p/generators/generate.py", "print(0, 0)");

        assertThat(work.call(judge -> judge.audit(new Selection(), request(), JudgeListener.NONE))
                        .errors())
                .singleElement()
                .asString()
                .contains("generated inputs is valid");
    }

    @Test
    void anInteractiveProblemPassesIfItsCasesCatchEveryMutant() {
        Workspace work = new Workspace(folder)
                .withCase("1", "", "")
                .write("p/problem.yaml", "type: interactive")
                .write("p/output_validator/v.py", "import sys; exit(42 if sys.stdin.read().strip() == '1' else 43)")
                .write("p/Main.java", Workspace.java("System.out.println(1);"));

        AuditedProblem problem = audit(work, request());

        assertThat(problem.caught()).isEqualTo(2);
        assertThat(problem.mutants()).isEqualTo(2);
    }
}
