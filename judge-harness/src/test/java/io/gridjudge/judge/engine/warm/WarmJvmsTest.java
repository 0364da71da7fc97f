package io.gridjudge.judge.engine.warm;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Workset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class WarmJvmsTest {

    /** It does what each word of its input asks for. */
    private static final String PROGRAM = """
            import java.io.*; import java.util.*;
            public class Main {
                static int runs;
                public static void main(String[] args) throws Exception {
                    String line = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in))).readLine();
                    System.out.println(++runs + " " + System.getProperty("mark") + " " + Locale.getDefault() + " " + new File("left").exists());
                    for (String word : line.split(" ")) {
                        switch (word) {
                            case "property" -> { System.setProperty("mark", "set"); Locale.setDefault(Locale.GERMANY); }
                            case "file" -> new FileOutputStream("left").close();
                            case "descriptor" -> new FileOutputStream(FileDescriptor.out).write("direct\\n".getBytes());
                            case "close" -> System.out.close();
                            case "swap" -> System.setOut(new PrintStream(OutputStream.nullOutputStream()));
                            case "hook" -> Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
                            case "exit" -> { try { System.exit(0); } catch (Throwable e) { System.out.println("after"); } }
                            case "fail" -> System.exit(3);
                            case "throw" -> throw new IllegalStateException();
                            case "thread" -> { Thread main = Thread.currentThread(); new Thread(null, () -> { try { main.join(); } catch (InterruptedException e) {} System.out.println("late"); }, "", 1 << 26).start(); }
                            case "daemon" -> { Thread idle = new Thread(() -> { try { Thread.sleep(60_000); } catch (InterruptedException e) {} }); idle.setDaemon(true); idle.start(); }
                            case "spin" -> { for (long end = System.nanoTime() + 100_000_000_000L; System.nanoTime() < end; ) {} }
                            case "hoard" -> { List<long[]> all = new ArrayList<>(); for (int i = 0; i < 1000; i++) all.add(new long[1 << 20]); }
                            case "flood" -> { for (int i = 0; i < 100_000; i++) System.out.println("x".repeat(999)); }
                            case "peek" -> System.out.println(new File(args[0] + "/secret").exists());
                            default -> System.out.println(word);
                        }
                    }
                }
            }""";

    private static final List<String> WORDS =
            List.of("property", "file", "descriptor", "close", "swap", "hook", "exit", "fail", "throw", "plain", "한");

    @TempDir
    Path folder;

    /** Runs each input in both ways, and returns how many of the searches were warm. A warm run has no figure for memory. */
    private int agreeing(Sandbox sandbox, List<String> inputs) {
        Workspace work = new Workspace(folder)
                .withCase("1", "", "")
                .write("p/Main.java", PROGRAM.replace("args[0]", '"' + folder.toString() + '"'))
                .write("p/problem.yaml", "limits: {time_limit: 1.5, output: 1}")
                .write("../secret", "");
        return Workspace.inCall(work.config().sandbox(sandbox), call -> {
            Workset.Selected part = new Workset(call, new Selection()).onlyProblem();
            ReadyProblem ready = Preparation.of(call.engine, part.problem(), part.solutions(), call);
            Oracle fresh = new Oracle(ready, part.solutions()).checking(false);
            Map<String, Oracle.Reply> expected = new HashMap<>();
            int warm = 0;
            for (String input : inputs) {
                Path file = Files.writeString(call.newFile(), input + "\n");
                Oracle.Reply real = expected.computeIfAbsent(
                        input,
                        absent -> Uncheck.get(() -> fresh.ask(file)).replies().get(0));
                Oracle.Reply searched = fresh.asSearch(true).ask(file).replies().get(0);
                assertThat(searched.verdict()).as(input).isEqualTo(real.verdict());
                assertThat(real.run().accepted() ? searched.said().equals(real.said()) : searched.failsLike(real))
                        .as("%s: %s, not %s", input, searched, real)
                        .isTrue();
                warm += searched.run().peakKiB() == 0 ? 1 : 0;
            }
            return warm;
        });
    }

    @Test
    void warmAndFreshRunsAgree() {
        Random random = new Random(27);
        Stream<String> inputs = Stream.generate(() ->
                        random.ints(3, 0, WORDS.size()).mapToObj(WORDS::get).collect(Collectors.joining(" ")))
                .limit(25);

        assertThat(agreeing(
                        Sandbox.OFF,
                        Stream.concat(Stream.of("first", "thread"), inputs).toList()))
                .isGreaterThan(20);
    }

    @Test
    void whatCostsAJvmGetsItsVerdictAndTheNextRunIsWarmAgain() {
        List<String> inputs = Stream.of("first", "spin", "hoard", "flood", "daemon")
                .flatMap(word -> Stream.concat(Stream.of(word), Collections.nCopies(5, "plain").stream()))
                .toList();

        assertThat(agreeing(Sandbox.OFF, inputs)).isGreaterThanOrEqualTo(25);
    }

    @Test
    @NeedsBubblewrap
    void aWarmJvmIsConfinedWhereItsProgramIs() {
        assertThat(agreeing(Sandbox.ON, List.of("first", "peek", "exit"))).isEqualTo(2);
    }
}
