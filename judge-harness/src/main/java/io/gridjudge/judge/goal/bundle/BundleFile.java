package io.gridjudge.judge.goal.bundle;

import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.OwnFiles;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A bundle ends in a line with a checksum of the rest. So it is known wherever it lies, and so is an edit to it. */
final class BundleFile {

    private static final String SIGNATURE = "// GridJudge bundle ";
    private static final int CHECKSUM_DIGITS = 8;

    private BundleFile() {}

    static String signed(String text) {
        return text + SIGNATURE + Digests.of(text).substring(0, CHECKSUM_DIGITS) + "\n";
    }

    /** Fails for any file but a bundle as it was written. */
    static void requireReplaceable(Path file) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isAsWritten(file)) {
            throw new OwnFiles.InTheWayException(file);
        }
    }

    private static boolean isAsWritten(Path file) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > SavedText.MAX_BYTES) {
            return false;
        }
        // git may have changed its line ends.
        String text = SavedText.readLeniently(file).replace("\r\n", "\n");
        // Earlier releases wrote no checksum, and their usual folder is the judge's own.
        return text.contains(SIGNATURE)
                ? text.equals(signed(StringUtils.substringBeforeLast(text, SIGNATURE)))
                : Stream.iterate(file, Objects::nonNull, Path::getParent)
                        .anyMatch(folder -> folder.endsWith("judge-bundles"));
    }
}
