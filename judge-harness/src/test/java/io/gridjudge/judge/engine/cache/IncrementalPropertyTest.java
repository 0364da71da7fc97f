package io.gridjudge.judge.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits a small repository at random, between calls and during them. */
class IncrementalPropertyTest {
    private static final int ROUNDS = 12;
    private static final List<String> WORDS = List.of("a\n", "b\n");

    /** Each file with the contents that it may have. Null stands for no file. */
    private static Map<String, List<String>> choices(Path root) {
        Map<String, List<String>> files = new TreeMap<>();
        for (String problem : List.of("p/", "q/")) {
            List.of("1.in", "1.ans", "2.in", "2.ans", "word").forEach(name -> files.put(problem + name, WORDS));
            files.put(problem + "plain.sh", List.of("cat", "echo a", "echo A", "exit 1"));
            files.put(problem + "reads.sh", List.of("cat \"${1#-w}\"", "cat extra"));
            files.put(
                    problem + "problem.yaml",
                    Arrays.asList(null, "validator_flags: case_sensitive", "limits: {code: 0.005}"));
            files.put(problem + "include/default/extra", Arrays.asList(null, "a", "b"));
        }
        files.put("q/built.txt2", List.of("cat \"${0%/*}/copy\"", "cat"));
        files.put(
                "q/input_validators/v.sh",
                List.of("exit 42", "exit 42 ", "grep -q . && exit 42", "grep -q a && exit 42"));
        files.put(
                "p/header.c",
                List.of("#include \"" + root + "/word.h\"\nint puts(const char*); int main(void) { puts(WORD); }"));
        files.put("../word.h", List.of("#define WORD \"a\"", "#define WORD \"b\"", "#error"));
        files.put("../copied", WORDS);
        return files;
    }

    private static void set(Workspace work, String file, String content) {
        if (content == null) {
            work.file(file).toFile().delete();
        } else {
            work.write(file, content);
        }
    }

    private static List<String> verdicts(Results results) {
        List<String> lines = new ArrayList<>();
        for (ProblemResult problem : results.problems()) {
            lines.add(problem.name() + " " + problem.error());
            problem.solutions()
                    .forEach(one -> lines.add(one.name() + " " + one.verdict() + " "
                            + one.cases().stream().map(CaseResult::verdict).toList()));
        }
        return lines;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void incrementalResultsEqualFreshOnes(long seed, @TempDir Path root) {
        Random random = new Random(seed);
        Workspace work = new Workspace(root);
        String built =
                "built: {extensions: [txt2], compile: [cp, '" + root + "/copied', copy], run: [sh, '${source}']}, ";
        work.write("judge.yaml", Workspace.SHELL.replace("{shell", "{" + built + "shell") + "limits: {time_limit: 20}");
        List.of("p", "q")
                .forEach(problem -> work.write(
                        problem + "/judge.yaml", "solutions: [{source: reads.sh, args: ['-w${problem}/word']}]"));
        Map<String, List<String>> choices = choices(root);
        List<String> files = List.copyOf(choices.keySet());
        Map<String, String> saved = new HashMap<>();
        files.forEach(file -> saved.put(file, choices.get(file).get(0)));
        saved.forEach((file, content) -> set(work, file, content));
        Supplier<String> edit = () -> {
            String file = files.get(random.nextInt(files.size()));
            saved.put(
                    file, choices.get(file).get(random.nextInt(choices.get(file).size())));
            set(work, file, saved.get(file));
            return file;
        };
        Selection incremental = new Selection().incremental(true);
        long reused = 0;

        try (Judge judge = Workspace.open(work.config());
                Judge fresh = Workspace.open(work.config())) {
            for (int round = 0; round < ROUNDS; round++) {
                IntStream.range(0, 3).forEach(i -> edit.get());
                Map<String, String> before = new HashMap<>(saved);
                List<String> edited = new ArrayList<>();
                Random timing = new Random(random.nextLong());
                var call = CompletableFuture.runAsync(() -> judge.verify(incremental));
                for (int i = 0; i < 6; i++) {
                    ThreadUtils.sleepQuietly(Duration.ofMillis(timing.nextInt(25)));
                    edited.add(edit.get());
                }
                call.exceptionally(halfSaved -> null).join();
                // An edit that is undone is the one that a key made at the start would miss.
                edited.stream().filter(file -> random.nextInt(4) > 0).forEach(file -> {
                    saved.put(file, before.get(file));
                    set(work, file, before.get(file));
                });

                Results results = judge.verify(incremental);

                assertThat(verdicts(results)).as("round " + round).isEqualTo(verdicts(fresh.verify()));
                reused += results.solutions()
                        .flatMap(one -> one.cases().stream())
                        .filter(CaseResult::reused)
                        .count();
            }
        }
        assertThat(reused).isGreaterThan(ROUNDS);
    }
}
