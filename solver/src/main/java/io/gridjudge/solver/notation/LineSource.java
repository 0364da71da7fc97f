package io.gridjudge.solver.notation;

import org.jspecify.annotations.Nullable;

/** The lines that hold boards, and the kind of error that their reader wants. */
public interface LineSource<E extends Exception> {
    /** Returns the next line that is not {@link LineText#isBlank blank}, or null at the end. */
    @Nullable
    String next() throws E;

    /** Blames the line last returned. */
    E error(String cause);
}
