package io.gridjudge.judge.author;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** The counterexample in the reports directory. */
public record CounterexampleFiles(Path directory) {
    private static final String INPUT = "counterexample.in";
    private static final String ANSWER = "counterexample.ans";

    /** An earlier run's files must not pass for this one's. */
    void clear() throws IOException {
        Files.deleteIfExists(directory.resolve(INPUT));
        Files.deleteIfExists(directory.resolve(ANSWER));
    }

    Path write(Path input, @Nullable Path answer) throws IOException {
        Files.createDirectories(directory);
        if (answer != null) {
            Files.copy(answer, directory.resolve(ANSWER), StandardCopyOption.REPLACE_EXISTING);
        }
        return Files.copy(input, directory.resolve(INPUT), StandardCopyOption.REPLACE_EXISTING);
    }
}
