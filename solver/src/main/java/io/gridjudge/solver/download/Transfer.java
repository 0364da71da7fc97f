package io.gridjudge.solver.download;

import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.WordLists;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PrintStream;
import java.net.SocketTimeoutException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Receives one file.
 *
 * @param patience how long a server may be silent; a whole transfer may take twenty times that
 * @param terminal where to show progress, if anywhere
 */
record Transfer(String name, Duration patience, @Nullable PrintStream terminal) {
    private static final int MOST_PATIENCES = 20;
    private static final long REDRAW_NANOS = 100_000_000;

    Duration deadline() {
        return patience.multipliedBy(MOST_PATIENCES);
    }

    /** The expected size is negative if the server did not give it. */
    byte[] receive(InputStream in, long expected) throws IOException, BadInputException {
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        boolean isWhole;
        try (in) {
            copy(in, received, expected);
            isWhole = received.size() >= Math.min(expected, WordLists.MAX_BYTES + 1);
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            isWhole = false;
        } finally {
            show(received.size(), expected, System.lineSeparator());
        }
        if (!isWhole) {
            throw new IOException(
                    "it was cut off after " + received.size() + (expected < 0 ? "" : " of " + expected) + " bytes");
        }
        return WordLists.bounded(name, received.toByteArray());
    }

    private void copy(InputStream in, ByteArrayOutputStream received, long expected) throws IOException {
        long start = System.nanoTime();
        long nextShown = start;
        byte[] buffer = new byte[8192];
        for (int count; received.size() <= WordLists.MAX_BYTES && (count = in.read(buffer)) >= 0; ) {
            received.write(buffer, 0, count);
            long now = System.nanoTime();
            // The FTP client has no deadline of its own.
            if (now - start > deadline().toNanos()) {
                throw new SocketTimeoutException();
            } else if (now - nextShown >= 0) {
                show(received.size(), expected, "");
                nextShown = now + REDRAW_NANOS;
            }
        }
    }

    private void show(long received, long expected, String end) {
        if (terminal != null) {
            terminal.print("\rDownloading: " + received / 1024 + (expected < 0 ? "" : " of " + expected / 1024) + " KiB"
                    + end);
            terminal.flush();
        }
    }
}
