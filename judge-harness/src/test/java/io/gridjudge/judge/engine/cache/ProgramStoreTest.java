package io.gridjudge.judge.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.sandbox.NeedsBubblewrap;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.FileStamp;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramStoreTest {
    private Workspace work;
    private Path store;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
        store = work.buildDirectory().resolve("judge-cache/programs");
    }

    private CaseResult judged() {
        Results results = Workspace.call(work.config().cacheDirectory(store.getParent()), Judge::verify);
        CaseResult run = Workspace.only(results).cases().get(0);
        assertThat(run.reused()).isFalse();
        return run;
    }

    /** A build that is made again is a new file. */
    private List<Object> builds() {
        return Files.exists(store)
                ? FileTrees.files(store).stream()
                        .map(file -> FileStamp.of(file).attributes().get("fileKey"))
                        .toList()
                : List.of();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.c    | int puts(const char*); int main() { puts("ok"); }
            A.java | class A { public static void main(String[] a) { System.out.println("ok"); } }
            """)
    void aProgramIsCompiledOnceUntilItChanges(String file, String source) {
        work.write("p/" + file, source);
        judged();
        List<Object> first = builds();
        assertThat(judged().verdict()).isEqualTo(Verdict.AC);
        assertThat(builds()).hasSize(1).isEqualTo(first);
        work.write("p/" + file, source.replace("ok", "no"));
        assertThat(judged().verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aHeaderAnywhereAndAnOptionCount() {
        work.write("../word.h", "#ifndef WORD\n#define WORD \"ok\"\n#endif")
                .write("p/a.c", "#include \"" + work.root() + "/word.h\"\n" + Workspace.c("puts(WORD);"));
        assertThat(judged().verdict()).isEqualTo(Verdict.AC);
        work.write("../word.h", "#ifndef WORD\n#define WORD \"no\"\n#endif");
        assertThat(judged().verdict()).isEqualTo(Verdict.WA);
        work.write("p/judge.yaml", "languages: {c: {compile_options: ['-DWORD=\"ok\"']}}");
        assertThat(judged().verdict()).isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                | __FILE__
            '-DOWN="${dir}"'                  | OWN
            '-Wl,-O1'                         | "/"
            """)
    void whatDependsOnItsFolderOrOnUnknownInputsIsNotKept(String option, String path) {
        work.write("p/judge.yaml", "languages: {c: {compile_options: ['" + (option.isEmpty() ? "-w" : option) + "']}}")
                .write("p/a.c", Workspace.c("puts(access(" + path + ", R_OK) ? \"gone\" : \"ok\");"));
        assertThat(judged().verdict()).isEqualTo(Verdict.AC);
        assertThat(builds()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"link/a.h", "chain/a.h", "folder/a.h"})
    void aHeaderWhosePathIsRedirectedDuringTheBuildIsNotVouchedFor(String header) throws IOException {
        Path root = work.write("old/a.h", "1")
                .write("new/a.h", "2")
                .write("folder/a.h", "1")
                .write("other/a.h", "2")
                .file("");
        Files.createSymbolicLink(root.resolve("link"), Path.of("old"));
        Files.createSymbolicLink(root.resolve("chain"), Path.of("link"));
        List<Path> read = List.of(root.resolve(header));
        FileKeys before = new FileKeys(store, Instant.now());
        FileKeys during = new FileKeys(store, Instant.now());
        work.write("unrelated", "");
        assertThat(before.areUntouched(before.of(read.get(0)), read)).isTrue();

        ThreadUtils.sleepQuietly(FileStamp.CLOCK_LAG);
        Files.move(
                Files.createSymbolicLink(root.resolve("next"), Path.of("new")),
                root.resolve("link"),
                StandardCopyOption.ATOMIC_MOVE);
        Files.move(root.resolve("folder"), root.resolve("gone"));
        Files.move(root.resolve("other"), root.resolve("folder"));

        assertThat(during.areUntouched(during.of(read.get(0)), read)).isFalse();
    }

    @Test
    void aDamagedBuildIsMadeAgain() throws IOException {
        work.write("p/a.c", Workspace.c("puts(\"ok\");"));
        judged();
        Path file = FileTrees.files(store).get(0);
        byte[] whole = Files.readAllBytes(file);
        byte[] flipped = whole.clone();
        flipped[whole.length - 30] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length - 4), new byte[0])) {
            Files.write(file, damaged);
            assertThat(judged().verdict()).isEqualTo(Verdict.AC);
            assertThat(Files.readAllBytes(file)).isNotEqualTo(damaged);
        }
    }

    @Test
    void twoJudgesShareIt() {
        work.write("p/a.c", Workspace.c("puts(\"ok\");"));
        assertThat(Stream.of(1, 2, 3).parallel().map(judge -> judged().verdict()))
                .containsOnly(Verdict.AC);
        assertThat(builds()).hasSize(1);
    }

    @Test
    @NeedsBubblewrap
    void aConfinedProgramCannotWriteToIt() {
        work.write("p/judge.yaml", "solutions: [{source: a.c, args: ['${build}']}]")
                .write("p/a.c", Workspace.c("puts(fopen(\"" + store + "/mine\", \"w\") ? \"no\" : \"ok\");"));
        Results results =
                Workspace.call(work.config().cacheDirectory(store.getParent()).sandbox(Sandbox.ON), Judge::verify);
        assertThat(Workspace.only(results).verdict()).isEqualTo(Verdict.AC);
        assertThat(builds()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"2, 1000", "10, 25"})
    void theBuildsThatWereUsedLastStay(int maxBuilds, int maxBytes) throws IOException {
        Files.createDirectories(store);
        for (String name : List.of(
                "1".repeat(64) + ".build", "2".repeat(64) + ".build", "3".repeat(64) + ".build", "0 mine.build")) {
            Files.write(store.resolve(name), new byte[10]).toFile().setLastModified(1000L * name.charAt(0));
        }
        ProgramStore.trim(store, maxBuilds, maxBytes);
        assertThat(FileTrees.files(store))
                .extracting(file -> file.getFileName().toString().charAt(0))
                .containsExactly('0', '2', '3');
    }
}
