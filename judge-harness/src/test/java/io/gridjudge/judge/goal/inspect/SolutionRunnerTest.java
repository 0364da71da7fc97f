package io.gridjudge.judge.goal.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.RunRequest;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.RunResult;
import io.gridjudge.judge.result.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class SolutionRunnerTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private final Lines console = new Lines(new CopyOnWriteArrayList<>());
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    private RunResult run(Selection selection, RunRequest request) {
        return work.call(judge -> judge.run(selection, request.streams(output, errors), console));
    }

    @Test
    void ownInputIsCleanedAndNotCheckedAndNeedsNoCase() throws IOException {
        Files.delete(work.file("p/1.in"));
        Files.delete(work.file("p/1.ans"));
        work.write("p/a.sh", "cat; echo why >&2")
                .write("p/submissions/wrong_answer/b.sh", "")
                .write("p/input_validators/v.sh", "exit 43");

        RunResult result = run(new Selection(), new RunRequest().input(IOUtils.toInputStream("7\r\n8", UTF_8)));

        assertThat(result).matches(RunResult::passed).matches(Predicate.not(RunResult::isChecked));
        assertThat(output).hasToString("7\n8\n");
        assertThat(errors).hasToString("why\n");
        assertThat(console.text()).contains("W your input is not valid");
    }

    @ParameterizedTest
    @CsvSource({
        "a.sh, echo no, WA, false",
        "a.sh, sleep 30, TLE, false",
        "a.sh, kill $$, RTE, false",
        "submissions/wrong_answer/a.sh, echo no, WA, true"
    })
    void aCaseIsJudgedInOneRun(String name, String script, Verdict verdict, boolean passes) {
        work.withLimits("time_limit: 0.2")
                .withCase("2", "other", "ok")
                .write("p/" + name, "cat >&2; " + script)
                .write("p/other.sh", "");

        RunResult result = run(new Selection().solutions("a.sh").cases("2"), new RunRequest());

        assertThat(result.run().verdict()).isEqualTo(verdict);
        assertThat(result.passed()).isEqualTo(passes);
        assertThat(errors).hasToString("other\n");
    }

    @Test
    void theStreamsArriveWhileTheProgramRuns() {
        Path seen = work.root().resolve("seen");
        work.write(
                "p/a.sh",
                "echo waiting >&2; for i in $(seq 300); do [ -e '%s' ] && echo ok && exit; sleep 0.1; done"
                        .formatted(seen));
        OutputStream reader = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                Files.writeString(seen, "");
            }
        };

        assertThat(work.call(judge -> judge.run(new Selection(), new RunRequest().streams(output, reader), console))
                        .passed())
                .isTrue();
    }

    @Test
    void anExchangeAndAnOutputFileAreShownToo() {
        work.write("p/judge.yaml", "output_file: out.txt").write("p/a.sh", "echo ok >out.txt");
        run(new Selection(), new RunRequest());
        work.write("p/judge.yaml", "")
                .write("p/problem.yaml", "type: interactive")
                .write("p/output_validator/v.sh", "cat \"$1\"; read reply; exit 42")
                .write("p/a.sh", "read n; echo $n$n");

        assertThat(run(new Selection(), new RunRequest().input(work.file("p/1.ans")))
                        .passed())
                .isTrue();
        assertThat(output).hasToString("ok\nok\nokok\n");
    }

    @Test
    void whatIsAmbiguousOrMissingIsNamed() {
        work.write("p/a.sh", "").write("p/b.sh", "").withCase("2", "", "").write("q/judge.yaml", "");
        Selection one = new Selection().solutions("a.sh");

        assertThatThrownBy(() -> run(new Selection(), new RunRequest()))
                .hasMessageContaining("name one with Selection.problems: p, q");
        assertThatThrownBy(() -> run(new Selection().problems("p"), new RunRequest()))
                .hasMessageContaining("a.sh, b.sh");
        assertThatThrownBy(() -> run(one, new RunRequest())).hasMessageContaining("2 cases to choose from");
        assertThatThrownBy(() -> run(one, new RunRequest().input(work.file("none"))))
                .hasMessageContaining("no readable file");
        assertThatThrownBy(() -> run(one, new RunRequest().debug(0)))
                .hasMessageContaining("only Java can be debugged, and a.sh is in shell");
    }

    @Test
    void aDebuggerAttachesSeesLocalsAndMayTakeLongerThanTheLimit() throws Exception {
        work.withLimits("time_limit: 0.01")
                .write("p/Main.java", Workspace.java("String word = \"ok\";\nSystem.out.println(word);"));
        var result = CompletableFuture.supplyAsync(
                () -> run(new Selection(), new RunRequest().debug(0)), task -> new Thread(task).start());
        while (!console.text().contains("Attach") && !result.isDone()) {
            Thread.sleep(20);
        }
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(connector -> connector.name().endsWith("SocketAttach"))
                .findFirst()
                .orElseThrow();
        var arguments = socket.defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue(StringUtils.substringBetween(console.text(), "at address: ", "\n"));
        VirtualMachine jvm = socket.attach(arguments);
        var loading = jvm.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("Main");
        loading.enable();
        String word = null;
        while (word == null) {
            var events = jvm.eventQueue().remove();
            if (events.iterator().next() instanceof ClassPrepareEvent loaded) {
                jvm.eventRequestManager()
                        .createBreakpointRequest(
                                loaded.referenceType().locationsOfLine(3).get(0))
                        .enable();
            } else if (events.iterator().next() instanceof BreakpointEvent hit) {
                word = "" + hit.thread().frame(0).getValue(hit.thread().frame(0).visibleVariableByName("word"));
                Thread.sleep(1500);
            }
            events.resume();
        }

        assertThat(word).isEqualTo("\"ok\"");
        assertThat(result.join().run().verdict()).isEqualTo(Verdict.AC);
    }
}
