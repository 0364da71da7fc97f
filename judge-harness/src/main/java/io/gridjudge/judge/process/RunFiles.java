package io.gridjudge.judge.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The temporary files of one piece of work, removed when it is done. */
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

    public ProcessSpec spec(List<String> command, Path input, ProcessSpec.Caps caps) throws IOException {
        Path directory = Files.createDirectory(newPath("case"));

        return new ProcessSpec(
                command, Environments.minimal(directory), directory, input, newPath("output"), newPath("errors"), caps);
    }

    @Override
    public void close() {
        workDirectory.discard(paths);
    }
}
