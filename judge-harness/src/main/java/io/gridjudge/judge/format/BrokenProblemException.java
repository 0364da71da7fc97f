package io.gridjudge.judge.format;

import java.nio.file.Path;

/** A fault in a problem folder. The message gives the file, the line where there is one, and the remedy. */
public final class BrokenProblemException extends RuntimeException {
    BrokenProblemException(Path file, String cause) {
        super(shown(file) + ": " + cause);
    }

    BrokenProblemException(Path file, int line, String cause) {
        super(shown(file) + ":" + line + ": " + cause);
    }

    /** Returns a path that can be opened from where the user stands. */
    public static Path shown(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return file.startsWith(here) && !file.equals(here) ? here.relativize(file) : file;
    }
}
