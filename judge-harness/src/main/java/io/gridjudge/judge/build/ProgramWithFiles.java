package io.gridjudge.judge.build;

import io.gridjudge.judge.process.Measurement;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A program that finds a copy of a folder's content in its working directory. */
record ProgramWithFiles(Program program, Path files) implements Program {
    @Override
    public List<List<String>> commands(long memoryKiB) {
        return program.commands(memoryKiB);
    }

    @Override
    public void copyFilesTo(Path directory) throws IOException {
        FileUtils.copyDirectory(
                files.toFile(),
                directory.toFile(),
                null,
                true,
                StandardCopyOption.COPY_ATTRIBUTES,
                StandardCopyOption.REPLACE_EXISTING);
    }

    @Override
    public boolean wasRefusedMemory(Measurement run, Path directory, Path errors) throws IOException {
        return program.wasRefusedMemory(run, directory, errors);
    }
}
