package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.problem.ValidatorFlags.Spacing;
import io.gridjudge.judge.text.Decimals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The package format's default output validator. It streams, so files and tokens may be of any size. */
record DefaultValidator(ByteCursor answer, ByteCursor output, ValidatorFlags flags) {
    /** Where an output first departs from the answer. */
    record Difference(String message, Place answer, Place output) {}

    /** A byte of a file, and its line. */
    record Place(long offset, long line) {}
    // A longer token is compared as text, since a number is read whole.
    private static final int MAX_NUMBER_LENGTH = 8 << 20;
    private static final String NOTHING_MORE = "nothing more";

    static Optional<Difference> firstDifference(Path answer, Path output, ValidatorFlags flags) throws IOException {
        try (ByteCursor expected = new ByteCursor(answer);
                ByteCursor actual = new ByteCursor(output)) {
            return new DefaultValidator(expected, actual, flags).compare();
        }
    }

    private Optional<Difference> compare() throws IOException {
        while (true) {
            Optional<Difference> inSpaces = compareSpaces();
            if (inSpaces.isPresent()) {
                return inSpaces;
            }
            boolean answerEnded = answer.peek() == ByteCursor.END;
            boolean outputEnded = output.peek() == ByteCursor.END;
            if (answerEnded && outputEnded) {
                return Optional.empty();
            }
            if (answerEnded) {
                return atCursors(output.line, "the output is too long", NOTHING_MORE, quote(output, output.offset()));
            }
            if (outputEnded) {
                String cause = output.offset() == 0 ? "the output is empty" : "the output ends early";
                return atCursors(answer.line, cause, quote(answer, answer.offset()), NOTHING_MORE);
            }
            Optional<Difference> difference = compareTokens();
            if (difference.isPresent()) {
                return difference;
            }
        }
    }

    private Optional<Difference> compareSpaces() throws IOException {
        if (flags.spacing() == Spacing.NONE) {
            answer.skipSpace();
            output.skipSpace();
            return Optional.empty();
        }
        return flags.spacing() == Spacing.WIDTHS ? compareWidths() : compareSpacesInPlace();
    }

    private Optional<Difference> compareWidths() throws IOException {
        boolean areAlike = answer.skipGap() == output.skipGap();
        boolean hasEnded = answer.peek() == ByteCursor.END || output.peek() == ByteCursor.END;
        return areAlike || hasEnded
                ? Optional.empty()
                : describe("the white space differs", answer.offset(), output.offset());
    }

    private Optional<Difference> compareSpacesInPlace() throws IOException {
        while (true) {
            while (ByteCursor.isSpace(answer.peek()) && answer.peek() == output.peek()) {
                answer.advance();
                output.advance();
            }
            if (!ByteCursor.isSpace(answer.peek()) && !ByteCursor.isSpace(output.peek())) {
                return Optional.empty();
            }
            long answerOffset = answer.offset();
            long outputOffset = output.offset();
            if (flags.spacing() == Spacing.ALL) {
                return describe("the white space differs", answerOffset, outputOffset);
            }
            boolean answerLineEnds = answer.skipToLineEnd();
            boolean outputLineEnds = output.skipToLineEnd();
            if (answer.peek() == ByteCursor.END || output.peek() == ByteCursor.END) {
                answer.skipSpace();
                output.skipSpace();
                return Optional.empty();
            }
            if (!answerLineEnds || !outputLineEnds) {
                String cause = answerLineEnds
                        ? "the line is too long"
                        : outputLineEnds ? "the line ends early" : "the white space differs";
                return describe(cause, answerOffset, outputOffset);
            }
        }
    }

    private Optional<Difference> compareTokens() throws IOException {
        long answerStart = answer.offset();
        long outputStart = output.offset();
        while (answer.inToken() && fold(answer.peek()) == fold(output.peek())) {
            answer.advance();
            output.advance();
        }
        if (!answer.inToken() && !output.inToken()) {
            return Optional.empty();
        }
        long matched = answer.offset() - answerStart;
        String cause = "the output differs";
        Optional<String> expected = flags.hasTolerance() ? number(answer, answerStart) : Optional.empty();
        if (expected.isPresent()) {
            Optional<String> actual = number(output, outputStart);
            if (actual.isPresent() && flags.areClose(expected.get(), actual.get())) {
                return Optional.empty();
            }
            cause = actual.isPresent() ? "a number is outside the tolerance" : "a number is expected";
        }
        return describe(cause, answerStart + matched, outputStart + matched);
    }

    private int fold(int b) {
        return !flags.caseSensitive() && b >= 'A' && b <= 'Z' ? b | 32 : b;
    }

    private static Optional<String> number(ByteCursor cursor, long start) throws IOException {
        cursor.skipToken();
        boolean isTooLong = cursor.offset() - start > MAX_NUMBER_LENGTH;
        String token = isTooLong ? "" : cursor.textSince(start);
        return Decimals.parse(token).map(value -> token);
    }

    private Optional<Difference> describe(String cause, long answerOffset, long outputOffset) throws IOException {
        String where = answer.line == output.line ? "" : " (line " + answer.line + " of the answer)";
        String message = message(output.line, cause, quote(answer, answerOffset) + where, quote(output, outputOffset));
        return Optional.of(
                new Difference(message, new Place(answerOffset, answer.line), new Place(outputOffset, output.line)));
    }

    private Optional<Difference> atCursors(long line, String cause, String expected, String actual) {
        return Optional.of(new Difference(
                message(line, cause, expected, actual),
                new Place(answer.offset(), answer.line),
                new Place(output.offset(), output.line)));
    }

    private String quote(ByteCursor cursor, long offset) throws IOException {
        return cursor.quoteLine(offset, flags.spacing() == Spacing.ALL);
    }

    private static String message(long line, String cause, String expected, String actual) {
        return "line " + line + ": " + cause + "\nexpected: " + expected + "\n     got: " + actual
                + (expected.equals(actual) && expected.contains("\\")
                        ? "\none has a backslash, and the other the character that it spells"
                        : "");
    }
}
