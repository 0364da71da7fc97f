package io.gridjudge.solver.cli;

import java.time.Duration;

/**
 * Keeps the heap as small as the index needs. Left alone, the JVM takes a large one and fills it with garbage as boards
 * go by, so a long run would hold more memory than a short one. Not for use by several threads.
 */
final class HeapKeeper {
    /** Shrinking may take this long, plus a hundredth of the run. A heap that grows back more often is needed. */
    private static final Duration ALLOWANCE = Duration.ofMillis(200);

    private final long start = System.nanoTime();
    private long spentNanos;
    private long size;

    void shrinkIfGrown() {
        if (Runtime.getRuntime().totalMemory() <= size) {
            return;
        }
        long now = System.nanoTime();
        if (spentNanos < ALLOWANCE.toNanos() + (now - start) / 100) {
            System.gc();
            spentNanos += System.nanoTime() - now;
            size = Runtime.getRuntime().totalMemory();
        }
    }
}
