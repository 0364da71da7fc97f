package io.gridjudge.judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchivesTest {
    @Test
    void anArchiveIsWrittenOnceAndADamagedOneDoesNoHarm(@TempDir Path folder) throws Exception {
        assumeTrue(System.getProperty("java.vm.info").contains("sharing"));
        List<Path> classPath = List.of(HelperPool.locationOf(StringUtils.class));
        ClassArchives archives = new ClassArchives(folder);
        IOFunction<List<String>, Integer> runJavac = flags -> {
            ProcessBuilder java = new ProcessBuilder(System.getProperty("java.home") + "/bin/java");
            java.command().addAll(flags);
            java.command().addAll(List.of("-cp", "" + classPath.get(0), "com.sun.tools.javac.Main", "-version"));
            return java.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join()
                    .exitValue();
        };

        archives.noteUse(HelperPool.Kind.COMPILER);
        assertThat(runJavac.apply(archives.flagsFor(HelperPool.Kind.COMPILER, classPath)))
                .isZero();
        assertThat(archives.flagsFor(HelperPool.Kind.COMPILER, classPath)).isEmpty();
        archives.finish();

        File archive = folder.toFile().listFiles()[0];
        assertThat(archives.flagsFor(HelperPool.Kind.COMPILER, classPath)).contains("-XX:SharedArchiveFile=" + archive);
        byte[] bytes = Files.readAllBytes(archive.toPath());
        Arrays.fill(bytes, bytes.length / 8, bytes.length / 2, (byte) 7);
        for (byte[] damaged : List.of(bytes, Arrays.copyOf(bytes, bytes.length / 2), new byte[0])) {
            Files.delete(archive.toPath());
            Files.write(archive.toPath(), damaged);
            assertThat(runJavac.apply(archives.flagsFor(HelperPool.Kind.COMPILER, classPath)))
                    .isZero();
        }
    }
}
