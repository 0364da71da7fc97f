package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Workspace;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageImportTest {
    private static final int LINK_MODE = 0xA1FF;
    private static final int EXECUTABLE_MODE = 0x81ED;
    private final Lines console = new Lines();
    // A text that starts with an arrow is a link's target.
    private final Map<String, String> entries = new LinkedHashMap<>();
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private void addPackage(String top) {
        entries.put(top + "problem.yaml", "name: Double");
        entries.put(top + ".timelimit", "17");
        entries.put(top + "data/secret/1.in", "2\n");
        entries.put(top + "data/secret/1.ans", "4\n");
        entries.put(top + "submissions/accepted/a.py", "#!/usr/bin/env python3\nprint(2 * int(input()))");
    }

    private Path zip(String name) throws IOException {
        Path file = work.root().resolve(name);
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
            for (Map.Entry<String, String> given : entries.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(given.getKey());
                entry.setMethod(ZipArchiveEntry.STORED);
                if (given.getValue().matches("(?s)(->|#!).*")) {
                    entry.setUnixMode(given.getValue().startsWith("->") ? LINK_MODE : EXECUTABLE_MODE);
                }
                zip.putArchiveEntry(entry);
                zip.write(given.getValue().replaceFirst("^->", "").getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return file;
    }

    private void make(String name, Path from) {
        Workspace.call(new JudgeConfig(work.file("")), judge -> judge.newProblem(name, from, console));
    }

    private void assertRefused(Path zip, String cause) {
        assertThatThrownBy(() -> make("new/p", zip))
                .isInstanceOf(JudgeException.class)
                .hasMessageContainingAll("" + zip.getFileName(), cause);
        assertThat(work.root().toFile().list()).containsExactly("" + zip.getFileName());
    }

    @ParameterizedTest
    @CsvSource({"double.kpp, '', double", "download.zip, twice/, twice", "all.ZIP, ./contest/b/, b"})
    void aPackageIsImportedWholeWithOrWithoutATopFolder(String archive, String top, String name) throws IOException {
        addPackage(top);
        entries.put("__MACOSX/" + top + "._problem.yaml", "");
        entries.put(top + "data/sample/1.in", "->../secret/1.in");
        entries.put(top + "data/sample/1.ans", "->../secret/1.ans");
        entries.put(top + "notes", "->absent");
        work.write(".templates/Main.java", "");

        make(null, zip(archive));

        assertThat(console.text())
                .contains("with 2 cases and 1 solution", "lead nowhere: " + top.replace("./", "") + "notes");
        assertThat(work.file(name).toFile().list())
                .containsExactlyInAnyOrder("problem.yaml", "judge.yaml", ".timelimit", "data", "submissions");
        assertThat(work.file(name + "/submissions/accepted/a.py")).isExecutable();
        assertThat(Files.isSymbolicLink(work.file(name + "/data/sample/1.in"))).isFalse();
        assertThat(Workspace.assertAsExpected(work.judge())).containsOnlyKeys("accepted/a.py");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ../escaped      | x                | points outside
        up              | ->..             | the link up points outside
        data/all        | ->/              | points outside
        data/secret/top | ->../..          | leads in a circle
        data            | ->submissions    | clashes with another
        problem.yaml/x  | x                | clashes with another
        ./problem.yaml  | name: Again      | clashes with another
        """)
    void anEntryThatLeadsAstrayIsRefusedAndLeavesNothing(String name, String content, String cause) throws IOException {
        addPackage("");
        entries.put(name, content);

        assertRefused(zip("p.zip"), cause);
    }

    @Test
    void linksCannotLeadOutTogether() throws IOException {
        addPackage("");
        entries.put("data/secret/top", "->../..");
        entries.put("out", "->data/secret/top/..");

        assertRefused(zip("p.zip"), "the link out points outside");
    }

    @Test
    void anotherJudgesSettingsBesideCasesMakeNoPackage() throws IOException {
        entries.putAll(
                Map.of("problem.xml", "<problem/>", "problem.yaml", "title: A", "data/1.in", "", "data/1.out", ""));

        make("p", zip("p.zip"));

        assertThat(console.text()).contains("with 1 case", "Left out, as part of no case: problem.xml, problem.yaml");
    }

    @Test
    void linksThatLeadToEachOthersFoldersAreACircle() throws IOException {
        entries.putAll(Map.of("a/link", "->../b", "b/link", "->../a"));

        assertRefused(zip("p.zip"), "leads in a circle");
    }

    @Test
    void severalPackagesAreNamed() throws IOException {
        addPackage("a/");
        addPackage("b/");

        assertRefused(zip("p.zip"), "holds 2 problems: a/, b/");
    }

    @Test
    void tooManyEntriesAreRefused() throws IOException {
        IntStream.rangeClosed(0, ImportLimits.MAX_FILES).forEach(number -> entries.put(number + ".in", ""));

        assertRefused(zip("p.zip"), "holds more than");
    }

    @Test
    void aZipThatWouldUnpackToTooMuchIsRefused() throws IOException {
        addPackage("");
        Path zip = zip("p.zip");
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip)).order(ByteOrder.LITTLE_ENDIAN);
        // The size lies 24 bytes after the mark of each record of the directory.
        Pattern.compile("PK\1\2")
                .matcher(Files.readString(zip, ISO_8859_1))
                .results()
                .forEach(mark -> bytes.putInt(mark.start() + 24, 1 << 30));

        assertRefused(Files.write(zip, bytes.array()), "more than 4 GiB");
    }

    @Test
    void aDamagedZipIsRefused() throws IOException {
        addPackage("");
        Path zip = zip("p.kpp");
        String whole = Files.readString(zip, ISO_8859_1);

        assertRefused(
                Files.writeString(zip, whole.replace("Double", "Treble"), ISO_8859_1), "cannot unpack problem.yaml");
        assertRefused(
                Files.writeString(zip, whole.substring(0, whole.length() / 2), ISO_8859_1), "is not a whole zip file");
    }

    @Test
    void aPackageThatCannotBeJudgedIsKeptWithTheReason() throws IOException {
        addPackage("");
        entries.put("problem.yaml", "type: submit-answer");

        make("p", zip("p.zip"));

        assertThat(console.text()).contains("cannot be judged yet", "submit-answer");
        assertThat(work.file("p/data/secret/1.in")).exists();
    }
}
