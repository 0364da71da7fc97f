package io.gridjudge.judge.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;

/** Writes a new problem's folder, whole or not at all. */
final class ProblemWriter {
    /** Far above any contest's data, and low enough that a zip cannot fill the disk. */
    private static final long MAX_BYTES = 4L << 30;

    private static final String PROBLEM_YAML = """
            name: %s
            # A limit that is commented out has its default.
            limits:
              %s  # seconds of CPU time for each case
              %s  # MiB
              # output: 8  # MiB
              # code: 64  # KiB of source; no limit by default

            # White space and case are ignored unless flags say otherwise.
            # validator_flags: case_sensitive float_tolerance 1e-6
            """;

    private static final String MAIN = """
            import java.io.*;
            import java.util.*;

            public class Main {
                public static void main(String[] args) throws IOException {
                    BufferedReader in = new BufferedReader(new InputStreamReader(%s));
                    PrintWriter out = new PrintWriter(new BufferedOutputStream(%s));

                    // Read with in.readLine(), and answer with out.println(...).

                    out.close();
                }
            }
            """;

    private final Path staging;
    private long bytesLeft = MAX_BYTES;

    private ProblemWriter(Path staging) {
        this.staging = staging;
    }

    /** The folder must be absent or empty. */
    static void write(ProblemDraft draft, Path folder, boolean withMain) throws IOException {
        AtomicFiles.create(folder, hidden -> {
            new ProblemWriter(Files.createDirectory(hidden))
                    .fill(draft, String.valueOf(folder.getFileName()), withMain);
            Files.deleteIfExists(folder);
        });
    }

    private void fill(ProblemDraft draft, String name, boolean withMain) throws IOException {
        Files.writeString(
                staging.resolve("problem.yaml"),
                PROBLEM_YAML.formatted(
                        quoted(draft.title().isEmpty() ? name : draft.title()),
                        draft.seconds() == null
                                ? "# time_limit: 2"
                                : "time_limit: " + Quantities.score(draft.seconds()),
                        draft.mebibytes() == null
                                ? "# memory: 256"
                                : "memory: " + Quantities.score(draft.mebibytes())));
        String input = draft.ioFiles().inputFile();
        String output = draft.ioFiles().outputFile();
        if (input != null || output != null) {
            Files.writeString(
                    staging.resolve("judge.yaml"),
                    (input == null ? "" : "input_file: " + quoted(input) + "\n")
                            + (output == null ? "" : "output_file: " + quoted(output) + "\n"));
        }
        if (withMain) {
            Files.writeString(
                    staging.resolve("Main.java"),
                    MAIN.formatted(
                            input == null ? "System.in" : "new FileInputStream(" + quoted(input) + ")",
                            output == null ? "System.out" : "new FileOutputStream(" + quoted(output) + ")"));
        }
        for (ProblemDraft.Case test : draft.cases()) {
            copy(test.input(), test.name() + ".in");
            copy(test.answer(), test.name() + ".ans");
        }
    }

    /** Returns a literal that both YAML and Java read back. */
    private static String quoted(String text) {
        return '"' + ControlChars.escape(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private void copy(ProblemDraft.Content content, String name) throws IOException {
        Path target = staging.resolve("data").resolve(name);
        if (Files.exists(target)) {
            throw new JudgeException("two cases would be named " + name + "; rename one of them");
        }
        Path raw = staging.resolve(".raw");
        try (InputStream in = content.open();
                OutputStream out = Files.newOutputStream(raw)) {
            bytesLeft -= IOUtils.copyLarge(in, out, 0, bytesLeft);
        } catch (IOException e) {
            throw new JudgeException("cannot copy " + name + " (" + e.getMessage()
                    + "); check that its source is whole, and the free space");
        }
        if (bytesLeft == 0) {
            throw new JudgeException("the cases take more than 4 GiB; bring in fewer");
        }
        PathUtils.createParentDirectories(target);
        CleanText.copy(raw, target);
        Files.delete(raw);
    }
}
