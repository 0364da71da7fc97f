package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/** The files or folders that were made, and the inputs that were refused or that break a solution. */
public record AuthoringResult(List<Path> files, List<Diagnostic> failures) implements Outcome {
    @Override
    public List<Diagnostic> errors() {
        return List.of();
    }
}
