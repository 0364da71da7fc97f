package io.gridjudge.judge.run;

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
final class Wire {
    private Wire() {}

    /** A request is a launch, or else the order to stop the one that runs. */
    static void writeStop(DataOutputStream out) throws IOException {
        out.writeBoolean(false);
        out.flush();
    }

    static Optional<Launch> readRequest(DataInputStream in) throws IOException {
        return in.readBoolean() ? Optional.of(readLaunch(in)) : Optional.empty();
    }

    static void writeLaunch(DataOutputStream out, Launch launch) throws IOException {
        out.writeBoolean(true);
        out.writeInt(launch.command().size());
        for (String word : launch.command()) {
            writeText(out, word);
        }
        out.writeInt(launch.environment().size());
        for (Map.Entry<String, String> variable : launch.environment().entrySet()) {
            writeText(out, variable.getKey());
            writeText(out, variable.getValue());
        }
        for (Path path : List.of(launch.directory(), launch.input(), launch.output(), launch.errors())) {
            writeText(out, path.toAbsolutePath().toString());
        }
        out.writeLong(launch.caps().cpuTime().toNanos());
        out.writeLong(launch.caps().wallTime().toNanos());
        out.writeLong(launch.caps().memoryKiB());
        out.writeLong(launch.caps().outputBytes());
        out.flush();
    }

    private static Launch readLaunch(DataInputStream in) throws IOException {
        List<String> command = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            command.add(readText(in));
        }
        Map<String, String> environment = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            environment.put(readText(in), readText(in));
        }
        return new Launch(
                command,
                environment,
                Path.of(readText(in)),
                Path.of(readText(in)),
                Path.of(readText(in)),
                Path.of(readText(in)),
                new Launch.Caps(readTime(in), readTime(in), in.readLong(), in.readLong()));
    }

    static void writeMeasurement(DataOutputStream out, Measurement measured) throws IOException {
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

    static void writeFailure(DataOutputStream out, String cause) throws IOException {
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
