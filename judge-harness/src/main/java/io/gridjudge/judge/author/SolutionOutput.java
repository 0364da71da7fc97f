package io.gridjudge.judge.author;

import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.text.Excerpt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What one solution made of an input. The output exists only if the run ended well. */
record SolutionOutput(Solution solution, CaseResult result, Path output) {
    /** Returns the start of the output, or else how the run ended. */
    String account() throws IOException {
        if (!Files.exists(output)) {
            return result.verdict() + ": " + result.message();
        }
        return Files.size(output) == 0 ? "(no output)" : Excerpt.head(output).text();
    }
}
