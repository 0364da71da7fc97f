package io.gridjudge.judge;

import java.io.IOException;
import java.nio.file.InvalidPathException;

/** A request that cannot be carried out at all. The message gives the cause and the remedy. */
public final class JudgeException extends RuntimeException {
    public JudgeException(String message) {
        super(message);
    }

    /** Puts a failure of the judge into words. */
    public static String explain(Exception failure) {
        if (failure instanceof InvalidPathException invalid) {
            return invalid.getInput()
                    + " cannot be used as a path; if it holds letters beyond ASCII, run Maven with LC_ALL=C.UTF-8";
        }
        // The judge's own exceptions are plain ones with a whole message; any other needs its type to make sense.
        return failure.getClass() == IOException.class ? String.valueOf(failure.getMessage()) : failure.toString();
    }
}
