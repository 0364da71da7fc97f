package io.gridjudge.judge.build;

import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.util.List;

/** A program whose command does not depend on the limits. */
record PlainLauncher(List<String> command) implements Program.Launcher {
    private static final int SIGABRT = 6;
    private static final int ABORTED_STATUS = 128 + SIGABRT;

    @Override
    public List<List<String>> commands(long memoryKiB) {
        return List.of(command);
    }

    /** Knows the last words of C++ and Python when they ask for more than the system could ever give. */
    @Override
    public boolean wasRefusedMemory(Measurement run, ProcessSpec spec) throws IOException {
        boolean aborted = run.signal() == SIGABRT || run.exitStatus() == ABORTED_STATUS;
        String said = ProgramOutput.tail(spec.errors()).strip();
        return aborted
                ? said.endsWith("std::bad_alloc") && said.contains("terminat")
                : said.endsWith("\nMemoryError") && said.contains("Traceback (most recent call last)");
    }
}
