package io.gridjudge.judge.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntryPointTest {
    private static final String MAIN = "public static void main(String[] a) { System.out.println(\"%s\"); }";
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    @Test
    void aMainMethodMayBeInherited() {
        work.write(
                "p/A.java",
                "class Other {" + MAIN.formatted("no") + "} class Base {" + MAIN.formatted("ok")
                        + "} class Main extends Base {}");

        work.write(
                "p/B.java",
                "class Base {" + MAIN.formatted("no") + "} class Main extends Base {} public class B {"
                        + MAIN.formatted("ok") + "}");

        Workspace.assertAsExpected(work.judge());
    }

    @Test
    void onJava25AnInheritedInstanceMainRunsOnTheHeir() {
        Optional<Path> jdk = Stream.concat(
                        Stream.of(new File(System.getProperty("java.home"))),
                        Stream.ofNullable(new File("/usr/lib/jvm").listFiles()).flatMap(Stream::of))
                .map(File::toPath)
                .filter(EntryPointTest::isJava25OrLater)
                .findFirst();
        assumeTrue(jdk.isPresent(), "needs JDK 25");
        String base = "class Base { String word() { return \"no\"; } void main() { IO.println(word()); } }";
        work.write("p/Main.java", base + "class Main extends Base { String word() { return \"ok\"; } }")
                .write(
                        "p/Heir.java",
                        "abstract " + base + "public class Heir extends Base { String word() { return \"ok\"; } }")
                .write("p/compact file.java", "class Helper { void main() {} } void main() { IO.println(\"ok\"); }");

        assertThat(Workspace.assertAsExpected(Workspace.call(work.config().jvm(jdk.get()), Judge::verify)))
                .hasSize(3);
    }

    private static boolean isJava25OrLater(Path jdk) {
        Path release = jdk.resolve("release");
        return Files.exists(jdk.resolve("bin/javac"))
                && Files.exists(release)
                && Uncheck.get(() -> Files.readString(release)).matches("(?s).*JAVA_VERSION=\"(2[5-9]|[3-9]\\d).*");
    }

    @Test
    void pythonStartsAtTheTopOfItsFolder() {
        String folder = "p/submissions/accepted/";
        work.write(folder + "a/Deep/main.py", "WORD = 'ok'")
                .write(folder + "a/main.py", "from Deep.main import WORD; print(WORD)")
                .write(folder + "b/main.py", "WORD = 'ok'")
                .write(folder + "b/__main__.py", "from main import WORD; print(WORD)")
                .write(folder + "c/lib/main.py", "WORD = 'ok'")
                .write(folder + "c/solve.py", "from lib.main import WORD; print(WORD)");

        assertThat(Workspace.assertAsExpected(work.judge())).hasSize(3);
    }
}
