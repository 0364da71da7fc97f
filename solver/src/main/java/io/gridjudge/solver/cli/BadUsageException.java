package io.gridjudge.solver.cli;

import org.jspecify.annotations.Nullable;

/** A command line that cannot be carried out. The message has the cause and a remedy. */
final class BadUsageException extends RuntimeException {
    BadUsageException(@Nullable String message) {
        super(message);
    }
}
