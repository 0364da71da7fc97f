package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.text.CleanText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Gives inputs and answers as clean files: the originals where they are clean, else copies, each made once. */
final class CaseFiles {
    private record Cleaned(Path file, List<String> flaws) {}

    private final Scratch scratch;
    private final Map<Path, Cleaned> files = new ConcurrentHashMap<>();

    CaseFiles(Scratch scratch) {
        this.scratch = scratch;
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
            Path copy = scratch.newPath("clean");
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
