package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/** The files or folders that were made. Its failures are the inputs that were refused, or that break a solution. */
public interface AuthoringResult extends Outcome {
    /** Returns one that holds nothing more. */
    static AuthoringResult of(List<Path> files, List<Diagnostic> failures) {
        record Made(List<Path> files, List<Diagnostic> failures) implements AuthoringResult {}
        return new Made(List.copyOf(files), List.copyOf(failures));
    }

    /** Returns what was made. */
    List<Path> files();

    @Override
    default List<Diagnostic> errors() {
        return List.of();
    }
}
