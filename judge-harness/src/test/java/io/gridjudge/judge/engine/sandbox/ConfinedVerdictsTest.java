package io.gridjudge.judge.engine.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A sandbox changes no verdict, message or figure of a program that keeps to itself. */
@NeedsBubblewrap
class ConfinedVerdictsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        // bwrap cannot mount on a link.
        Path link = Files.createSymbolicLink(folder.resolve("the link"), Files.createDirectory(folder.resolve("real")));
        work = new Workspace(link).withLimits("time_limit: 20, memory: 128, output: 1");
    }

    private Results judge(Sandbox mode) {
        Results results = Workspace.call(work.config().sandbox(mode), Judge::verify);
        assertThat(results.errors()).isEmpty();
        assertThat(results.solutions()).isNotEmpty().allMatch(one -> one.confined() == (mode == Sandbox.ON));
        return results;
    }

    private static Map<String, CaseResult> runsOf(Results results) {
        return results.solutions()
                .flatMap(one -> one.cases().stream())
                .collect(Collectors.toMap(CaseResult::name, run -> run));
    }

    @Test
    void everyWayToEndReadsTheSame() {
        work.write("p/a.c", Workspace.c("""
                int way = 0;
                scanf("%d", &way);
                if (way == 1) abort();
                if (way == 2) return *(volatile int*) 0;
                if (way == 3) return 139;
                if (way == 4) raise(SIGTERM);
                if (way == 5) raise(SIGQUIT);
                if (way == 6) { fputs("bwrap: No permissions\\n", stderr); return 1; }
                if (way == 7) return 127;
                if (way == 8) for (FILE* file = fopen("big", "w");;) fputs("text", file);
                if (way == 9) for (;;) puts("text");
                puts("ok");
                """));
        IntStream.rangeClosed(1, 9).forEach(way -> work.withCase("way" + way, "" + way, "ok"));
        List<String> confined = runsOf(judge(Sandbox.ON)).values().stream()
                .map(CaseResult::describe)
                .toList();
        assertThat(confined)
                .containsExactlyInAnyOrderElementsOf(runsOf(judge(Sandbox.OFF)).values().stream()
                        .map(CaseResult::describe)
                        .toList())
                .contains("RTE on way1: ended by SIGABRT (aborted)");
    }

    @Test
    void timeAndMemoryAreMeasuredAlsoOfWhatIsLeftBehindOrStopped() {
        work.write("p/a.c", Workspace.c("""
                int way = getchar(), done[2];
                pipe(done);
                if (way == 'c' && fork()) return read(done[0], &way, 1) != 1 || !puts("ok");
                while (clock() < CLOCKS_PER_SEC / 4) {}
                size_t size = way == 'h' ? 1 << 30 : 64 << 20;
                volatile char* held = malloc(size);
                for (size_t i = 0; i < size; i += 4096) held[i] = 1;
                if (way == 'c') write(done[1], "", 1), sleep(30);
                puts("ok");
                """)).withCase("child", "c", "ok").withCase("hoard", "h", "ok");
        Results results = judge(Sandbox.ON);
        assertThat(results.problems().get(0).warnings()).isEmpty();
        assertThat(runsOf(results)).allSatisfy((name, run) -> {
            assertThat(run.verdict()).isEqualTo(name.equals("hoard") ? Verdict.MLE : Verdict.AC);
            assertThat(run.cpuMillis()).isBetween(240.0, 5000.0);
            assertThat(run.peakKiB()).isBetween(64L << 10, name.equals("hoard") ? 1L << 20 : 70L << 10);
        });
    }

    @ParameterizedTest
    @EnumSource
    void anInteractiveSolutionCanCloseItsOutputAndListenOn(Meter meter) {
        work.write("p/problem.yaml", "type: interactive\nlimits: {time_limit: 5}")
                .write("p/output_validator/v.sh", "echo 7; said=$(cat); echo bye; [ $said = 8 ] && exit 42; exit 43")
                .write("p/submissions/accepted/a.sh", "read n; echo $((n + 1)); exec >&-; read last; [ $last = bye ]")
                .write("p/submissions/wrong_answer/a.sh", "echo 0");
        assertThat(Workspace.assertAsExpected(
                        Workspace.call(work.config().meter(meter).sandbox(Sandbox.ON), Judge::verify)))
                .hasSize(2);
    }

    @Test
    void filesHelpersAndTheClassPathAreThere() {
        work.write(
                        "p/judge.yaml",
                        "input_file: in.txt\noutput_file: out.txt\nsolutions: [{main: " + Copies.class.getName() + "}]")
                .write("p/1.files/word", "ok")
                .write("lib/word.h", "#define WORD \"ok\"")
                .write("p/a.c", "#include \"../lib/word.h\"\n" + Workspace.c("fputs(WORD, fopen(\"out.txt\", \"w\"));"))
                .write("p/b.sh", "[ $(cat in.txt) = in ] && cp word out.txt");
        assertThat(judge(Sandbox.ON).solutions()).hasSize(3).allMatch(one -> one.verdict() == Verdict.AC);
    }

    public static final class Copies {
        public static void main(String[] args) throws IOException {
            Files.copy(Path.of("word"), Path.of("out.txt"));
        }
    }

    @Test
    void javaWithOptionsIsCompiledByAJavacOfItsOwn() {
        work.write("judge.yaml", "languages: {java: {compile_options: [-implicit:class]}}")
                .write("p/Main.java", Workspace.java("System.out.println(\"ok\");"));
        Workspace.assertAsExpected(judge(Sandbox.ON));
    }
}
