package io.gridjudge.judge.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.IOUtils.toInputStream;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.problem.Problem.IoFiles;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A problem that is about to be written. The folder's name is what its origin suggests, and may be empty. */
record ProblemDraft(
        String folderName,
        String title,
        @Nullable Double seconds,
        @Nullable Double mebibytes,
        IoFiles ioFiles,
        List<Case> cases,
        List<Diagnostic> warnings) {
    static final ProblemDraft EMPTY = of(List.of(), List.of());

    /** The name is the path below {@code data/}. */
    record Case(String name, IOSupplier<InputStream> input, IOSupplier<InputStream> answer) {
        static Case sample(int number, String input, String answer) {
            return new Case("sample/" + number, () -> toInputStream(input, UTF_8), () -> toInputStream(answer, UTF_8));
        }
    }

    static ProblemDraft of(List<Case> cases, List<Diagnostic> warnings) {
        return new ProblemDraft("", "", null, null, IoFiles.STANDARD, cases, warnings);
    }
}
