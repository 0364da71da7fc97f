package io.gridjudge.judge.engine.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The temporary files of one piece of work, removed when it is done. */
public final class RunFiles implements AutoCloseable {
    private final WorkDirectory workDirectory;
    private final List<Path> paths = new ArrayList<>();
    private final List<Path> pipes = new ArrayList<>();

    public RunFiles(WorkDirectory workDirectory) {
        this.workDirectory = workDirectory;
    }

    public Path newPath(String kind) {
        Path path = workDirectory.newPath(kind);
        paths.add(path);
        return path;
    }

    /** The program gets a copy of the input, since it could write to that as /dev/stdin. A pipe is yet to be made. */
    public ProcessSpec spec(List<String> command, Path input, ProcessSpec.Caps caps) throws IOException {
        Path directory = Files.createDirectory(newPath("case"));
        Path own = pipes.contains(input) ? input : Files.copy(input, newPath("input"));
        return new ProcessSpec(
                command, Environments.minimal(directory), directory, own, newPath("output"), newPath("errors"), caps);
    }

    public Path newPipe() {
        Path pipe = newPath("pipe");
        pipes.add(pipe);
        return pipe;
    }

    @Override
    public void close() {
        workDirectory.discard(paths);
    }
}
