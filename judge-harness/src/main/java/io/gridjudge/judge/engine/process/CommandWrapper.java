package io.gridjudge.judge.engine.process;

import java.io.IOException;

/** Runs a command inside another. The caller sees the outcome as that of its own command. */
public interface CommandWrapper {
    CommandWrapper NONE = (spec, observer, supervisor) -> supervisor.run(spec, observer);

    /** The helper that is reserved for one run. All processes of the run descend from it. */
    interface Supervisor {
        int pid();

        Measurement run(ProcessSpec spec, RunObserver observer) throws IOException;
    }

    Measurement run(ProcessSpec spec, RunObserver observer, Supervisor supervisor) throws IOException;
}
