package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.text.ControlChars;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a file of any size a byte at a time, and knows its line. */
final class ByteCursor implements Closeable {
    static final int END = -1;
    private static final int CONTEXT_BYTES = 48;

    private final RandomAccessFile file;
    private final byte[] buffer = new byte[8192];
    private long bufferStart;
    private int position;
    private int limit;
    long line = 1;
    private long lineStart;

    ByteCursor(Path path) throws IOException {
        file = new RandomAccessFile(path.toFile(), "r");
    }

    static boolean isSpace(int b) {
        return b == ' ' || (b >= '\t' && b <= '\r');
    }

    int peek() throws IOException {
        if (position == limit) {
            bufferStart += limit;
            position = 0;
            file.seek(bufferStart);
            limit = Math.max(file.read(buffer), 0);
            if (limit == 0) {
                return END;
            }
        }
        return buffer[position] & 0xFF;
    }

    /** Moves past the byte that {@link #peek} has just returned. */
    void advance() {
        if (buffer[position++] == '\n') {
            line++;
            lineStart = offset();
        }
    }

    boolean inToken() throws IOException {
        int next = peek();
        return next != END && !isSpace(next);
    }

    void skipSpace() throws IOException {
        while (isSpace(peek())) {
            advance();
        }
    }

    /** Skips white space, and returns its length without the spaces at the ends of lines. */
    long skipGap() throws IOException {
        long firstLine = line;
        long start = offset();
        skipSpace();
        return line - firstLine + offset() - Math.max(start, lineStart);
    }

    /** Skips white space within the line, and tells whether the line ends there. */
    boolean skipToLineEnd() throws IOException {
        while (isSpace(peek()) && peek() != '\n') {
            advance();
        }
        return !inToken();
    }

    void skipToken() throws IOException {
        while (inToken()) {
            advance();
        }
    }

    long offset() {
        return bufferStart + position;
    }

    /** Returns the bytes from an earlier offset up to here, one char each. */
    String textSince(long start) throws IOException {
        int length = (int) (offset() - start);
        byte[] bytes =
                start >= bufferStart ? Arrays.copyOfRange(buffer, position - length, position) : read(start, length);
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    /** Quotes the current line around an offset in it, cut to a readable length. */
    String quoteLine(long offset, boolean withLineEnd) throws IOException {
        long start = Math.max(lineStart, offset - CONTEXT_BYTES);
        byte[] bytes = read(start, 2 * CONTEXT_BYTES + 1);
        int from = start > lineStart ? characterStart(bytes, 0, 1) : 0;
        int to = 0;
        while (to < bytes.length && bytes[to] != '\n') {
            to++;
        }
        boolean cut = to > 2 * CONTEXT_BYTES;
        if (cut) {
            to = characterStart(bytes, 2 * CONTEXT_BYTES, -1);
        } else if (withLineEnd && to < bytes.length) {
            to++;
        }

        String quoted = '"' + ControlChars.escapeBytes(Arrays.copyOfRange(bytes, from, to)) + '"';
        return (start > lineStart ? "..." : "") + quoted + (cut ? "..." : "");
    }

    /** Steps off the middle of a UTF-8 character, whose halves would look like broken output. */
    private static int characterStart(byte[] bytes, int index, int step) {
        int at = index;
        while (Math.abs(at - index) < 3 && (bytes[at] & 0xC0) == 0x80) {
            at += step;
        }
        return at;
    }

    private byte[] read(long start, int most) throws IOException {
        byte[] bytes = new byte[(int) Math.min(most, file.length() - start)];
        file.seek(start);
        file.readFully(bytes);
        return bytes;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
