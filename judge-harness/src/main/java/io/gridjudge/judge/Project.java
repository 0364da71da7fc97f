package io.gridjudge.judge;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * The build that {@code judge.yaml} takes solutions from. It is asked only when a problem needs it, and throws
 * {@link UnavailableException} rather than hand out what may be stale.
 */
public interface Project {
    List<Path> classPath();

    Path buildDirectory();

    Instant startTime();

    /** The message gives the cause and the remedy. */
    final class UnavailableException extends RuntimeException {
        public UnavailableException(String message) {
            super(message);
        }
    }
}
