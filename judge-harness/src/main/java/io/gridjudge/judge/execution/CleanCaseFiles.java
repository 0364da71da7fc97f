package io.gridjudge.judge.execution;

import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.process.WorkDirectory;
import io.gridjudge.judge.text.CleanText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Gives inputs and answers as clean files: the originals where they are clean, else copies, each made once. */
final class CleanCaseFiles {
    private record Cleaned(Path file, List<String> flaws) {}

    private final WorkDirectory workDirectory;
    private final Map<Path, Cleaned> files = new ConcurrentHashMap<>();

    CleanCaseFiles(WorkDirectory workDirectory) {
        this.workDirectory = workDirectory;
    }

    Path clean(Path file) throws IOException {
        try {
            return files.computeIfAbsent(file, this::inspect).file();
        } catch (UncheckedIOException e) {
            throw new IOException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    private Cleaned inspect(Path file) {
        try {
            List<String> flaws = CleanText.flaws(file);
            if (flaws.isEmpty()) {
                return new Cleaned(file, flaws);
            }
            Path copy = workDirectory.newPath("clean");
            CleanText.copy(file, copy);
            return new Cleaned(copy, flaws);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Other judges would hand on the input as it is, so its author should know. */
    Optional<String> warningFor(TestCase test) {
        return Optional.ofNullable(files.get(test.input()))
                .filter(input -> !input.flaws().isEmpty())
                .map(input -> test.name() + ".in has " + String.join(" and ", input.flaws())
                        + "; solutions got a clean copy. Save it as UTF-8, with LF after every line");
    }
}
