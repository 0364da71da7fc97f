package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Profile.SourceLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.objectweb.asm.Type;

/** Adds up the samples of a recording. Those without a frame of the solution's own are the JVM's. */
final class ProfileBuilder {
    private static final int MAX_LISTED = 10;
    private static final Pattern GENERATED_CLASS = Pattern.compile("^$|\\$\\$Lambda|LambdaForm\\$|\\$Holder$");
    private static final Pattern FOREIGN_CLASS =
            Pattern.compile("(java|javax|jdk|sun|com\\.sun|" + MethodDriver.class.getPackageName() + ")\\..*");

    private final SourceLines sources;
    private final Map<String, Long> stacks = new TreeMap<>();
    private final Map<String, Long> ownSamples = new TreeMap<>();
    private final Map<String, Long> totalSamples = new HashMap<>();
    private final Map<SourceLine, Long> lineSamples = new LinkedHashMap<>();
    private final Map<SourceLine, Map<String, Long>> bytesByType = new LinkedHashMap<>();
    private long samples;
    private long gcSamples;

    ProfileBuilder(SourceLines sources) {
        this.sources = sources;
    }

    ProfileBuilder read(Path recording) throws IOException {
        try (RecordingFile events = new RecordingFile(recording)) {
            while (events.hasMoreEvents()) {
                add(events.readEvent());
            }
        }
        return this;
    }

    private void add(RecordedEvent event) throws IOException {
        String kind = event.getEventType().getName();
        boolean isSample = kind.equals("jdk.ExecutionSample");
        // The serial collector works on this thread.
        gcSamples +=
                isSample && "VM Thread".equals(event.getThread("sampledThread").getOSName()) ? 1 : 0;
        List<RecordedFrame> frames = event.getStackTrace() == null
                ? List.of()
                : event.getStackTrace().getFrames().stream()
                        .filter(ProfileBuilder::isInSomeSource)
                        .toList();
        RecordedFrame own =
                frames.stream().filter(ProfileBuilder::isOwn).findFirst().orElse(null);
        if (own == null) {
            return;
        }
        SourceLine line = sources.of(classOf(own), own.getLineNumber());
        if (kind.equals("jdk.ObjectAllocationInNewTLAB")) {
            String type = Type.getObjectType(
                            event.getClass("objectClass").getName().replace('.', '/'))
                    .getClassName();
            bytesByType
                    .computeIfAbsent(line, absent -> new TreeMap<>())
                    .merge(type, event.getLong("tlabSize"), Long::sum);
        } else if (isSample) {
            addSample(line, frames);
        }
    }

    private static boolean isOwn(RecordedFrame frame) {
        return !FOREIGN_CLASS.matcher(classOf(frame)).matches();
    }

    private static String methodOf(RecordedFrame frame) {
        return classOf(frame) + "." + frame.getMethod().getName();
    }

    private void addSample(SourceLine line, List<RecordedFrame> innermostFirst) {
        samples++;
        lineSamples.merge(line, 1L, Long::sum);
        ownSamples.merge(methodOf(innermostFirst.get(0)), 1L, Long::sum);
        innermostFirst.stream()
                .map(ProfileBuilder::methodOf)
                .distinct()
                .forEach(method -> totalSamples.merge(method, 1L, Long::sum));
        Deque<String> stack = new ArrayDeque<>();
        innermostFirst.forEach(
                frame -> stack.addFirst(methodOf(frame) + (isOwn(frame) ? ":" + frame.getLineNumber() : "")));
        stacks.merge(String.join(";", stack), 1L, Long::sum);
    }

    /** Leaves out native code, which has this descriptor, and the classes that the JVM makes for lambdas. */
    private static boolean isInSomeSource(RecordedFrame frame) {
        return frame.getMethod().getDescriptor() != null
                && !frame.getMethod().getDescriptor().endsWith(")L;")
                && !GENERATED_CLASS.matcher(classOf(frame)).find();
    }

    private static String classOf(RecordedFrame frame) {
        return frame.getMethod().getType().getName();
    }

    Profile build(String problem, String solution, CaseResult run, boolean isCutOff) {
        Map<SourceLine, Long> bytes = new LinkedHashMap<>();
        bytesByType.forEach((line, byType) -> bytes.put(
                line, byType.values().stream().mapToLong(Long::longValue).sum()));
        return new Profile(
                problem,
                solution,
                run,
                isCutOff,
                samples,
                gcSamples,
                largest(
                        ownSamples,
                        (name, count) -> new Profile.HotMethod(
                                name, share(count), share(totalSamples.getOrDefault(name, count)))),
                largest(lineSamples, (line, count) -> new Profile.HotLine(line, share(count))),
                largest(
                        bytes,
                        (line, sum) -> new Profile.Allocation(
                                line,
                                largest(Objects.requireNonNull(bytesByType.get(line)), (type, part) -> type)
                                        .get(0),
                                sum)),
                Collections.unmodifiableMap(stacks));
    }

    private double share(long count) {
        return (double) count / samples;
    }

    private static <K, V> List<V> largest(Map<K, Long> amounts, BiFunction<K, Long, V> item) {
        return amounts.entrySet().stream()
                .sorted(Map.Entry.<K, Long>comparingByValue().reversed())
                .limit(MAX_LISTED)
                .map(entry -> item.apply(entry.getKey(), entry.getValue()))
                .toList();
    }
}
