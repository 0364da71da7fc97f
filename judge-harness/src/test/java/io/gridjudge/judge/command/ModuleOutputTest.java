package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleOutputTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    private final Instant nextBuild = Instant.now().plusSeconds(7200);

    @TempDir
    private Path folder;

    private ModuleOutput output;

    @BeforeEach
    void build() throws IOException {
        Path classes = folder.resolve("target/classes");
        output = new ModuleOutput(
                write("pom.xml", ""),
                List.of(folder.resolve("src/main")),
                List.of(Map.entry(folder.resolve("src/main/resources"), classes)),
                folder.resolve("target"),
                classes);
        write("src/main/java/a/Sum.java", "right");
        write("src/main/resources/words.txt", "words");
        FileTime later = FileTime.from(Instant.now().plusSeconds(60));
        for (String built : List.of("a/Sum.class", "a/Sum$1.class", "a/Secondary.class", "words.txt")) {
            Files.setLastModifiedTime(write("target/classes/" + built, "built"), later);
        }
        assertThat(output.staleFileAfterCompiling(nextBuild)).isEmpty();
        Files.setLastModifiedTime(folder.resolve("target/judge-cache/outputs.properties"), later);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aSourceThatIsSavedUnchangedCostsNoRebuild() throws IOException {
        write("src/main/java/a/Sum.java", "right");

        output.removeUnlessFresh(nextBuild);

        assertThat(output.files()).hasSize(4);
    }

    @Test
    void anOlderSourceThatIsMovedIntoPlaceMakesItsClassesStale() throws IOException {
        Files.setLastModifiedTime(write("src/main/java/a/Sum.java", "wrong"), LONG_AGO);

        assertThat(output.staleFileAfterCompiling(nextBuild)).get().asString().endsWith(".class");
        output.removeUnlessFresh(nextBuild);
        assertThat(output.files()).isEmpty();
    }

    @Test
    void theCopyOfADeletedResourceIsStale() throws IOException {
        Files.delete(folder.resolve("src/main/resources/words.txt"));

        assertThat(output.staleFileAfterCompiling(nextBuild)).contains(folder.resolve("target/classes/words.txt"));
    }

    @Test
    void withoutARecordAFileWithoutASourceIsBuiltAnew() throws IOException {
        Files.delete(folder.resolve("target/judge-cache/outputs.properties"));
        Files.delete(folder.resolve("src/main/resources/words.txt"));

        output.removeUnlessFresh(nextBuild);

        assertThat(output.files()).isEmpty();
    }
}
