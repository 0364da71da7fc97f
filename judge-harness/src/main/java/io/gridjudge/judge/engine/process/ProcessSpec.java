package io.gridjudge.judge.engine.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A command to run, with its whole environment, its files, and where to stop it. The program can change its input. It
 * writes to pipes, whose content is saved in the other two files; that of the errors is made only if there are any.
 */
public record ProcessSpec(
        List<String> command,
        Map<String, String> environment,
        Path directory,
        Path input,
        Path output,
        Path errors,
        Caps caps,
        CommandWrapper wrapper) {
    public ProcessSpec(
            List<String> command,
            Map<String, String> environment,
            Path directory,
            Path input,
            Path output,
            Path errors,
            Caps caps) {
        this(command, environment, directory, input, output, errors, caps, CommandWrapper.NONE);
    }

    public ProcessSpec wrappedBy(CommandWrapper other) {
        return new ProcessSpec(command, environment, directory, input, output, errors, caps, other);
    }

    /** Returns another command with the same files, which nothing wraps. */
    public ProcessSpec withPlainCommand(List<String> other) {
        return new ProcessSpec(other, environment, directory, input, output, errors, caps);
    }

    /** The output cap is for both streams together, and for each file that the program writes. */
    public record Caps(Duration cpuTime, Duration wallTime, long memoryKiB, long outputBytes) {}
}
