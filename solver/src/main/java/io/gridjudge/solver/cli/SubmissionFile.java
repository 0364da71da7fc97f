package io.gridjudge.solver.cli;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.pack.Submissions;
import io.gridjudge.solver.text.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;

/** The file that {@code pack} writes: whole, or not at all. */
final class SubmissionFile {
    private static final long MAX_PACKED_BYTES = 64 << 20;

    private final Path output;
    private final long limit;

    SubmissionFile(Arguments given) {
        output = Path.of(given.text(Flag.OUTPUT, "Main.java"));
        limit = given.number(Flag.LIMIT, 65_536, 0, Long.MAX_VALUE);
    }

    void writeWordPuzzle(DictionaryOptions dictionary) throws BadInputException {
        Lexicon lexicon = dictionary.read();
        long unfit = IntStream.range(0, lexicon.size())
                .filter(i -> !Submissions.fitsPuzzle(lexicon.word(i)))
                .count();
        if (unfit == lexicon.size()) {
            throw new BadInputException(
                    String.valueOf(dictionary.source),
                    "has no word that 25 letters of A to Z can spell; name another list");
        }
        if (unfit > 0) {
            System.err.println("Words left out, because 25 letters of A to Z cannot spell them: " + unfit);
        }
        write(Submissions.wordPuzzle(Submissions.puzzleWords(lexicon)));
    }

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
