package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Like {@link Lines}, for a stream of any length: it holds one line at a time. A line that cannot be read throws {@link
 * IllegalArgumentException}, as a bad board does.
 */
final class StreamedLines implements Supplier<@Nullable String> {
    private static final int MAX_LINE_LENGTH = 16 << 20;

    private final InputStream in;
    private final Reader reader;
    private char[] buffer = new char[1 << 16];
    private int position;
    private int limit;
    private boolean afterReturn;
    private long linesRead;
    private long line;

    StreamedLines(InputStream in) throws IOException {
        this.in = in;
        PushbackInputStream bytes = new PushbackInputStream(in, 2);
        byte[] start = bytes.readNBytes(2);
        bytes.unread(start);
        reader = new InputStreamReader(bytes, Text.charsetOf(start));
    }

    @Override
    public @Nullable String get() {
        try {
            for (String raw = nextRaw(); raw != null; raw = nextRaw()) {
                if (!LineText.isBlank(raw)) {
                    line = linesRead;
                    return raw;
                }
            }
            return null;
        } catch (IOException e) {
            line = linesRead + 1;
            throw new IllegalArgumentException("cannot be read: " + e.getMessage(), e);
        }
    }

    /** A BufferedReader has no limit for a line, and would cost a long run a twentieth of its time. */
    private @Nullable String nextRaw() throws IOException {
        if (afterReturn && (position < limit || fill()) && buffer[position] == '\n') {
            position++;
        }
        int length = 0;
        do {
            length = lineEnd(position + length) - position;
        } while (position + length == limit && fill());
        if (position == limit) {
            return null;
        }
        String raw = new String(buffer, position, length);
        position += length;
        afterReturn = position < limit && buffer[position++] == '\r';
        linesRead++;
        return raw;
    }

    private int lineEnd(int from) {
        for (int at = from; at < limit; at++) {
            if (buffer[at] == '\n' || buffer[at] == '\r') {
                return at;
            }
        }
        return limit;
    }

    /** Keeps the unread characters and adds more; returns false at the end. */
    private boolean fill() throws IOException {
        int kept = limit - position;
        if (kept >= MAX_LINE_LENGTH) {
            throw new IOException("the line passes the limit of 16 Mi characters; break it up");
        }
        if (position > 0) {
            System.arraycopy(buffer, position, buffer, 0, kept);
        } else if (kept == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * kept);
        }
        position = 0;
        limit = kept + Math.max(reader.read(buffer, kept, buffer.length - kept), 0);
        return limit > kept;
    }

    /** Tells whether more than line ends has arrived, so that {@link #get} is unlikely to wait. */
    boolean isReady() {
        for (int at = position; at < limit; at++) {
            if (buffer[at] > ' ') {
                return true;
            }
        }
        return bytesAhead() > 0;
    }

    int bytesAhead() {
        try {
            return in.available();
        } catch (IOException e) {
            // The next read reports it.
            return 0;
        }
    }

    /** Returns the number of the line last returned. */
    long line() {
        return line;
    }
}
