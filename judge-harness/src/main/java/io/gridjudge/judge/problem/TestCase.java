package io.gridjudge.judge.problem;

import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One input with its answer, and perhaps a folder of files that belong in the working directory.
 *
 * @param companions the other files beside it, such as {@code 1.hint} or {@code words.txt}, which a validator may look for
 * @param savedAnswer the answer as it was saved, where the other is a normalised copy
 */
public record TestCase(
        String name,
        Path input,
        Path answer,
        @Nullable Path files,
        List<Path> companions,
        CaseSettings settings,
        Path savedAnswer) {
    public TestCase(
            String name, Path input, Path answer, @Nullable Path files, List<Path> companions, CaseSettings settings) {
        this(name, input, answer, files, companions, settings, answer);
    }

    public void copyFilesTo(Path directory) throws IOException {
        if (files != null) {
            FileTrees.copyFollowingLinks(files, directory);
        }
    }
}
