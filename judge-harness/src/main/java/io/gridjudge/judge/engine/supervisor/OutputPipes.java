package io.gridjudge.judge.engine.supervisor;

import com.sun.jna.Memory;
import java.nio.ByteBuffer;

/** The reading ends of the pipes that programs write to, one after another. */
final class OutputPipes {
    // The most that Linux grants by default. If it refuses, a program that writes much only waits more often.
    private static final int PIPE_BYTES = 1 << 20;
    private static final int OUTPUT = 0;
    private static final int ERRORS = 1;
    private static final int EXIT = 2;

    private final Memory buffer = new Memory(PIPE_BYTES);
    private final Memory polled = new Memory(3L * Libc.POLLFD_BYTES);
    private final ByteBuffer entries = polled.getByteBuffer(0, polled.size());
    private final int[] streams;

    OutputPipes(int output, int errors) {
        streams = new int[] {output, errors};
        Libc.fcntl(output, Libc.F_SETPIPE_SZ, PIPE_BYTES);
    }

    /**
     * Waits for a descriptor to become readable, and perhaps for output.
     *
     * @param exit is ignored if it is negative
     */
    void await(int exit, boolean orOutput, int millis) {
        entries.clear();
        for (int i = OUTPUT; i <= EXIT; i++) {
            entries.putInt(i == EXIT ? exit : orOutput ? streams[i] : -1)
                    .putShort(Libc.POLLIN)
                    .putShort((short) 0);
        }
        Libc.poll(polled, EXIT + 1, millis);
    }

    /** Saves what is there now, and returns the number of bytes. */
    int read(CapturedOutput output) {
        await(-1, true, 0);
        int total = 0;
        // Standard error comes first, or a flood of output could use up the room for what was said before it.
        for (int stream = ERRORS; stream >= OUTPUT; stream--) {
            boolean isReady = (entries.getShort((stream + 1) * Libc.POLLFD_BYTES - Short.BYTES) & Libc.POLLIN) != 0;
            int count = isReady ? Libc.read(streams[stream], buffer) : 0;
            if (count > 0) {
                total += count;
                output.add(stream == ERRORS, buffer.getByteBuffer(0, count));
            }
        }
        return total;
    }

    void close() {
        Libc.close(streams[OUTPUT]);
        Libc.close(streams[ERRORS]);
        buffer.close();
    }
}
