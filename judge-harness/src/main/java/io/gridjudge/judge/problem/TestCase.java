package io.gridjudge.judge.problem;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** One input with its answer, and perhaps a folder of files that belong in the working directory. */
public record TestCase(
        String name, Path input, Path answer, @Nullable Path files, CaseSettings settings) {

    public void copyFilesTo(Path directory) throws IOException {
        if (files != null) {
            PathUtils.copyDirectory(files.toRealPath(), directory, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
