package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.program.Program;
import io.gridjudge.judge.run.Environments;
import io.gridjudge.judge.run.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The scratch files of one piece of work, removed when it is done. */
final class Desk implements AutoCloseable {
    private final Scratch scratch;
    private final List<Path> paths = new ArrayList<>();

    Desk(Scratch scratch) {
        this.scratch = scratch;
    }

    Path newPath(String kind) {
        Path path = scratch.newPath(kind);
        paths.add(path);
        return path;
    }

    /** Gives a program a new working directory, and files for its output. */
    Launch launch(Program program, List<String> command, Path input, Launch.Caps caps) throws IOException {
        Path directory = Files.createDirectory(newPath("case"));
        program.furnish(directory);
        return new Launch(
                command, Environments.minimal(directory), directory, input, newPath("output"), newPath("errors"), caps);
    }

    static void addFilesOf(TestCase test, Launch launch) throws IOException {
        Path files = test.files();
        if (files != null) {
            PathUtils.copyDirectory(files.toRealPath(), launch.directory(), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @Override
    public void close() {
        scratch.discard(paths);
    }
}
