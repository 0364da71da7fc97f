package io.gridjudge.judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutablesTest {
    @Test
    void windowsTakesTheScriptThatItCanStart(@TempDir Path folder) throws IOException {
        for (String name : List.of("kotlinc", "kotlinc.cmd")) {
            Files.createFile(folder.resolve(name)).toFile().setExecutable(true);
        }
        assertThat(Executables.at(folder.resolve("kotlinc"), true)).contains(folder.resolve("kotlinc.cmd"));
        assertThat(Executables.at(folder.resolve("kotlinc.cmd"), true)).contains(folder.resolve("kotlinc.cmd"));
        assertThat(Executables.at(folder.resolve("kotlinc"), false)).contains(folder.resolve("kotlinc"));
    }
}
