package io.gridjudge.judge.goal.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.BundleRequest;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.AuthoringResult;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundlerTest {
    private final Lines console = new Lines();
    private Workspace work;
    private Path usual;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withCase("1", "", "ok").write("../lib/Unused.java", "broken");
        usual = folder.resolve("bundles/p/Main.java");
    }

    private AuthoringResult bundle(BundleRequest request) {
        return Workspace.call(
                work.config().sourcepath(List.of(work.root().resolve("lib"))),
                judge -> judge.bundle(new Selection(), request, console));
    }

    private AuthoringResult bundle() {
        return bundle(new BundleRequest(work.root().resolve("bundles")));
    }

    private String acceptedBundle() throws IOException {
        AuthoringResult result = bundle();
        assertThat(result.failures()).isEmpty();
        assertThat(result.files()).containsExactly(usual);
        assertThat(console.text()).contains("The bundle gets AC");
        return Files.readString(usual);
    }

    @Test
    void onlyNamesAndImportsChange() throws IOException {
        work.write("judge.yaml", "site: boj\nencoding: cp949")
                .write("p/Boj1.java", """
                // package boj; 한글
                package boj;

                import static java.lang.Math.*;
                import static util.Words.*;

                import java.util.*;
                import util.Spare;

                /** Boj1 uses util.Words. */
                public final class Boj1 {
                    private Boj1() {}

                    public static void main(String[] args) {
                        var list = new ArrayList<Boj1>(List.of(new Boj1()));
                        System.out.println(pick(max(0, list.size()), "import util.Words;"));
                    }
                }
                """.replace("\n", "\r\n").getBytes(Charset.forName("x-windows-949")))
                .write("../lib/util/Spare.java", "package util; public class Spare {}")
                .write("../lib/util/Words.java", """
                package util;

                @SuppressWarnings("public") /* public */ public class Words {
                    public static String pick(int count, String unused) { return "ok".repeat(count); }
                }

                /** Nobody uses it. */
                class Secondary {}
                """);

        assertThat(acceptedBundle().replaceFirst("// GridJudge bundle \\w+\n$", ""))
                .isEqualTo("""
                import static java.lang.Math.max;
                import java.util.ArrayList;
                import java.util.List;

                // package boj; 한글



                /** Boj1 uses util.Words. */
                public final class Main {
                    private Main() {}

                    public static void main(String[] args) {
                        var list = new ArrayList<Main>(List.of(new Main()));
                        System.out.println(Words.pick(max(0, list.size()), "import util.Words;"));
                    }
                }

                @SuppressWarnings("public") /* public */ class Words {
                    public static String pick(int count, String unused) { return "ok".repeat(count); }
                }
                """);
    }

    @Test
    void namesThatClashAreKeptApart() throws IOException {
        work.write(
                        "../lib/a/Pair.java",
                        "package a; public record Pair(String x) { public Pair { x = x.trim(); } public <T> Pair(T t, int n) { this(\"\" + t); } }")
                .write(
                        "../lib/b/Pair.java",
                        "package b; import java.util.*; public class Pair { Object stack = new Stack<>(); public class Inner {} public static String k() { return List.of(\"k\").get(Math.abs(0)); } }")
                .write(
                        "../lib/a/List.java",
                        "package a; public enum List { List, ONE { }; public static class Node<T> {} }")
                .write(
                        "../lib/a/Math.java",
                        "package a; public interface Math { static int max(int a, int b) { return 0; } }")
                .write("../lib/a/Main.java", "package a; public @interface Main { int value() default 1; }")
                .write("../lib/a/Stack.java", "package a; public class Stack {}")
                .write("../lib/a/Entry.java", "package a; public class Entry { public static final int ZERO = 0; }")
                .write(
                        "../lib/b/Max.java",
                        "package b; import static java.lang.Math.max; import static java.lang.Long.*; public class Max { public static long one() { return max(1, 0) + signum(MAX_VALUE) - 1; } }")
                .write("p/S.java", """
                import a.*; import a.Math; import a.List.Node; import b.Pair.Inner;
                import static a.List.ONE; import static a.Math.max; import static java.lang.Integer.MAX_VALUE;
                @Main(value = 2) class Base { public static void main(String[] args) { new S().run(); } }
                public class S extends java.util.HashMap<Node<Pair>, Pair> {
                    public static void main(String[] args) { Base.main(args); }
                    void run() {
                        int Math = max(5, 6) + a.Entry.ZERO + (MAX_VALUE + 1 < 0 ? 0 : 1);
                        Inner inner = new b.Pair().new Inner();
                        java.util.function.Function<String, Pair> make = Pair::new;
                        List list = switch (ONE) { case ONE -> ONE; default -> List.List; };
                        Object anonymous = new Node<Stack[]>() {};
                        if (Math == 0 && list == ONE && b.Max.one() == 1) System.out.println(make.apply(" o").x() + b.Pair.k());
                    }
                }
                """);

        assertThat(acceptedBundle())
                .doesNotContain("package", "a.Entry", "b.Pair")
                .contains("Pair2", "new java.util.Stack<>()", "java.lang.Long.MAX_VALUE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Outer { static class Start { public static void main(String[] a) { System.out.println(Words.OK); } } }",
                "class S { interface Main {} public static void main(String[] a) { System.out.println(Words.OK); } }",
                "class S { <T extends S> S(T t) {} public static void main(String[] a) { System.out.println(Words.OK); } }",
                "enum S { ; public static void main(String[] a) { System.out.println(Words.OK); } }"
            })
    void anyEntryBecomesMainWithTheHelpersBesideIt(String source) throws IOException {
        work.write("p/S.java", source).write("p/Words.java", "public interface Words { String OK = \"ok\"; }");

        assertThat(acceptedBundle()).containsPattern("public (class|enum) Main");
    }

    @Test
    void aBundleWithOtherVerdictsIsNotWrittenAndTheOldOneGoes() throws IOException {
        work.write("p/Main.java", Workspace.java("System.out.println(\"ok\");"));
        acceptedBundle();
        work.write("p/Main.java", "package ok; " + Workspace.java("System.out.println(Main.class.getPackageName());"));

        assertThat(bundle().failures()).singleElement().asString().contains("it gets AC on 1, but its bundle gets WA");
        assertThat(usual).doesNotExist();
    }

    @Test
    void theSourceLimitIsForTheWholeBundle() {
        work.write("p/problem.yaml", "limits: {code: 1}")
                .write("p/Main.java", Workspace.java("System.out.println(Words.OK);"))
                .write("../lib/Words.java", "interface Words { String OK = \"ok\"; /* " + "x".repeat(1000) + " */ }");

        assertThat(bundle().failures()).singleElement().asString().contains("SLE", "the limit is 1,024 bytes");
        assertThat(usual).doesNotExist();
    }

    @Test
    void aWrongSolutionIsBundledWithAWarningButNeverOverItself() {
        work.write("p/Main.java", Workspace.java(""));
        Path output = work.root().resolve("out/Submit.java");

        assertThat(bundle(new BundleRequest(work.root()).output(output)).files())
                .containsExactly(output);
        assertThat(console.text()).contains("W the bundle gets WA on 1, as the solution does");
        assertThatThrownBy(() -> bundle(new BundleRequest(work.root()).output(work.file("p"))))
                .hasMessageContaining("is in the way");
        assertThat(work.file("p/Main.java")).hasContent(Workspace.java(""));
    }

    @Test
    void aClassOfTheProjectIsBundledFromItsSources() throws IOException {
        Path source = work.write(
                        "../src/app/App.java",
                        "package app; "
                                + Workspace.java("System.out.println(Words.OK);")
                                        .replace("Main", "App"))
                .write("../src/app/Words.java", "package app; interface Words { String OK = \"ok\"; }")
                .write("p/judge.yaml", "solutions: [{main: app.App}]")
                .root()
                .resolve("src");
        Path classes = work.root().resolve("classes");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-d", "" + classes, "-sourcepath", "" + source, source + "/app/App.java");
        record Built(List<Path> classPath, Path buildDirectory, List<Path> sourceDirectories) implements Project {}
        JudgeConfig config = work.config().project(new Built(List.of(classes), classes, List.of(source)));

        Workspace.call(
                config,
                judge -> judge.bundle(
                        new Selection(), new BundleRequest(work.root().resolve("bundles")), console));

        assertThat(usual).content().contains("public class Main", "interface Words");
    }

    @ParameterizedTest
    @CsvSource({"a.py, print(1), only Java, C and C++ can be bundled", "A.java, class {, A.java:1: error"})
    void whatCannotBeBundledSaysWhy(String file, String source, String message) {
        work.write("p/" + file, source);

        assertThatThrownBy(this::bundle).hasMessageContaining(message);
    }

    @Test
    void aRenamedRecordPrintsItsOldName() throws IOException {
        work.withCase("1", "", "Pair[x=1] Pair[y=2]")
                .write("../lib/a/Pair.java", "package a; public record Pair(int x) {}")
                .write("../lib/b/Pair.java", "package b; public record Pair(int y) {}")
                .write("p/Main.java", Workspace.java("System.out.println(new a.Pair(1) + \" \" + new b.Pair(2));"));

        assertThat(acceptedBundle()).contains("record Pair2");
    }

    @Test
    void aChangedNameThatNoCaseShowsStillGivesNoBundle() {
        work.write(
                "p/Sum.java",
                "public class Sum { public static void main(String[] args) { System.out.println(args.length > 0 ? Sum.class.getSimpleName() : \"ok\"); } }");

        assertThat(bundle().failures()).singleElement().asString().contains("getSimpleName");
        assertThat(usual).doesNotExist();
    }
}
