package io.gridjudge.judge;

import io.gridjudge.judge.report.Console;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A console that keeps its lines, with W before a warning and E before an error. */
public record Lines(List<String> lines) implements Console {
    public Lines() {
        this(Collections.synchronizedList(new ArrayList<>()));
    }

    @Override
    public void info(String line) {
        lines.add(line);
    }

    @Override
    public void warn(String line) {
        lines.add("W " + line);
    }

    @Override
    public void error(String line) {
        lines.add("E " + line);
    }

    @Override
    public boolean showsColour() {
        return false;
    }

    public String text() {
        return String.join("\n", lines);
    }
}
