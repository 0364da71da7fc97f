package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.text.CleanText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Gives inputs and answers as clean files: the originals where they are clean, else copies, each made once. */
public final class CleanCaseFiles {
    private record Cleaned(Path file, List<String> flaws) {}

    private final WorkDirectory workDirectory;
    private final Map<Path, Cleaned> files = new ConcurrentHashMap<>();

    CleanCaseFiles(WorkDirectory workDirectory) {
        this.workDirectory = workDirectory;
    }

    TestCase clean(TestCase test) {
        Path input = clean(test.input());
        Path answer = clean(test.answer());
        return new TestCase(
                test.name(), input, answer, test.files(), test.companions(), test.settings(), test.savedAnswer());
    }

    private Path clean(Path file) {
        Path clean = files.computeIfAbsent(file, this::inspect).file();
        // A search goes through more files than are worth remembering.
        if (clean.equals(file) && file.startsWith(workDirectory.root)) {
            files.remove(file);
        }
        return clean;
    }

    private Cleaned inspect(Path file) {
        try {
            List<String> flaws = CleanText.flaws(file);
            return new Cleaned(flaws.isEmpty() ? file : workDirectory.cleanCopy(file), flaws);
        } catch (IOException e) {
            throw JudgeException.of(e).at(file);
        }
    }

    /** Other judges would hand on the input as it is, so its author should know. */
    public Optional<Diagnostic> warningFor(TestCase test) {
        Cleaned input = files.get(test.input());
        if (input == null || input.flaws().isEmpty()) {
            return Optional.empty();
        }
        String message = (test.input().toString().endsWith(".in")
                        ? test.name() + ".in"
                        : test.input().getFileName()) + " has " + String.join(" and ", input.flaws)
                + "; solutions got a clean copy";
        return Optional.of(Diagnostic.warning(message, "save it as UTF-8, with LF after every line"));
    }
}
