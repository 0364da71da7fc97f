package io.gridjudge.judge.engine.process;

import java.util.List;

/**
 * The other side of an interactive run, by its supervisor's process id, and the judge's threads that pass on what both say.
 * A program that waits for one of them is not idle.
 */
public record Peer(int supervisor, List<Integer> relayThreads) {
    static final Peer NONE = new Peer(0, List.of());

    /** The output of a program with a peer is a named pipe. */
    public boolean exists() {
        return supervisor != 0;
    }

    public boolean isActive() {
        return exists()
                && (relayThreads.stream().anyMatch(Procfs::isThreadActive) || Procfs.hasActiveDescendant(supervisor));
    }
}
