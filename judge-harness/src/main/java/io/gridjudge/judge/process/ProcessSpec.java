package io.gridjudge.judge.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A command to run, with its whole environment, the files that stand for its streams, and where to stop it. */
public record ProcessSpec(
        List<String> command,
        Map<String, String> environment,
        Path directory,
        Path input,
        Path output,
        Path errors,
        Caps caps) {

    /** The output cap is for both streams together. */
    public record Caps(Duration cpuTime, Duration wallTime, long memoryKiB, long outputBytes) {}

    /** A file that the program has removed counts as empty. */
    public long bytesWritten() {
        return output.toFile().length() + errors.toFile().length();
    }
}
