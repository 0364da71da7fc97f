package io.gridjudge.solver.text;

import java.nio.charset.StandardCharsets;

/** Guards standard output, which swallows its own errors. */
public final class StandardOutput {
    private StandardOutput() {}

    /** Writes UTF-8, whatever the locale. */
    public static void print(String text) throws BadInputException {
        System.out.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        check();
    }

    /** Flushes it, and fails if anything so far could not be written. */
    public static void check() throws BadInputException {
        if (System.out.checkError()) {
            throw new BadInputException("standard output", "cannot be written; check the pipe, or the free space");
        }
    }
}
