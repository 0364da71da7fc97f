package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunObserver;
import io.gridjudge.judge.engine.run.Instrumentation;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import one.profiler.AsyncProfiler;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Has async-profiler record a run for a set time, or to its end if that comes first. Flight Recorder would lose nearly all
 * samples that fall into copying an array. A solution that would time out is stopped only once the recording is whole.
 */
final class ProfilerAgent implements RunObserver {
    // In the working directory, since the JVM's options cannot hold every path.
    private static final String LIBRARY = ".judge-profiler";
    private static final String RECORDING = ".judge-profile.jfr";
    // A recording's header holds its length from here on, once it is finished.
    private static final int LENGTH_OFFSET = 8;

    private final URL library;
    private final Path recording;

    /** The recording is moved to the given path. */
    ProfilerAgent(Path recording) {
        this.recording = recording;
        String processor = System.getProperty("os.arch")
                .replaceFirst("amd64|x86_64", "x64")
                .replace("aarch64", "arm64");
        String platform = SystemUtils.IS_OS_MAC ? "macos" : SystemUtils.IS_OS_LINUX ? "linux-" + processor : "other";
        library = Optional.ofNullable(AsyncProfiler.class.getResource("/" + platform + "/libasyncProfiler.so"))
                .orElseThrow(() -> new JudgeException(
                        "the profiler does not run on this system", "profile on macOS, or on Linux for x64 or arm64"));
    }

    Instrumentation recordingFor(Duration length) {
        String agent =
                "-agentpath:./" + LIBRARY + "=start,event=itimer,interval=1ms,alloc=256k,quiet,loglevel=none,timeout="
                        + length.toSeconds() + ",file=" + RECORDING;
        // Without these, time in compiled code goes to the line of the next safepoint.
        return new Instrumentation(List.of(agent, "-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints"), this);
    }

    @Override
    public void starting(ProcessSpec spec) throws IOException {
        PathUtils.copyFile(library, spec.directory().resolve(LIBRARY));
    }

    @Override
    public boolean poll(ProcessSpec spec) throws IOException {
        return !isWhole(spec.directory().resolve(RECORDING));
    }

    private static boolean isWhole(Path file) throws IOException {
        byte[] header = ProgramOutput.bytes(file, 0, LENGTH_OFFSET + Long.BYTES);
        return header.length == LENGTH_OFFSET + Long.BYTES
                && ByteBuffer.wrap(header).getLong(LENGTH_OFFSET) <= Files.size(file);
    }

    @Override
    public void ended(ProcessSpec spec) throws IOException {
        if (isWhole(spec.directory().resolve(RECORDING))) {
            Files.move(spec.directory().resolve(RECORDING), recording, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
