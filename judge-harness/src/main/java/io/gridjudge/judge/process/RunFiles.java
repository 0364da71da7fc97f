package io.gridjudge.judge.process;

import io.gridjudge.judge.build.Program;
import io.gridjudge.judge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The scratch files of one piece of work, removed when it is done. */
public final class RunFiles implements AutoCloseable {
    private final WorkDirectory workDirectory;
    private final List<Path> paths = new ArrayList<>();

    public RunFiles(WorkDirectory workDirectory) {
        this.workDirectory = workDirectory;
    }

    public Path newPath(String kind) {
        Path path = workDirectory.newPath(kind);
        paths.add(path);
        return path;
    }

    /** Gives a program a new working directory, and files for its output. */
    public ProcessSpec spec(Program program, List<String> command, Path input, ProcessSpec.Caps caps)
            throws IOException {
        Path directory = Files.createDirectory(newPath("case"));
        program.copyFilesTo(directory);
        return new ProcessSpec(
                command, Environments.minimal(directory), directory, input, newPath("output"), newPath("errors"), caps);
    }

    public static void addFilesOf(TestCase test, ProcessSpec spec) throws IOException {
        Path files = test.files();
        if (files != null) {
            PathUtils.copyDirectory(files.toRealPath(), spec.directory(), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @Override
    public void close() {
        workDirectory.discard(paths);
    }
}
