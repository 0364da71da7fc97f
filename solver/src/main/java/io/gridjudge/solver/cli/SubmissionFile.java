package io.gridjudge.solver.cli;

import io.gridjudge.solver.pack.Submissions;
import io.gridjudge.solver.text.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.UUID;
import picocli.CommandLine.Option;

/** The file that {@code pack} writes: whole, or not at all. */
final class SubmissionFile {
    private static final long MAX_PACKED_BYTES = 64 << 20;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write. Default: Main.java.")
    Path output = Path.of("Main.java");

    @Option(names = "--limit", paramLabel = "BYTES", description = "The largest size allowed. Default: 65536.")
    long limit = 65_536;

    void write(String source) throws BadInputException {
        if (source.length() > limit) {
            throw new BadInputException(
                    output.toString(),
                    String.format(
                            Locale.ROOT,
                            "not written: it would have %d bytes, and the limit is %d; use fewer words, or raise --limit",
                            source.length(),
                            limit));
        }
        if (Files.exists(output) && !Files.isRegularFile(output)) {
            throw new BadInputException(output.toString(), "is not a plain file; name one, such as Main.java");
        }
        Path partial = output.resolveSibling(output.getFileName() + "." + UUID.randomUUID() + ".part");
        try {
            if (Files.exists(output) && !isPacked(output)) {
                throw new BadInputException(
                        output.toString(),
                        "would be lost, since pack did not write it; move or delete it, or name another file with -o");
            }
            Files.createDirectories(output.toAbsolutePath().resolveSibling(""));
            Files.move(Files.writeString(partial, source), output, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            partial.toFile().delete();
            throw new BadInputException(
                    output.toString(), "cannot be written; check its folder's rights and free space");
        }
        System.err.println("Wrote " + output + ": " + source.length() + " of " + limit + " bytes");
    }

    /** An empty file, as from mktemp, has nothing to lose. */
    private static boolean isPacked(Path file) throws IOException {
        long size = Files.size(file);
        return size == 0
                || (size <= MAX_PACKED_BYTES
                        && Submissions.isSubmission(Files.readString(file, StandardCharsets.ISO_8859_1)));
    }
}
