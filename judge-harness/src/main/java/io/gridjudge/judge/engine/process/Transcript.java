package io.gridjudge.judge.engine.process;

import io.gridjudge.judge.text.ControlChars;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;

/** The end of what two programs said to each other. */
final class Transcript {
    private static final int KEPT_LINES = 10;
    private static final int LINE_BYTES = 120;

    private record Line(boolean fromSolution, ByteArrayOutputStream bytes) {}

    private final Deque<Line> lines = new ArrayDeque<>();
    private boolean lineIsOpen;
    private long lastHeard = System.nanoTime();

    synchronized void add(boolean fromSolution, byte[] bytes, int count) {
        lastHeard = System.nanoTime();
        for (int i = 0; i < count; i++) {
            if (!lineIsOpen || lines.getLast().fromSolution() != fromSolution) {
                lines.add(new Line(fromSolution, new ByteArrayOutputStream()));
                if (lines.size() > KEPT_LINES) {
                    lines.remove();
                }
            }
            lineIsOpen = bytes[i] != '\n';
            if (lineIsOpen && lines.getLast().bytes().size() < LINE_BYTES) {
                lines.getLast().bytes().write(bytes[i]);
            }
        }
    }

    synchronized boolean solutionSpokeLast() {
        return !lines.isEmpty() && lines.getLast().fromSolution();
    }

    synchronized Duration silence() {
        return Duration.ofNanos(System.nanoTime() - lastHeard);
    }

    synchronized String text() {
        return lines.stream()
                .map(line -> (line.fromSolution() ? " solution: " : "validator: ")
                        + ControlChars.escapeBytes(line.bytes().toByteArray())
                        + (line.bytes().size() == LINE_BYTES ? "..." : ""))
                .collect(Collectors.joining("\n"));
    }
}
