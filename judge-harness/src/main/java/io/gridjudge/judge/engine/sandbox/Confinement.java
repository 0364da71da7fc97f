package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.engine.process.CommandWrapper;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** What a program may reach. Each method returns a confinement that allows more; {@link #NONE} allows everything. */
public interface Confinement extends CommandWrapper {
    Confinement NONE = CommandWrapper.NONE::run;

    default boolean confines() {
        return false;
    }

    default Confinement reading(Collection<Path> paths) {
        return this;
    }

    default Confinement writing(Collection<Path> paths) {
        return this;
    }

    /** Adds a folder that is treated like the working folder: it is bounded, and only plain files stay in it. */
    default Confinement leavingFilesIn(Path folder) {
        return this;
    }

    /** Adds the tools and files that a command names. No word may come from the confined program's author. */
    default Confinement running(List<String> command) {
        return this;
    }

    /** Adds the files that a problem names in a program's arguments. */
    default Confinement given(List<String> arguments) {
        return this;
    }

    default Confinement withNetwork() {
        return this;
    }

    /** Tells whether a compiler may inherit this variable from the judge. */
    default boolean passesOn(String variable) {
        return true;
    }
}
