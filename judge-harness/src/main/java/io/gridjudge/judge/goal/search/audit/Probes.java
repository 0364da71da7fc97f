package io.gridjudge.judge.goal.search.audit;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Runs inside a judged JVM, where it notes the outcomes of the sites, and writes them down at the end. It is copied there
 * alone, so it may use nothing but Java 8's own classes.
 */
public final class Probes implements Runnable {
    static final String FILE = ".judge-outcomes";
    static final String SIZE_PROPERTY = "gridjudge.outcomes";
    static final int OUTCOMES_PER_SITE = 3;

    // A byte each, so that threads cannot lose one.
    private static final byte[] SEEN = new byte[Integer.getInteger(SIZE_PROPERTY, 0)];

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(new Probes()));
    }

    public static void reached(int first) {
        SEEN[first] = 1;
    }

    public static void compared(int left, int right, int first) {
        SEEN[first + 1 + Integer.signum(Integer.compare(left, right))] = 1;
    }

    public static void gave(long value, int first) {
        if (value != (int) value) {
            SEEN[first] = 1;
        }
    }

    @Override
    public void run() {
        try (OutputStream out = new FileOutputStream(FILE)) {
            out.write(SEEN);
        } catch (IOException e) {
            // Without the file, every mutant is run.
        }
    }
}
