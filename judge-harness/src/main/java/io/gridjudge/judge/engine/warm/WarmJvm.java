package io.gridjudge.judge.engine.warm;

import io.gridjudge.judge.engine.process.CommandWrapper;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.process.ServerProcess;
import io.gridjudge.judge.engine.process.WorkDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The judge's side of a {@link WarmMain}. Only bytes go through its pipes, so it names no file that the judge would open. */
final class WarmJvm implements AutoCloseable {

    // Every request has a bound of its own.
    private static final Duration LIFETIME = Duration.ofDays(7);

    // For its own threads and classes, and for the classes of runs that are not collected yet.
    private static final long EXTRA_MEMORY_KIB = 192 << 10;
    private static final long MIN_FILE_BYTES = 1 << 20;
    private static final Duration GRACE = Duration.ofSeconds(20);

    /** What a JVM is started with. Runs that agree in this can share one. */
    record Kind(List<String> command, CommandWrapper wrapper, long memoryKiB, long outputBytes) {}

    final Kind kind;
    boolean isUsable = true;

    private final RunFiles files;
    private final ServerProcess process;

    /** Takes the folder that holds {@link WarmMain}. */
    WarmJvm(Kind kind, Path classes, CommandWrapper wrapper, ProcessRunner runner, WorkDirectory work)
            throws IOException {
        this.kind = kind;
        files = new RunFiles(work);
        List<String> command = new ArrayList<>(kind.command());
        command.addAll(List.of(
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:MaxMetaspaceFreeRatio=40",
                "-cp",
                "" + classes,
                WarmMain.class.getName()));
        var caps = new ProcessSpec.Caps(
                LIFETIME,
                LIFETIME,
                kind.memoryKiB() + EXTRA_MEMORY_KIB,
                Math.max(2 * kind.outputBytes(), MIN_FILE_BYTES));
        process = new ServerProcess(
                runner, files.spec(command, files.newPipe(), caps).wrappedBy(wrapper));
    }

    /** Leaves the streams in the spec's files. Throws if the JVM has ended or is out of step. */
    Measurement run(List<String> classPath, List<String> mainAndArguments, ProcessSpec spec) throws IOException {
        isUsable = false;
        ProcessSpec.Caps caps = spec.caps();
        int maxBytes = (int) Math.min(caps.outputBytes(), Integer.MAX_VALUE / 2);
        byte[] input = Files.readAllBytes(spec.input());
        return process.exchange(
                caps.wallTime().plus(GRACE),
                request -> {
                    for (List<String> texts : List.of(classPath, mainAndArguments)) {
                        request.writeInt(texts.size());
                        for (String text : texts) {
                            request.writeUTF(text);
                        }
                    }
                    request.writeLong(caps.cpuTime().toNanos());
                    request.writeLong(caps.wallTime().plus(caps.cpuTime()).toNanos());
                    request.writeInt(maxBytes);
                    request.writeInt(input.length);
                    request.write(input);
                },
                reply -> {
                    int end = reply.readInt();
                    require(end >= WarmMain.ENDED && end <= WarmMain.OUT_OF_TIME);
                    int status = reply.readInt();
                    Duration wallTime = Duration.ofNanos(reply.readLong());
                    long bytes = 0;
                    for (Path stream : List.of(spec.output(), spec.errors())) {
                        int length = reply.readInt();
                        require(length >= 0 && length <= maxBytes + 1);
                        bytes += length;
                        Files.write(stream, IOUtils.toByteArray(reply, length));
                    }
                    isUsable = end == WarmMain.ENDED;
                    // Its wall time may be the machine's doing, so only the JVM's own count of CPU time makes a
                    // time-out.
                    return end == WarmMain.OUT_OF_TIME
                            ? new Measurement(
                                    caps.cpuTime().plusMillis(1),
                                    wallTime,
                                    0,
                                    bytes,
                                    0,
                                    0,
                                    Measurement.Stop.CPU_TIME,
                                    false)
                            : new Measurement(
                                    Collections.min(
                                            List.of(wallTime, caps.cpuTime().dividedBy(2))),
                                    wallTime,
                                    0,
                                    bytes,
                                    status,
                                    0,
                                    Measurement.Stop.NONE,
                                    false);
                });
    }

    private static void require(boolean isInStep) throws IOException {
        if (!isInStep) {
            throw new IOException("the program has written to the JVM's own output");
        }
    }

    @Override
    public void close() {
        process.close();
        files.close();
    }
}
