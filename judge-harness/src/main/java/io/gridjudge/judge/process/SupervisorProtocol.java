package io.gridjudge.judge.process;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The messages between the judge and a supervisor. They have their own pipes, which no judged program can reach. */
public final class SupervisorProtocol {
    private SupervisorProtocol() {}

    /** A request is a launch, or else the order to stop the one that runs. */
    static void writeStop(DataOutputStream out) throws IOException {
        out.writeBoolean(false);
        out.flush();
    }

    public static Optional<ProcessSpec> readRequest(DataInputStream in) throws IOException {
        return in.readBoolean() ? Optional.of(readSpec(in)) : Optional.empty();
    }

    static void writeSpec(DataOutputStream out, ProcessSpec spec) throws IOException {
        out.writeBoolean(true);
        out.writeInt(spec.command().size());
        for (String word : spec.command()) {
            writeText(out, word);
        }
        out.writeInt(spec.environment().size());
        for (Map.Entry<String, String> variable : spec.environment().entrySet()) {
            writeText(out, variable.getKey());
            writeText(out, variable.getValue());
        }
        for (Path path : List.of(spec.directory(), spec.input(), spec.output(), spec.errors())) {
            writeText(out, path.toAbsolutePath().toString());
        }
        out.writeLong(spec.caps().cpuTime().toNanos());
        out.writeLong(spec.caps().wallTime().toNanos());
        out.writeLong(spec.caps().memoryKiB());
        out.writeLong(spec.caps().outputBytes());
        out.flush();
    }

    private static ProcessSpec readSpec(DataInputStream in) throws IOException {
        List<String> command = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            command.add(readText(in));
        }
        Map<String, String> environment = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            environment.put(readText(in), readText(in));
        }
        return new ProcessSpec(
                command,
                environment,
                Path.of(readText(in)),
                Path.of(readText(in)),
                Path.of(readText(in)),
                Path.of(readText(in)),
                new ProcessSpec.Caps(readTime(in), readTime(in), in.readLong(), in.readLong()));
    }

    public static void writeMeasurement(DataOutputStream out, Measurement measured) throws IOException {
        out.writeBoolean(true);
        out.writeLong(measured.cpuTime().toNanos());
        out.writeLong(measured.wallTime().toNanos());
        out.writeLong(measured.peakKiB());
        out.writeLong(measured.outputBytes());
        out.writeInt(measured.exitStatus());
        out.writeInt(measured.signal());
        writeText(out, measured.stop().name());
        out.flush();
    }

    public static void writeFailure(DataOutputStream out, String cause) throws IOException {
        out.writeBoolean(false);
        writeText(out, cause);
        out.flush();
    }

    static Measurement readMeasurement(DataInputStream in) throws IOException {
        if (!in.readBoolean()) {
            throw new IOException(readText(in));
        }
        return new Measurement(
                readTime(in),
                readTime(in),
                in.readLong(),
                in.readLong(),
                in.readInt(),
                in.readInt(),
                Measurement.Stop.valueOf(readText(in)));
    }

    private static Duration readTime(DataInputStream in) throws IOException {
        return Duration.ofNanos(in.readLong());
    }

    /** Not writeUTF, which stops at 64 KiB: a class path may be longer. */
    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
