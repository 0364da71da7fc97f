package io.gridjudge.judge;

import java.util.ArrayList;
import java.util.List;

/** Keeps a call's diagnostics and a report's lines, with W before a warning and E before an error. */
public record Lines(List<String> lines) implements JudgeListener {
    public Lines() {
        this(new ArrayList<>());
    }

    public void print(Diagnostic.Severity severity, String line) {
        lines.add(severity == Diagnostic.Severity.INFO ? line : severity.name().charAt(0) + " " + line);
    }

    @Override
    public void diagnostic(Diagnostic diagnostic) {
        print(diagnostic.severity(), diagnostic.summary());
        diagnostic.details().lines().forEach(line -> print(diagnostic.severity(), "  " + line));
    }

    public String text() {
        return String.join("\n", lines);
    }
}
