package io.gridjudge.judge.build;

import io.gridjudge.judge.process.Measurement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A solution that is ready to run. */
public interface Program {
    /** Returns the commands to try in turn, for as long as each needs too much memory. */
    List<List<String>> commands(long memoryKiB);

    /** Puts the files that the program brings along into its working directory. */
    default void copyFilesTo(Path directory) throws IOException {}

    /** Tells whether a run that failed did so because its runtime refused it memory. */
    boolean wasRefusedMemory(Measurement run, Path directory, Path errors) throws IOException;
}
