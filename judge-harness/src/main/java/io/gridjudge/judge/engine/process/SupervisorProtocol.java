package io.gridjudge.judge.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The messages between the judge and a helper JVM, on pipes that no judged program can reach. Each is a list of strings.
 * An empty request stops the one before it. A reply starts with the cause of its failure, which is empty on success; the
 * remedy may follow a cause.
 */
public final class SupervisorProtocol {
    /** A request to a supervisor. */
    public record Run(ProcessSpec spec, Peer peer) {}

    /** A request to the warm compiler. */
    public record Compilation(Duration maxCpuTime, List<String> arguments) {}

    /** The compiler's reply. Its messages follow. */
    public enum CompilerEnd {
        SUCCEEDED,
        REJECTED,
        BAD_OPTION,
        OUT_OF_TIME,
        OUT_OF_MEMORY
    }

    /** Not writeUTF, which stops at 64 KiB: a class path may be longer. */
    public static void write(DataOutputStream out, List<?> message) throws IOException {
        out.writeInt(message.size());
        for (Object field : message) {
            byte[] bytes = field.toString().getBytes(UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.flush();
    }

    public static List<String> read(DataInputStream in) throws IOException {
        List<String> message = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            message.add(new String(in.readNBytes(in.readInt()), UTF_8));
        }
        return message;
    }

    static List<?> encode(Run run) {
        ProcessSpec spec = run.spec();
        ProcessSpec.Caps caps = spec.caps();
        List<Object> fields = new ArrayList<>(
                List.of(run.peer().supervisor(), run.peer().relayThreads().size()));
        fields.addAll(run.peer().relayThreads());
        fields.add(spec.environment().size());
        spec.environment().forEach((name, value) -> fields.addAll(List.of(name, value)));
        List.of(spec.directory(), spec.input(), spec.output(), spec.errors())
                .forEach(path -> fields.add(path.toAbsolutePath()));
        fields.addAll(List.of(caps.cpuTime().toNanos(), caps.wallTime().toNanos()));
        fields.addAll(List.of(caps.memoryKiB(), caps.outputBytes()));
        fields.addAll(spec.command());
        return fields;
    }

    public static Run decodeRun(List<String> message) {
        Deque<String> in = new ArrayDeque<>(message);
        int supervisor = (int) number(in);
        List<Integer> relays = new ArrayList<>();
        for (long left = number(in); left > 0; left--) {
            relays.add((int) number(in));
        }
        Map<String, String> environment = new HashMap<>();
        for (long left = number(in); left > 0; left--) {
            environment.put(in.pop(), in.pop());
        }
        Path[] paths = {Path.of(in.pop()), Path.of(in.pop()), Path.of(in.pop()), Path.of(in.pop())};
        ProcessSpec.Caps caps = new ProcessSpec.Caps(time(in), time(in), number(in), number(in));
        var spec = new ProcessSpec(List.copyOf(in), environment, paths[0], paths[1], paths[2], paths[3], caps);
        return new Run(spec, new Peer(supervisor, relays));
    }

    static List<?> encode(Compilation compilation) {
        return Stream.concat(Stream.of(compilation.maxCpuTime().toNanos()), compilation.arguments().stream())
                .toList();
    }

    public static Compilation decodeCompilation(List<String> message) {
        Deque<String> in = new ArrayDeque<>(message);
        return new Compilation(time(in), List.copyOf(in));
    }

    public static List<?> encode(Measurement run) {
        long cpu = run.cpuTime().toNanos();
        long wall = run.wallTime().toNanos();
        return List.of(
                "",
                cpu,
                wall,
                run.peakKiB(),
                run.outputBytes(),
                run.exitStatus(),
                run.signal(),
                run.stop(),
                run.cpuTimeIsIncomplete());
    }

    static Measurement decodeMeasurement(List<String> fields) {
        Deque<String> in = new ArrayDeque<>(fields);
        boolean incomplete = Boolean.parseBoolean(in.removeLast());
        Measurement.Stop stop = Measurement.Stop.valueOf(in.removeLast());
        return new Measurement(
                time(in), time(in), number(in), number(in), (int) number(in), (int) number(in), stop, incomplete);
    }

    private static Duration time(Deque<String> in) {
        return Duration.ofNanos(number(in));
    }

    private static long number(Deque<String> in) {
        return Long.parseLong(in.pop());
    }
}
