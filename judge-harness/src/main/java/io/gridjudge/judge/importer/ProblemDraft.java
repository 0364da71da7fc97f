package io.gridjudge.judge.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.problem.IoFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem that is about to be written.
 *
 * @param folderName what its origin suggests as the folder's name; empty if nothing
 */
record ProblemDraft(
        String folderName,
        String title,
        @Nullable Double seconds,
        @Nullable Double mebibytes,
        IoFiles ioFiles,
        List<Case> cases,
        List<Diagnostic> warnings) {
    interface Content {
        InputStream open() throws IOException;

        static Content of(String text) {
            return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
        }
    }

    /** The name is the path below {@code data/}. */
    record Case(String name, Content input, Content answer) {
        static Case sample(int number, String input, String answer) {
            return new Case("sample/" + number, Content.of(input), Content.of(answer));
        }
    }

    static ProblemDraft of(List<Case> cases, List<Diagnostic> warnings) {
        return new ProblemDraft("", "", null, null, new IoFiles(null, null), cases, warnings);
    }
}
