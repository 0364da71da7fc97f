package io.gridjudge.judge.result;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a failed run was given, and what became of it. An interactive run has an input only. */
public record Evidence(
        Excerpt input, @Nullable Excerpt expected, @Nullable Excerpt actual) {
    /**
     * A readable piece of a file, with all that is invisible spelt out, and dots where it is cut.
     *
     * @param marked the token to look at: empty for the end of the file, null if there is none
     */
    public record Excerpt(String before, @Nullable String marked, String after) {
        /** Returns the three parts together. */
        public String text() {
            return before + Objects.requireNonNullElse(marked, "") + after;
        }
    }
}
