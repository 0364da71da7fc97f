package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;

/** Counts what one import reads or writes. The limits are far above any contest's data, and keep a zip from filling the disk. */
final class ImportLimits {
    static final int MAX_FILES = 50_000;
    static final long MAX_BYTES = 4L << 30;

    private final Path origin;
    private long files;
    private long bytes;

    ImportLimits(Path origin) {
        this.origin = origin;
    }

    void count(long moreFiles, long moreBytes) {
        files += moreFiles;
        bytes += Math.min(moreBytes, MAX_BYTES + 1);
        if (files > MAX_FILES) {
            throw new JudgeException("holds more than " + Quantities.count(MAX_FILES, "file"), "bring in fewer")
                    .at(origin);
        }
        if (bytes > MAX_BYTES) {
            throw new JudgeException("holds more than 4 GiB", "bring in fewer cases").at(origin);
        }
    }

    /** The target must not exist. */
    void copy(InputStream content, Path target) throws IOException {
        PathUtils.createParentDirectories(target);
        try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            count(1, IOUtils.copyLarge(content, out, 0, MAX_BYTES - bytes + 1));
        }
    }
}
