package io.gridjudge.judge.author;

import io.gridjudge.judge.check.Excerpts;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What one solution made of an input. The file exists only if the run ended well. */
record SolutionOutput(Solution solution, Verdict verdict, String message, Path file) {
    boolean accepted() {
        return verdict == Verdict.AC;
    }

    /** Returns the start of the output, or else how the run ended. */
    String describe() throws IOException {
        if (!Files.exists(file)) {
            return verdict + ": " + message;
        }
        return Files.size(file) == 0 ? "(no output)" : Excerpts.head(file).text();
    }
}
