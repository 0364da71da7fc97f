package io.gridjudge.judge.result;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a failed run was given, and what became of it. An interactive run has no expected and no actual text.
 *
 * @param diff the lines around the first difference; empty if there is only one, or a validator of the problem decides
 * @param errors the end of standard error
 * @param outputFile where the whole of standard output is kept; null if it is empty or not kept
 * @param errorsFile the same for standard error
 * @param inputFile the same for an input that is not short
 */
public record Evidence(
        Excerpt input,
        @Nullable Excerpt expected,
        @Nullable Excerpt actual,
        List<DiffRow> diff,
        String errors,
        @Nullable String outputFile,
        @Nullable String errorsFile,
        @Nullable String inputFile) {
    private static final int MAX_SHORT_LINES = 12;
    private static final int MAX_SHORT_CHARS = 600;

    /**
     * A readable piece of a file, with all that is invisible spelt out, and dots where it is cut.
     *
     * @param marked the token to look at: empty for the end of the file or line, null if there is none
     */
    public record Excerpt(String before, @Nullable String marked, String after) {
        /** Returns the three parts together. */
        public String text() {
            return before + Objects.requireNonNullElse(marked, "") + after;
        }

        /** Tells whether a console shows all of it. */
        public boolean fitsConsole() {
            return text().length() <= MAX_SHORT_CHARS && text().lines().count() <= MAX_SHORT_LINES;
        }
    }

    /** A line of the answer beside a line of the output, with their numbers. Where one is missing, its number is 0. */
    public record DiffRow(
            boolean differs,
            long expectedLine,
            @Nullable Excerpt expected,
            long actualLine,
            @Nullable Excerpt actual) {}
}
