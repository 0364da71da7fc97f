package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.IOUtils.toInputStream;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.problem.Problem.IoFiles;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A problem that is about to be written. */
record ProblemDraft(Heading heading, Settings settings, List<Case> cases, List<Diagnostic> warnings) {
    static final ProblemDraft EMPTY = of(List.of(), List.of());

    /** What its origin says of it; each part may be empty. The folder's name is only a suggestion. */
    record Heading(String folderName, String title, String url) {}

    /** The site is empty if it is unknown. */
    record Settings(@Nullable Double seconds, @Nullable Double mebibytes, IoFiles ioFiles, String site) {
        static final Settings NONE = new Settings(null, null, IoFiles.STANDARD, "");
    }

    /** The name is the path below {@code data/}. */
    record Case(String name, IOSupplier<InputStream> input, IOSupplier<InputStream> answer) {
        static Case sample(int number, String input, String answer) {
            return new Case("sample/" + number, () -> toInputStream(input, UTF_8), () -> toInputStream(answer, UTF_8));
        }
    }

    static ProblemDraft of(List<Case> cases, List<Diagnostic> warnings) {
        return new ProblemDraft(new Heading("", "", ""), Settings.NONE, cases, warnings);
    }
}
