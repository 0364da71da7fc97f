package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.spec.Recipe;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual to the product. What it shows is what a release promises. */
@Timeout(600)
class ManualTest {

    private static final Path DOCS = Path.of("../docs");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\n(.*?)^```");

    @TempDir
    Path folder;

    private static Stream<Path> pages() throws IOException {
        return Stream.concat(
                Stream.of(Path.of("../README.md")),
                FileTrees.files(DOCS).stream().filter(file -> file.toString().endsWith(".md")));
    }

    private static String read(Path page) {
        return Uncheck.get(() -> Files.readString(page));
    }

    private static Stream<String> blocks(Path page, String language) {
        return BLOCK.matcher(read(page))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2));
    }

    static Stream<Path> pagesWithCommands() throws IOException {
        return pages().filter(page -> blocks(page, "sh").anyMatch(script -> script.contains("mvn ")));
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void aPagesCommandsRunAndPrintWhatItShows(Path page) throws Exception {
        Assumptions.assumeTrue(NeedsBubblewrap.Check.works() || !read(page).contains("ungraded"), "needs bubblewrap");

        String printed = new Shell(new Workspace(folder)).run(blocks(page, "sh").collect(Collectors.joining()));

        assertThat(printed).isNotBlank();
        blocks(page, "text").forEach(shown -> assertThat(printed).contains(shown));
    }

    static Stream<String> settings() throws IOException {
        return pages().flatMap(page -> blocks(page, "yaml")).filter(block -> block.startsWith("# "));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("settings")
    void theSettingsThatItShowsAreRead(String block) throws Exception {
        Workspace work = new Workspace(folder)
                .withCase("1", "", "")
                .write("p/a.py", "print()")
                .write("p/" + block.lines().findFirst().orElseThrow().substring(2), block)
                .write("../classes/META-INF/services/example.Strategy", "example.Slow");
        Pattern.compile("[\\w/]+\\.(cpp|txt)")
                .matcher(block)
                .results()
                .forEach(file -> work.write("p/" + file.group(), "int main() {}"));
        work.write("../target/generated/Main.java", Workspace.java(""));
        compile(
                "Classes",
                Stream.of("Puzzle", "Slow", "Validate", "Generate")
                        .map("class %s { public static void main(String[] args) {} }"::formatted)
                        .collect(
                                Collectors.joining(
                                        "",
                                        "package example;",
                                        "interface Sorter { void sort(int[] a); } class Merge { void sort(int[] a) {} } class Radix implements Sorter { public void sort(int[] a) {} }")));

        Results results = Workspace.call(
                work.config().project(Project.of(List.of(folder.resolve("classes")), work.buildDirectory())),
                judge -> judge.discover(new Selection()));

        assertThat(results.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.error()).isNull();
            assertThat(problem.warnings()).isEmpty();
        });
    }

    @Test
    void theSpecsThatItShowsGenerateValidInputs() throws IOException {
        assertThat(blocks(DOCS.resolve("input-spec.md"), "spec")).isNotEmpty().allSatisfy(text -> {
            InputSpec spec = InputSpec.read(Files.writeString(folder.resolve(InputSpec.FILE), text))
                    .orElseThrow();
            spec.generate(new Recipe(1, 9, null), folder.resolve("1.in"));
            assertThat(spec.objectionTo(folder.resolve("1.in"), true)).isEmpty();
        });
    }

    private void compile(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", "" + folder.resolve("classes"), "" + file))
                .isZero();
    }

    @Test
    void itsJavaRuns() throws Exception {
        new Workspace(folder)
                .write("square/1.in", "3")
                .write("square/1.ans", "9")
                .write("square/a.py", "print(9)");
        List<String> examples = blocks(DOCS.resolve("java.md"), "java")
                .map(block -> block.replace("Path.of(\"", "Path.of(\"" + folder + "/"))
                .toList();
        compile("Example", """
                import io.gridjudge.judge.*; import io.gridjudge.judge.junit.*; import io.gridjudge.judge.result.*;
                import java.nio.file.*; import java.util.stream.*; import org.junit.jupiter.api.*;
                %s
                public class Example { public static long run() throws Exception { %s return new ProblemsTest().problems().count(); } }
                """.formatted(examples.toArray()));

        try (URLClassLoader classes =
                new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()})) {
            assertThat(classes.loadClass("Example").getMethod("run").invoke(null))
                    .isEqualTo(1L);
        }
        assertThat(examples).hasSize(2);
        assertThat(folder.resolve("target/judge-reports/results.csv")).content().contains("square,a.py,AC");
    }

    @Test
    void theReferenceHasTheTablesOfGoalsAndOptions() throws IOException {
        Shell names = new Shell(new Workspace(folder));
        StringBuilder tables = new StringBuilder("| Goal | What it does |\n|---|---|\n");
        Stream.of(Goal.values())
                .forEach(goal -> tables.append("| `%s` | %s |\n".formatted(names.name(goal), goal.meaning())));
        tables.append("\n| Option | Goals | Meaning |\n|---|---|---|\n");
        Stream.of(Option.values())
                .forEach(option -> tables.append(
                        "| `%s` | %s | %s |\n".formatted(names.name(option), goalsOf(option), option.meaning())));
        Path made = Files.writeString(Path.of("target/goals.md"), tables);

        assertThat(read(DOCS.resolve("goals.md")))
                .withFailMessage("copy the tables from " + made.toAbsolutePath())
                .contains(tables);
    }

    private static String goalsOf(Option option) {
        Map<Boolean, String> taking = Stream.of(Goal.values())
                .collect(Collectors.partitioningBy(
                        goal -> goal.options().contains(option),
                        Collectors.mapping(goal -> goal.name().toLowerCase(Locale.ROOT), Collectors.joining(", "))));
        return taking.get(false).isEmpty()
                ? "all"
                : taking.get(true).length() > taking.get(false).length() + 10
                        ? "all but " + taking.get(false)
                        : taking.get(true);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPagesNamesAndLinksLeadSomewhere(Path page) {
        Shell names = new Shell(new Workspace(folder));
        List<String> known = Stream.of(
                        Stream.of(Goal.values()).map(names::name),
                        Stream.of(Option.values()).map(names::name),
                        Stream.of("judge.yaml", "judge.skip", "judge.xml", "judge:help"))
                .flatMap(some -> some)
                .toList();
        String prose = read(page).replaceAll("(?s)```java.*?```", "");

        assertThat(Pattern.compile("(?<![a-z])judge[.:][a-zA-Z]++(?!\\()")
                        .matcher(prose)
                        .results()
                        .map(MatchResult::group))
                .isSubsetOf(known);
        Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)")
                .matcher(prose)
                .results()
                .forEach(link -> {
                    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                    assertThat(target).exists();
                    if (!link.group(2).isEmpty()) {
                        assertThat(read(target)
                                        .lines()
                                        .filter(line -> line.startsWith("#"))
                                        .map(heading -> heading.toLowerCase(Locale.ROOT)
                                                .replaceAll("[^\\w -]", "")
                                                .strip()
                                                .replace(' ', '-')))
                                .as(link.group())
                                .contains(link.group(2));
                    }
                });
    }
}
