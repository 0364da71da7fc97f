package io.gridjudge.judge;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@link Judge#run} gives the solution, and where its streams go. By default the input is the one selected case. */
public final class RunRequest {
    private @Nullable Path inputFile;
    private @Nullable InputStream inputStream;
    private OutputStream output = OutputStream.nullOutputStream();
    private OutputStream errors = OutputStream.nullOutputStream();
    private @Nullable Integer debugPort;

    /** Sets an input that has no known answer. */
    public RunRequest input(Path file) {
        inputFile = file.toAbsolutePath();
        inputStream = null;
        return this;
    }

    /** Sets such an input as a stream, which is read to its end before the run. */
    public RunRequest input(InputStream stream) {
        inputStream = stream;
        inputFile = null;
        return this;
    }

    /** Sets where standard output and standard error are written as they come, on the thread that makes the call. */
    public RunRequest streams(OutputStream output, OutputStream errors) {
        this.output = output;
        this.errors = errors;
        return this;
    }

    /** Has a Java solution wait for a debugger on this port of 127.0.0.1, with no time limit. Port 0 is any free one. */
    public RunRequest debug(int port) {
        debugPort = Option.DEBUG.requireWithin(port, 0, 65_535);
        return this;
    }

    public Optional<Path> inputFile() {
        return Optional.ofNullable(inputFile);
    }

    public Optional<InputStream> inputStream() {
        return Optional.ofNullable(inputStream);
    }

    public OutputStream output() {
        return output;
    }

    public OutputStream errors() {
        return errors;
    }

    public Optional<Integer> debugPort() {
        return Optional.ofNullable(debugPort);
    }
}
