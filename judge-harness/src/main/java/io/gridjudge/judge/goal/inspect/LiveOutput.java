package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.RunRequest;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunObserver;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Hands on what a program prints, as the supervisor saves it. */
final class LiveOutput implements RunObserver {
    private static final int CHUNK_BYTES = 64 << 10;

    private final Call call;
    private final RunRequest request;
    private final @Nullable String outputFile;
    private final @Nullable Debugger debugger;
    private final Map<Path, Long> handedOn = new HashMap<>();
    private boolean hasStarted;
    private boolean awaitsDebugger;

    LiveOutput(Call call, RunRequest request, Problem problem, @Nullable Debugger debugger) {
        this.call = call;
        this.request = request;
        this.debugger = debugger;
        outputFile = problem.ioFiles().outputFile();
    }

    @Override
    public void starting(ProcessSpec spec) {
        if (hasStarted) {
            call.info("Running it again, as the judge does for another pass, more room in the heap, or restored files");
        }
        hasStarted = true;
        awaitsDebugger = true;
    }

    @Override
    public boolean poll(ProcessSpec spec) throws IOException {
        if (debugger != null && awaitsDebugger && debugger.isListening()) {
            awaitsDebugger = false;
            debugger.invitation().forEach(call::info);
        }
        handOn(spec.errors(), request.errors());
        handOn(spec.output(), request.output());
        return true;
    }

    @Override
    public void ended(ProcessSpec spec) throws IOException {
        awaitsDebugger = false;
        poll(spec);
        if (outputFile != null && Files.isRegularFile(spec.directory().resolve(outputFile))) {
            call.info("It wrote to " + outputFile + ":");
            handOn(spec.directory().resolve(outputFile), request.output());
        }
    }

    /** The output of an interactive run is a pipe, and is handed on by {@link #exchanged}. */
    private void handOn(Path file, OutputStream to) throws IOException {
        for (long end = Files.isRegularFile(file) ? Files.size(file) : 0; handedOn.getOrDefault(file, 0L) < end; ) {
            byte[] chunk = ProgramOutput.bytes(file, handedOn.getOrDefault(file, 0L), CHUNK_BYTES);
            handedOn.merge(file, (long) chunk.length, Long::sum);
            write(chunk, to);
        }
    }

    @Override
    public void exchanged(byte[] bytes) {
        write(bytes, request.output());
    }

    private void write(byte[] bytes, OutputStream to) {
        call.send(listener -> Uncheck.run(() -> {
            to.write(bytes);
            to.flush();
        }));
    }
}
