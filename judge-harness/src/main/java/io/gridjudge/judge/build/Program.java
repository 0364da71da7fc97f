package io.gridjudge.judge.build;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A solution, a validator or a generator that is ready to run. */
public record Program(Launcher launcher, @Nullable Path files) {
    /** How a kind of language starts a program, and how it runs out of memory. */
    public interface Launcher {
        /** Returns the commands to try in turn, for as long as each needs too much memory. */
        List<List<String>> commands(long memoryKiB);

        boolean wasRefusedMemory(Measurement run, ProcessSpec spec) throws IOException;
    }

    public ProcessSpec spec(List<String> command, Path input, ProcessSpec.Caps caps, RunFiles runFiles)
            throws IOException {
        ProcessSpec spec = runFiles.spec(command, input, caps);
        if (files != null) {
            File target = spec.directory().toFile();
            FileUtils.copyDirectory(files.toFile(), target, null, true, COPY_ATTRIBUTES, REPLACE_EXISTING);
        }
        return spec;
    }
}
