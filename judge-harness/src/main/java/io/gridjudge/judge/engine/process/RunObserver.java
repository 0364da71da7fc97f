package io.gridjudge.judge.engine.process;

import java.io.IOException;

/** Follows a program while it runs. The calls come from other threads; only {@link #exchanged} from several at once. */
public interface RunObserver {
    RunObserver NONE = new RunObserver() {};

    default void starting(ProcessSpec spec) throws IOException {}

    /** Is called every few milliseconds, and returns whether the program is to go on. */
    default boolean poll(ProcessSpec spec) throws IOException {
        return true;
    }

    /** The program's files are still there. */
    default void ended(ProcessSpec spec) throws IOException {}

    /** Takes what either side of an interactive run has said. */
    default void exchanged(byte[] bytes) {}
}
